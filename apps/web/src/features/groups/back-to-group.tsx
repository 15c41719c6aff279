"use client";

import { defineText } from "../../platform/text";
import { ButtonLink } from "../../ui/button";

const useText = defineText({ en: "See how the others did", ja: "みんなの結果を見る" });

export function BackToGroup({ groupId, day }: { groupId: string; day?: string }) {
  const query = day ? `?day=${encodeURIComponent(day)}` : "";
  return <ButtonLink href={`/groups/${groupId}${query}`}>{useText()}</ButtonLink>;
}
