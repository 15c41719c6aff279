import {
  ADVERSARY_GUESSES,
  FOUR_BOARDS,
  type Row,
  type Rules,
  readGuess,
  type WordInfo,
} from "@itsumoji/core/game";
import { givesHints } from "@itsumoji/core/language";
import { separatorsOf } from "@itsumoji/core/phrase";
import { useQuery } from "@tanstack/react-query";
import { useEffect, useMemo } from "react";
import type { HelpTaken } from "../../platform/game-view";
import { listFileOptions, listOptions } from "../../platform/lists";
import type { LocalMode } from "../../platform/modes";
import { puzzleWordsOptions } from "../../platform/puzzle-words";
import { useSettings } from "../../platform/settings";
import { stored, useStored } from "../../platform/storage";
import { drawGame } from "./draw-game";

/** A game that the browser scores, as it is stored: its setup and its guesses. */
export interface LocalGame {
  id: string;
  version: number;
  /** One for practice, four for four boards, none against the adversary. */
  answers: WordInfo[];
  /** Of its words. Release 1.0 left it out, as it was always the list's. */
  length?: number;
  guesses: string[];
  hard: boolean;
  hints: boolean;
  assisted: boolean;
  help?: readonly HelpTaken[];
  gaveUp?: boolean;
  /** It took the place of a game in progress whose word was blocked. */
  replaces?: boolean;
}

/** Where a mode's rules differ from those of its list and its player. */
const MODE_RULES: Record<LocalMode, Partial<Rules>> = {
  practice: {},
  // One word cannot keep four boards' letters in place, so hard mode does not apply.
  four: { maxGuesses: FOUR_BOARDS.maxGuesses, hard: false },
  adversary: { maxGuesses: ADVERSARY_GUESSES },
};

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

const notIn =
  (blocked: readonly string[] = []) =>
  ({ word }: WordInfo) =>
    !blocked.includes(word);

export type LocalTable = NonNullable<ReturnType<typeof useLocalGame>["table"]>;

/**
 * Resumes the stored game of one mode on one list, or begins one, and loads its words. Until its
 * first guess a game follows the player's settings and the list's newest version. After that it
 * keeps its version to its end, unless its word is blocked.
 *
 * @param wanted How many answers to draw.
 */
export function useLocalGame(mode: LocalMode, listId: string, wanted: number) {
  const settings = useSettings();
  const store = useMemo(() => stored(`${mode}.${listId}`, isLocalGame), [mode, listId]);
  const saved = useStored(store);
  const summary = useQuery(listOptions(listId));
  const list = summary.data;
  // Its version may have gone in a wipe or a restore of the database.
  const isGone = saved && list && saved.version > list.version;
  const isUsable = !isGone && saved?.answers.every(notIn(list?.blocked));
  const isBegun = saved !== undefined && (saved.guesses.length > 0 || saved.assisted);
  const needsNewest = !saved || !isUsable || (!isBegun && saved.version < (list?.version ?? 0));
  const newest = useQuery(listFileOptions(listId, needsNewest ? list?.version : undefined));
  // With no network to fetch the newest version, an older game is better than none.
  const game = isUsable && (!needsNewest || newest.error) ? saved : undefined;
  const length = game?.length ?? (typeof list?.length === "number" ? list.length : undefined);
  const loaded = useQuery(puzzleWordsOptions(listId, game?.version, length));
  const words = loaded.data;
  const allowed = useMemo(() => new Set(words?.guesses), [words]);
  const answers = useMemo(() => words?.answers.filter(notIn(list?.blocked)) ?? [], [words, list]);

  const file = game ? undefined : newest.data;
  const drawn = file && drawGame(file.answers.filter(notIn(list?.blocked)), wanted);
  useEffect(() => {
    if (!drawn) return;
    store.set({
      ...drawn,
      id: randomId(),
      version: file.version,
      guesses: [],
      hard: settings.hard,
      hints: settings.hints && givesHints(file.language),
      assisted: false,
      replaces: isBegun && !isGone,
    });
  });

  const failed = [summary, game ? loaded : newest].find(({ error }) => error);
  const state = {
    list,
    error: failed?.error,
    retry: () => void failed?.refetch(),
    isTooSmall: file !== undefined && !drawn,
  };
  if (!list || !game || !words) return { ...state, table: undefined };

  const chosen = game.guesses.length > 0 ? game : settings;
  const hints = chosen.hints && givesHints(words.language);
  const [only] = game.answers;
  const rules: Rules = {
    language: words.language,
    length: words.length,
    maxGuesses: words.maxGuesses,
    hard: chosen.hard,
    hints,
    separators: only && game.answers.length === 1 ? separatorsOf(only) : undefined,
    ...MODE_RULES[mode],
  };
  const table = {
    list: { id: list.id, name: list.name, version: words.version },
    rules,
    answers,
    game,
    /** Reads and checks a guess. */
    read(typed: string, rows: readonly Row[]) {
      const isWord = (word: string) => allowed.has(word);
      return readGuess(
        rules,
        rows,
        typed,
        (word) => words.anyLetters || isWord(word),
        isWord,
        settings,
      );
    },
    change: (change: Partial<LocalGame>) =>
      store.set({ ...game, hard: rules.hard, hints, ...change }),
    /** Forgets this game. The next begins on the list's newest version. */
    discard: () => store.set(undefined),
  };
  return { ...state, table };
}
