import { GUESS_LIMITS } from "@itsumoji/core/game";
import { foreignLetter, intendedWords, type Language, languages } from "@itsumoji/core/language";
import { type Likelihood, likelihoodOf } from "@itsumoji/core/likelihood";
import { type Clue, createSolver, parseClues, type Solver } from "@itsumoji/core/solver";
import { foldWord, strayCharacter, tilesOf } from "@itsumoji/core/tiles";
import { InputError } from "../input-error";
import { readListFile, readWeightsFile } from "./list-file";
import {
  blameInput,
  type GameOptions,
  readBoards,
  readCount,
  readLocale,
  readLossCost,
  refuseUnused,
  type SearchOptions,
} from "./options";

const MAX_GUESSES = 99;
export const MAX_THREADS = 256;
export const KANA = /[\p{Script=Hiragana}\p{Script=Katakana}]/u;

export interface Lists {
  readonly guesses: readonly string[];
  readonly answers: readonly string[];
  /** What to call the answers, as in "the answers of en". */
  readonly answersName: string;
  /** With `--weights` or `--open`: one for each answer. */
  readonly weights?: Readonly<Record<string, number>>;
  /** Only of a built-in list. It reads the weights file. */
  readonly likelihood?: () => Likelihood;
  readonly fallbackWeights?: (word: string) => number;
  readonly lossCost: number | undefined;
  readonly locale: string | undefined;
  readonly maxGuesses: number;
  readonly boardCount: number;
  /** Unless the lists are files in some other alphabet. */
  readonly language: Language | undefined;
}

export async function loadLists(options: GameOptions, usualList?: string): Promise<Lists> {
  const maxGuesses = readCount("--max-guesses", options.maxGuesses, MAX_GUESSES);
  const [locale, lossCost] = [readLocale(options.locale), readLossCost(options.lossCost)];
  refuseMixedLists(options);
  const guesses =
    options.guesses === undefined ? undefined : readListFile(options.guesses, options.encoding);
  const builtIn =
    options.list !== undefined || (guesses ?? options.weights) === undefined
      ? await loadBuiltIn(options.list ?? usualList, options.open)
      : undefined;
  const { words: weighed, ...own } = readAnswers(options, builtIn?.guesses ?? guesses);
  // A file of weights can stand alone, and its words are then the guesses too.
  const words = guesses ?? weighed ?? [];
  const base = builtIn ?? {
    guesses: words,
    answers: words,
    answersName: "the guesses",
    maxGuesses: GUESS_LIMITS.usual,
  };
  const boardCount = readBoards(options);
  const limit = maxGuesses ?? base.maxGuesses + boardCount - 1;
  const lists = { ...base, ...own, maxGuesses: limit, boardCount };
  const both = [lists.guesses, lists.answers].map((all) => all.map((it) => foldWord(it, locale)));
  const [guessLength, answerLength] = both.map(([word = ""]) => tilesOf(word).length);
  if (guessLength !== answerLength) {
    throw new InputError(
      `${options.guesses ?? options.list} has words of ${guessLength} letters, but ${options.answers ?? options.weights} of ${answerLength}`,
    );
  }
  const language = Object.values(languages).find((it) => both.every((all) => isSpeltIn(it, all)));
  if (options.hints && !both.some((all) => KANA.test(all.join("")))) {
    throw new InputError("--hints is for lists in kana");
  }
  // Words of the site's own alphabets are shown folded, and others as their file wrote them.
  const [allowed = [], answers = []] = both;
  const shown = language ? { guesses: allowed, answers } : {};
  return { ...lists, ...shown, language, locale, lossCost };
}

function refuseMixedLists(options: GameOptions): void {
  const { list, guesses, answers, weights, open, encoding, locale, lossCost } = options;
  if (list !== undefined && (guesses ?? answers) !== undefined) {
    throw new InputError("give either --list, or --guesses and --answers, but not both");
  }
  if ([answers !== undefined, weights !== undefined, open].filter(Boolean).length > 1) {
    throw new InputError("--answers, --weights and --open each choose the answers: give one");
  }
  if (open && guesses !== undefined) {
    throw new InputError("--open needs a built-in list. For your own, give --weights FILE");
  }
  if (answers !== undefined && guesses === undefined) {
    throw new InputError("--answers needs --guesses too");
  }
  if ((guesses ?? weights) === undefined) {
    refuseUnused({ "--encoding": encoding }, "is for your own files, and none is given");
  }
  if (list !== undefined || (guesses ?? weights) === undefined) {
    refuseUnused({ "--locale": locale }, "is for your own lists, not a built-in one");
  }
  if (weights === undefined && !open) {
    refuseUnused({ "--loss-cost": lossCost }, "needs --weights or --open");
  }
}

function readAnswers(
  { answers, weights: file, encoding, locale, list: id }: GameOptions,
  list: readonly string[] | undefined,
): Partial<Pick<Lists, "answers" | "answersName" | "weights">> & { words?: string[] } {
  const answersName = `the answers in ${answers ?? file}`;
  if (answers !== undefined) return { answers: readListFile(answers, encoding), answersName };
  if (file === undefined) return {};
  const { words, weights } = readWeightsFile(file, { encoding, locale }, list, id === undefined);
  return { words, answers: Object.keys(weights), answersName, weights };
}

async function loadBuiltIn(
  id: string | undefined,
  open = false,
): Promise<Omit<Lists, "language" | "locale" | "lossCost" | "boardCount">> {
  if (id === undefined)
    throw new InputError("choose lists: --list ja, --list en or --guesses FILE");
  const { builtInList } = await import("../built-in-list");
  const { listWords } = await import("@itsumoji/words");
  const list = builtInList(id);
  const { length, maxGuesses } = list;
  if (length === "any" || maxGuesses === null) {
    throw new InputError(`"${id}" has words of mixed lengths, and the solver takes one length`);
  }
  const { guesses, answers } = listWords(list.id);
  const { weightsFile } = await import("@itsumoji/words/weights");
  let read: Likelihood | undefined;
  const likelihood = () => {
    read ??= likelihoodOf(weightsFile(list.language, length), answers);
    return read;
  };
  const weightOf = (word: string) => likelihood().weightOf(word);
  const lists = {
    guesses,
    answers,
    answersName: `the answers of ${id}`,
    maxGuesses,
    likelihood,
    fallbackWeights: weightOf,
  };
  if (!open) return lists;
  const weights = Object.fromEntries(guesses.map((word) => [word, weightOf(word)]));
  return { ...lists, answers: guesses, weights };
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
  { language, locale, guesses = [], answers = [] }: Pick<Lists, "language"> & Partial<Lists>,
  typed: string,
): string {
  const isWord = (word: string) => guesses.includes(word) || answers.includes(word);
  const [word, ...others] = language ? intendedWords(language, typed, isWord) : [typed.trim()];
  if (others.length > 0) {
    throw new InputError(`"${typed}" may be ${[word, ...others].join(" or ")}: give it in kana`);
  }
  const stray = language ? foreignLetter(language, word) : strayCharacter(foldWord(word, locale));
  if (stray !== undefined) throw new InputError(`"${stray}" in "${typed}" is not a letter here`);
  return word;
}

export async function readClues(lists: Lists, text: string): Promise<Clue[]> {
  const clues = await blameInput(() => parseClues(text, (word) => readWord(lists, word)));
  const { length } = tilesOf(foldWord(lists.answers[0] ?? ""));
  const odd = clues.find(({ marks }) => marks.length !== length);
  if (odd)
    throw new InputError(`"${odd.word}" has ${odd.marks.length} letters, but needs ${length}`);
  const several = lists.boardCount === 1 && clues.find(({ boards }) => boards);
  if (several) {
    const { length: count } = several.boards ?? [];
    throw new InputError(
      `the clue of "${several.word}" is for ${count} boards: add --boards ${count}`,
    );
  }
  return clues;
}
