"use client";

import type { Settings } from "@itsumoji/core/site";
import { changeSettings, useSettings } from "../../platform/settings";
import { defineText } from "../../platform/text";
import { Button } from "../../ui/button";

const useText = defineText({
  en: {
    title: "What would you like to play?",
    skip: "Skip",
    english: "English words",
    japanese: "Japanese",
    learning: "I’m learning Japanese",
  },
  ja: {
    title: "どれで遊びますか？",
    skip: "スキップ",
    english: "英単語",
    japanese: "日本語",
    learning: "日本語を勉強中",
  },
});

/** Japanese speakers type by flicks on a phone. A learner needs to see every kana. */
const ANSWERS = {
  english: { sign: "Aa", settings: () => ({ list: "en" }) },
  japanese: {
    sign: "言",
    settings: () => ({
      list: "ja",
      romaji: false,
      keyboard: matchMedia("(pointer: coarse)").matches ? "flick" : "gojuon",
    }),
  },
  learning: {
    sign: "あ",
    settings: () => ({
      list: "ja-starter",
      learning: "ja-starter",
      romaji: true,
      keyboard: "gojuon",
    }),
  },
} satisfies Record<string, { sign: string; settings(): Partial<Settings> }>;

const ORDER = {
  en: ["english", "japanese", "learning"],
  ja: ["japanese", "english", "learning"],
} as const;

/** The one thing that a newcomer is asked. Typing a guess skips it too. */
export function FirstQuestion() {
  const text = useText();
  const { locale, list } = useSettings();
  return (
    <aside aria-label={text.title} className="board-note bottom-0 p-3 pt-1">
      <div className="flex items-center justify-between">
        <h2 className="font-bold font-serif">{text.title}</h2>
        <Button
          small
          variant="quiet"
          className="-mr-2 text-soft"
          onClick={() => changeSettings({ list })}
        >
          {text.skip}
        </Button>
      </div>
      <div className="grid grid-cols-3 gap-2">
        {ORDER[locale].map((answer) => (
          <Button
            key={answer}
            className="flex-col justify-start gap-1 px-1 py-2 leading-tight"
            onClick={() => changeSettings(ANSWERS[answer].settings())}
          >
            <span
              aria-hidden
              lang={answer === "english" ? "en" : "ja"}
              className="grid size-9 place-items-center rounded-md bg-wash font-bold font-serif text-accent text-lg"
            >
              {ANSWERS[answer].sign}
            </span>
            {text[answer]}
          </Button>
        ))}
      </div>
    </aside>
  );
}
