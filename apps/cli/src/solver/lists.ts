import { GUESS_LIMITS } from "@itsumoji/core/game";
import {
  fold,
  foreignLetter,
  intendedWords,
  type Language,
  languages,
} from "@itsumoji/core/language";
import { type Clue, createSolver, parseClue, type Solver } from "@itsumoji/core/solver";
import { InputError } from "../input-error";
import { readListFile } from "./list-file";
import { blameInput, type GameOptions, readCount, type SearchOptions } from "./options";

const MAX_GUESSES = 99;
const MAX_THREADS = 256;

export interface Lists {
  readonly guesses: readonly string[];
  readonly answers: readonly string[];
  readonly maxGuesses: number;
  /** Unless the lists are files in some other alphabet. */
  readonly language: Language | undefined;
}

export async function loadLists(options: GameOptions, usualList?: string): Promise<Lists> {
  const maxGuesses = readCount("--max-guesses", options.maxGuesses, MAX_GUESSES);
  if (options.list !== undefined && (options.guesses ?? options.answers) !== undefined) {
    throw new InputError("give either --list, or --guesses and --answers, but not both");
  }
  if (options.guesses !== undefined) {
    const guesses = readListFile(options.guesses, options.encoding);
    const answers =
      options.answers === undefined ? guesses : readListFile(options.answers, options.encoding);
    const [guessLength, answerLength] = [guesses, answers].map(([word = ""]) => [...word].length);
    if (guessLength !== answerLength) {
      throw new InputError(
        `${options.guesses} has words of ${guessLength} letters, but ${options.answers} of ${answerLength}`,
      );
    }
    const language = Object.values(languages).find((it) =>
      [guesses, answers].every((words) => isSpeltIn(it, words)),
    );
    return { guesses, answers, maxGuesses: maxGuesses ?? GUESS_LIMITS.usual, language };
  }
  if (options.answers !== undefined) throw new InputError("--answers needs --guesses too");

  const id = options.list ?? usualList;
  if (id === undefined)
    throw new InputError("choose lists: --list ja, --list en or --guesses FILE");
  const { builtInLists, findBuiltInList, listWords } = await import("@itsumoji/words");
  const list = findBuiltInList(id);
  if (!list) {
    const known = builtInLists.map((it) => it.id).join(", ");
    throw new InputError(`there is no built-in list "${id}". The lists are ${known}`);
  }
  const language = languages[list.language];
  return { ...listWords(list.id), maxGuesses: maxGuesses ?? list.maxGuesses, language };
}

function isSpeltIn({ alphabet }: Language, words: readonly string[]): boolean {
  return !new RegExp(`[^${alphabet}]`).test(words.join(""));
}

export function solverFor(lists: Lists, options: SearchOptions): Promise<Solver> {
  const threads = readCount("--threads", options.threads, MAX_THREADS);
  return blameInput(() =>
    createSolver({ ...lists, hard: options.hard, hints: options.hints, threads }),
  );
}

/** A word as typed, in the lists' own letters. Their words decide ambiguous romaji. */
export function readWord(
  { language, guesses = [], answers = [] }: Pick<Lists, "language"> & Partial<Lists>,
  typed: string,
): string {
  const isWord = (word: string) => guesses.includes(word) || answers.includes(word);
  const [word, ...others] = language ? intendedWords(language, typed, isWord) : [fold(typed)];
  if (others.length > 0) {
    throw new InputError(`"${typed}" may be ${[word, ...others].join(" or ")}: give it in kana`);
  }
  const stray = language ? foreignLetter(language, word) : /[^\p{L}\p{M}]/u.exec(word)?.[0];
  if (stray !== undefined) throw new InputError(`"${stray}" in "${typed}" is not a letter here`);
  return word;
}

export async function readClue(lists: Lists, text: string): Promise<Clue> {
  const [word = "", ...rest] = text.split(/[:：]/);
  const clue = await blameInput(() => parseClue([readWord(lists, word), ...rest].join(":")));
  const { length } = [...(lists.answers[0] ?? "")];
  if (clue.marks.length !== length) {
    throw new InputError(`"${clue.word}" has ${clue.marks.length} letters, but needs ${length}`);
  }
  return clue;
}
