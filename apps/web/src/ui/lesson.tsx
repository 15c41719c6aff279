"use client";

import type { WordInfo } from "@itsumoji/core/game";
import { localeOf } from "@itsumoji/core/gloss";
import type { LanguageId } from "@itsumoji/core/language";
import { type Example, kanjiIn, type Level, readExample, TOPIC_NAMES } from "@itsumoji/core/lesson";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { kanjiOptions, useLesson } from "../platform/lessons";
import { useLanguageNames } from "../platform/lists";
import { useSettings } from "../platform/settings";
import { hasKanji } from "../platform/spellings";
import { defineText } from "../platform/text";
import { Badges } from "./badges";
import { RubyText } from "./ruby";
import { useErrorText } from "./states";

const useText = defineText({
  en: {
    level: (level: Level) => `Level ${level}`,
    about: {
      ja: (level: Level) => `about N${6 - level}`,
      en: (level: Level) =>
        `about ${["junior high", "early high school", "high school", "university", "advanced"][level - 1]}`,
    } satisfies Record<LanguageId, unknown>,
    kanji: "Kanji",
    together: "read as a whole",
    gap: "blank",
  },
  ja: {
    level: (level) => `レベル${level}`,
    about: {
      ja: (level) => `N${6 - level}程度`,
      en: (level) => `${["中学", "高校初級", "高校卒業", "大学", "上級"][level - 1]}程度`,
    },
    kanji: "漢字",
    together: "まとめて読む",
    gap: "空欄",
  },
});

export function useLevelName(language: LanguageId): (level: Level) => string {
  const text = useText();
  return (level) => `${text.level(level)} · ${text.about[language](level)}`;
}

interface ExampleProps {
  example: Example;
  language: LanguageId;
  /** Leaves a gap for the word. */
  gap?: boolean;
}

export function ExampleText({ example: { text, translation }, language, gap }: ExampleProps) {
  const { before, word, after } = readExample(text);
  const { locale } = useSettings();
  const label = useText().gap;
  return (
    <div data-example>
      <p lang={language} className={hasKanji(text) ? "text-base leading-8" : "text-base"}>
        <RubyText parts={before} />
        {gap ? (
          <span className="mx-0.5 inline-block h-4 w-12 border-accent border-b-2">
            <span lang={locale} className="sr-only">
              {label}
            </span>
          </span>
        ) : (
          <b className="text-accent">
            <RubyText parts={word} />
          </b>
        )}
        <RubyText parts={after} />
      </p>
      <p lang={localeOf(translation)} className="text-sm text-soft">
        {translation}
      </p>
    </div>
  );
}

function KanjiList({ spelling, word }: { spelling: string; word: string }) {
  const text = useText();
  const errorText = useErrorText();
  const { data, error } = useQuery(kanjiOptions);
  if (!data) return <p className="text-soft">{error ? errorText(error) : "…"}</p>;
  return (
    <ul className="grid grid-cols-[auto_auto_1fr] items-baseline gap-x-3">
      {kanjiIn(spelling, word, data).map(({ kanji, meaning, reading }) => (
        <li key={kanji} className="col-span-3 grid grid-cols-subgrid items-baseline">
          <span lang="ja" className="font-serif text-xl">
            {kanji}
          </span>
          {reading ? (
            <span lang="ja">{reading}</span>
          ) : (
            <span className="text-soft text-xs">{text.together}</span>
          )}
          <span lang="en" className="text-soft">
            {meaning}
          </span>
        </li>
      ))}
    </ul>
  );
}

export interface LessonProps {
  info: WordInfo;
  language: LanguageId;
  /** Shows the kanji without being asked. */
  isOpen?: boolean | undefined;
}

/** The lower part of a word's card: its example, its language, level and topic, and its kanji. */
export function LessonDetails({ info, language, isOpen = false }: LessonProps) {
  const text = useText();
  const { locale } = useSettings();
  const levelName = useLevelName(language);
  const languageName = useLanguageNames()[language];
  const { level, topic, example } = useLesson(info, language);
  const [showsKanji, setShowsKanji] = useState(isOpen);
  const [spelling = ""] = info.spellings;
  const labels = [languageName, level && levelName(level), topic && TOPIC_NAMES[topic][locale]];
  return (
    <>
      {example && (
        <div className="mt-1 border-l-2 pl-2.5">
          <ExampleText example={example} language={language} />
        </div>
      )}
      <p className="mt-1 flex flex-wrap gap-1">
        <Badges items={labels} />
      </p>
      {hasKanji(spelling) && (
        <details
          open={showsKanji}
          className="text-sm"
          onToggle={({ currentTarget }) => setShowsKanji(currentTarget.open)}
        >
          <summary className="w-fit cursor-pointer py-1 text-soft">{text.kanji}</summary>
          {showsKanji && <KanjiList spelling={spelling} word={info.word} />}
        </details>
      )}
    </>
  );
}
