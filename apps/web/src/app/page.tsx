"use client";

import { ServerGame } from "../features/game/server-game";
import { useSettings } from "../platform/settings";

export default function TodayPage() {
  const { list } = useSettings();
  return <ServerGame key={list} source={{ list }} />;
}
