"use client";

import { isSurplus, type Mark, type Row } from "@itsumoji/core/game";
import { type Hint, type LanguageId, languages } from "@itsumoji/core/language";
import { findBuiltInList } from "@itsumoji/core/site";
import { X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { ListShape } from "../../platform/lists";
import { changeSettings, useSettings } from "../../platform/settings";
import { defineText } from "../../platform/text";
import { useMarkText } from "../../ui/board/mark-text";
import { Tile } from "../../ui/board/tile";
import { IconButton } from "../../ui/button";
import { useWatch } from "../../ui/typing/use-draft";
import type { GuessEntry } from "./use-guess-entry";

const MARKS: readonly Mark[] = ["correct", "present", "absent"];
const HINTS: readonly Hint[] = ["sound", "row", "vowel"];

/** More at once would be the rules again, and would cover the row being typed. */
const MOST_AT_ONCE = 3;

/** Everyday words to begin with, since a first guess is the hardest to think of. */
const OPENERS: Record<LanguageId, readonly string[]> = {
  ja: ["ねこ", "さくら", "ともだち", "ありがとう"],
  en: ["cat", "rain", "house", "garden"],
};

const useText = defineText({
  en: {
    label: "How to play",
    goal: ({ length, maxGuesses, language }: ListShape) =>
      `Find the ${length}-${languages[language].unit} word in ${maxGuesses} guesses`,
    begin: "Begin with any word.",
    suggest: (word: string) => `Try ${word}`,
    correct: (letter: string) => `${letter} is in the right place.`,
    present: (letter: string) => `${letter} is in the word, somewhere else.`,
    absent: (letter: string) => `${letter} is not in the word.`,
    dismiss: "Hide the rules",
  },
  ja: {
    label: "遊び方",
    goal: ({ length, maxGuesses }) => `${length}文字のことばを${maxGuesses}回以内に当てよう`,
    begin: "まずは好きなことばから。",
    suggest: (word) => `「${word}」を試す`,
    correct: (letter) => `「${letter}」は、位置も合っています。`,
    present: (letter) => `「${letter}」は、別の位置にあります。`,
    absent: (letter) => `「${letter}」は、答えに含まれません。`,
    dismiss: "説明を閉じる",
  },
});

/** The first tile of a row that shows each mark or hint that has not been explained. */
function newInRow(row: Row | undefined, taught: readonly string[]) {
  if (!row) return [];
  const placeOf = (topic: Mark | Hint) =>
    row.marks.findIndex(
      (mark, i) => (mark === topic && !isSurplus(row, i)) || row.hints?.[i] === topic,
    );
  return [...MARKS, ...HINTS]
    .filter((topic) => !taught.includes(topic) && placeOf(topic) >= 0)
    .map((topic) => ({
      topic,
      letter: row.word.charAt(placeOf(topic)),
      mark: row.marks[placeOf(topic)],
    }));
}

interface LessonsProps {
  entry: GuessEntry;
  rows: readonly Row[];
  list: { id: string } | undefined;
  /** Comes before any lesson. */
  question?: ReactNode;
}

/** Teaches a first game as it goes: the goal, then each mark and hint when a tile first shows it. */
export function Lessons({ entry, rows, list, question }: LessonsProps) {
  const text = useText();
  const marks = useMarkText();
  const settings = useSettings();
  const { shape, draft } = entry;
  const isTyping = useWatch(draft, ({ letters, pending }) => letters + pending !== "");
  const taught = [
    ...settings.taught.split(" ").filter(Boolean),
    ...(settings.introduced ? [...MARKS, ...HINTS] : settings.marksIntroduced ? MARKS : []),
  ];
  const isLow = rows.length >= shape.maxGuesses / 2;
  const [dismissedAt, dismissAt] = useState<number>();

  // A lesson stays up for its whole turn, though it counts as taught once it has been shown.
  const [lesson, setLesson] = useState({ turn: 0, items: newInRow(undefined, taught) });
  if (lesson.turn !== rows.length) {
    setLesson({ turn: rows.length, items: newInRow(rows.at(-1), taught).slice(0, MOST_AT_ONCE) });
  }
  const topics = lesson.items.map(({ topic }) => topic).filter((topic) => !taught.includes(topic));
  const nowTaught = topics.length > 0 && `${settings.taught} ${topics.join(" ")}`.trim();
  useEffect(() => {
    if (nowTaught) changeSettings({ taught: nowTaught });
  }, [nowTaught]);

  const isFirstTurn = rows.length === 0;
  if (isFirstTurn && question) return !isTyping && question;
  const hasLesson = isFirstTurn ? taught.length === 0 : lesson.items.length > 0;
  // Low on the board, the card lies over rows that the player needs in order to type.
  if (!hasLesson || dismissedAt === rows.length || entry.message || (isLow && isTyping))
    return null;

  const opener =
    list &&
    findBuiltInList(list.id) &&
    OPENERS[shape.language].find(({ length }) => length === shape.length);
  return (
    <aside
      aria-label={text.label}
      className={`board-note pointer-events-none flex items-start pl-3 text-sm ${isLow ? "top-0" : "bottom-0"}`}
    >
      {isFirstTurn ? (
        <div className="flex-1 py-2.5">
          <h2 className="font-bold">{text.goal(shape)}</h2>
          <p className="text-soft">
            {text.begin}{" "}
            {opener && (
              <button
                type="button"
                className="link pointer-events-auto py-1"
                onClick={() => draft.set(opener)}
              >
                {text.suggest(opener.toUpperCase())}
              </button>
            )}
          </p>
        </div>
      ) : (
        <ul className="flex flex-1 flex-col gap-1.5 py-2 text-xs leading-snug [--tile:1.875rem]">
          {lesson.items.map(({ topic, letter, mark }) => {
            const hint = HINTS.find((it) => it === topic);
            return (
              <li key={topic} className="flex items-center gap-2.5">
                <span aria-hidden>
                  <Tile sample letter={letter} language={shape.language} mark={mark} hint={hint} />
                </span>
                {hint ? marks.explain(letter, hint) : text[topic as Mark](letter.toUpperCase())}
              </li>
            );
          })}
        </ul>
      )}
      <span className="pointer-events-auto">
        <IconButton icon={X} label={text.dismiss} onClick={() => dismissAt(rows.length)} />
      </span>
    </aside>
  );
}
