"use client";

import { RecallGame } from "../../features/game/recall-game";
import { LearnPage } from "../../features/words/learn-page";

export default function Learn() {
  return <LearnPage Game={RecallGame} />;
}
