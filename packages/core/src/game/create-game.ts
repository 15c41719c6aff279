import { foreignLetter, languages } from "../language";
import { foldWord, strayCharacter, tilesOf } from "../tiles";
import { type GameStatus, gameStatus, type Refusal, readGuess } from "./game";
import { hardModeBreach } from "./hard-mode";
import { ANY_LENGTHS } from "./list";
import { type Row, scoreRow } from "./marks";
import { usualGuesses } from "./puzzle-words";
import { shareGrid } from "./share";

const MAX_GUESSES = 99;
/** More than ten tiles take, even in romaji. */
const MAX_TYPED = 200;

/** The answer and rules of a game. */
export interface GameOptions {
  /** 2 to 10 tiles, in kana or any other writing. */
  readonly answer: string;
  /** The words that may be guessed, besides the answer. Default: any of the right length. */
  readonly allowed?: Iterable<string>;
  /** Give kana hints. Default: true for an answer in kana. */
  readonly hints?: boolean;
  /** Every guess must use what is known. Default: false. */
  readonly hard?: boolean;
  /** 1 to 99. Default: 6, or 8 for three or four tiles, or 10 for two. */
  readonly maxGuesses?: number;
  /** Whose rules fold case, such as `tr`. */
  readonly locale?: string;
}

/** A scored guess, or why it cost no turn. */
export type GuessReply = ({ readonly ok: true } & Row) | ({ readonly ok: false } & Refusal);

/** A game in progress. To store one, keep its options and its rows' words, and guess them again. */
export interface Game {
  readonly status: GameStatus;
  readonly rows: readonly Row[];
  readonly maxGuesses: number;
  /** Takes a guess as it was typed: a Japanese word may be in either kana, or romaji. */
  guess(typed: string): GuessReply;
  /** The grid of squares, which tells no letter. */
  share(): string;
}

/**
 * Starts a game with the site's own rules.
 *
 * @example
 * const game = createGame({ answer: "しゅくだい" });
 * game.guess("arigatou"); // { ok: true, word: "ありがとう", marks, hints }
 *
 * @throws RangeError that names a wrong option.
 */
export function createGame(options: GameOptions): Game {
  const { locale, hard = false } = options;
  const folded = foldWord(options.answer, locale);
  const { ja } = languages;
  const isKana = !foreignLetter(ja, ja.normalize(folded));
  const fold = (word: string) => foldWord(word, locale);
  const answer = isKana ? ja.normalize(folded) : folded;
  const { length } = tilesOf(answer);
  const { hints = isKana, maxGuesses = usualGuesses(length) } = options;
  if (length < ANY_LENGTHS.min || length > ANY_LENGTHS.max || strayCharacter(answer)) {
    throw new RangeError(`The answer must be one word of 2 to 10 tiles, not "${options.answer}".`);
  }
  if (!Number.isInteger(maxGuesses) || maxGuesses < 1 || maxGuesses > MAX_GUESSES) {
    throw new RangeError(`maxGuesses must be a whole number from 1 to 99, not ${maxGuesses}.`);
  }
  if (typeof options.allowed === "string") throw new RangeError("allowed must be a list of words.");

  const allowed = options.allowed && new Set([answer, ...Array.from(options.allowed, fold)]);
  const isAllowed = (word: string) => allowed?.has(word) ?? true;
  const inEnglish = [...(allowed ?? [answer])].every((word) => !foreignLetter(languages.en, word));
  let rows: readonly Row[] = [];

  function read(typed: string): { word: string; refusal: Refusal | undefined } {
    if (isKana || (inEnglish && !locale)) {
      const rules = { language: isKana ? "ja" : "en", length, maxGuesses, hard, hints } as const;
      // With no list, romaji that may be the answer is taken for it.
      return readGuess(rules, rows, typed, isAllowed, allowed ? isAllowed : (it) => it === answer);
    }
    const word = fold(typed);
    return { word, refusal: refuseTiles(word) };
  }

  function refuseTiles(word: string): Refusal | undefined {
    const letter = strayCharacter(word);
    if (letter !== undefined) return { reason: "bad-letter", letter };
    if (tilesOf(word).length !== length) return { reason: "wrong-length", length };
    if (!isAllowed(word)) return { reason: "unknown-word", word };
    return hard ? hardModeBreach(rows, word) : undefined;
  }

  const status = () => gameStatus({ maxGuesses }, rows);
  return {
    get status() {
      return status();
    },
    get rows() {
      return rows;
    },
    maxGuesses,
    guess(typed) {
      if (typeof typed !== "string") throw new RangeError("A guess must be text.");
      if (status() !== "playing") return { ok: false, reason: "game-over" };
      if (typed.length > MAX_TYPED) return { ok: false, reason: "wrong-length", length };
      const { word, refusal } = read(typed);
      if (refusal) return { ok: false, ...refusal };
      const row = scoreRow(word, answer, hints && isKana ? ja.hint : undefined);
      rows = [...rows, row];
      return { ok: true, ...row };
    },
    share: () => shareGrid(rows),
  };
}
