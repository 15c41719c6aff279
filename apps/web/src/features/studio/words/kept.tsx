"use client";

import { useQuery } from "@tanstack/react-query";
import { useSettings } from "../../../platform/settings";
import { defineText, formatDay } from "../../../platform/text";
import { Notice } from "../../../ui/states";
import { wordQueries } from "./source";

const useText = defineText({
  en: {
    puzzle: (day: string, word: string | null) =>
      `The puzzle of ${day} keeps ${word ? `“${word}”` : "a word that the list has dropped"}, because someone has already guessed at it.`,
    round: (group: string, words: string[]) =>
      `An open round of ${group} still asks for ${words.map((it) => `“${it}”`).join(", ")}.`,
  },
  ja: {
    puzzle: (day, word) =>
      `${day}の問題は、すでに回答した人がいるため、${word ? `「${word}」` : "リストから外した単語"}のままです。`,
    round: (group, words) =>
      `「${group}」の実施中のラウンドでは、${words.map((it) => `「${it}」`).join("")}がそのまま出題されます。`,
  },
});

/** Says which puzzles and rounds could not follow a change. */
export function Kept({ list, ofClass }: { list: string; ofClass: boolean }) {
  const text = useText();
  const { locale } = useSettings();
  const { data } = useQuery(wordQueries(ofClass).kept.queryOptions({ list }));
  if (!data || data.puzzles.length + data.rounds.length === 0) return null;
  return (
    <Notice>
      {data.puzzles.map(({ day, word }) => (
        <p key={day}>{text.puzzle(formatDay(day, locale), word)}</p>
      ))}
      {data.rounds.map(({ id, group, words }) => (
        <p key={id}>{text.round(group, words)}</p>
      ))}
    </Notice>
  );
}
