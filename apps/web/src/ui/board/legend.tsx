"use client";

import type { Mark } from "@itsumoji/core/game";
import type { Hint, LanguageId } from "@itsumoji/core/language";
import { memo } from "react";
import { defineText } from "../../platform/text";
import { Tile } from "./tile";

const useText = defineText({
  en: {
    correct: "Right place",
    present: "Elsewhere",
    absent: "Not in the word",
    sound: "Add or drop ゛゜小",
    row: "Same consonant",
    vowel: "Same vowel",
  },
  ja: {
    correct: "位置も正解",
    present: "別の位置にある",
    absent: "含まれない",
    sound: "濁点や大きさの違い",
    row: "同じ行の文字",
    vowel: "同じ段の文字",
  },
});

const MARKS: Mark[] = ["correct", "present", "absent"];
const HINTS: Hint[] = ["sound", "row", "vowel"];
const SAMPLES: Record<LanguageId, string> = { ja: "いつも", en: "day" };

/** A sample tile for each mark and, beside them, each hint. */
export const Legend = memo(({ language, hints }: { language: LanguageId; hints: boolean }) => {
  const text = useText();
  const item = (name: Mark | Hint, letter: string, mark: Mark, hint?: Hint) => (
    <li key={name} className="flex items-center gap-2">
      <span aria-hidden>
        <Tile sample letter={letter} language={language} mark={mark} hint={hint} />
      </span>
      {text[name]}
    </li>
  );
  return (
    <ul className="grid grid-flow-col grid-rows-3 gap-x-2 gap-y-1.5 text-xs [--tile:2.25rem]">
      {MARKS.map((mark, i) => item(mark, SAMPLES[language].charAt(i), mark))}
      {hints && HINTS.map((hint, i) => item(hint, "はきそ".charAt(i), "absent", hint))}
    </ul>
  );
});
