import type { ListFile, Rules, WordInfo } from "@itsumoji/core/game";
import { givesHints } from "@itsumoji/core/language";
import { useMemo } from "react";
import { useListWords } from "../../platform/lists";
import { useSettings } from "../../platform/settings";
import { stored, useStored } from "../../platform/storage";

/** A game that the browser scores, as it is stored: its setup and its guesses. */
export interface LocalGame {
  id: string;
  version: number;
  /** One for practice, four for four boards, none against the adversary. */
  answers: WordInfo[];
  guesses: string[];
  hard: boolean;
  hints: boolean;
  assisted: boolean;
  gaveUp?: boolean;
}

const isLocalGame = (game: LocalGame) =>
  typeof game.id === "string" &&
  Number.isInteger(game.version) &&
  game.answers.every(
    ({ word, spellings, meanings }) =>
      typeof word === "string" && Array.isArray(spellings) && Array.isArray(meanings),
  ) &&
  game.guesses.every((guess) => typeof guess === "string");

/** `crypto.randomUUID` needs HTTPS, which a server on a school's network may lack. */
function randomId(): string {
  const digits = crypto.getRandomValues(new Uint8Array(36));
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, (_, i: number) =>
    ((digits[i] ?? 0) % 16).toString(16),
  );
}

/** Different answers, at random. */
export function drawAnswers(answers: readonly WordInfo[], count: number): WordInfo[] {
  const left = [...answers];
  return Array.from({ length: count }).flatMap(() =>
    left.splice(Math.floor(Math.random() * left.length), 1),
  );
}

export type LocalTable = NonNullable<ReturnType<typeof useLocalGame>["table"]>;

/**
 * A stored game of one mode on one list, with the words that it needs. A game keeps its version of
 * the list to its end, and follows the player's settings until its first guess.
 */
export function useLocalGame(slot: string, listId: string) {
  const settings = useSettings();
  const store = useMemo(() => stored(`${slot}.${listId}`, isLocalGame), [slot, listId]);
  const saved = useStored(store);
  const { list, file, error, retry } = useListWords(listId, saved?.version);
  const allowed = useMemo(() => new Set(file?.guesses), [file]);
  const answers = useMemo(() => playable(file, list?.blocked), [file, list]);
  if (!list || !file) return { error, retry };

  const chosen = saved?.guesses.length ? saved : settings;
  const hints = chosen.hints && givesHints(file.language);
  const rules: Rules = {
    language: file.language,
    length: file.length,
    maxGuesses: file.maxGuesses,
    hard: chosen.hard,
    hints,
  };
  const table = {
    list: { id: list.id, name: list.name, version: file.version },
    rules,
    answers,
    saved,
    isAllowed: (word: string) => allowed.has(word),
    begin: (drawn: WordInfo[]) =>
      store.set({
        id: randomId(),
        version: file.version,
        answers: drawn,
        guesses: [],
        hard: rules.hard,
        hints,
        assisted: false,
      }),
    change: (change: Partial<LocalGame>) =>
      saved && store.set({ ...saved, hard: rules.hard, hints, ...change }),
    /** Forgets this game. The next begins on the list's newest version. */
    discard: () => store.set(undefined),
  };
  return { table, error, retry };
}

function playable(file: ListFile | undefined, blocked: readonly string[] = []): WordInfo[] {
  return file?.answers.filter(({ word }) => !blocked.includes(word)) ?? [];
}
