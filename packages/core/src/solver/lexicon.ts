import { ANY_LENGTHS } from "../game/list";
import { kanaHint } from "../language/kana";
import { asWritten, checkLocale, foldWord, isPlain, tilesOf } from "../tiles";

export const MAX_WORDS = 200_000;
/** Slots for a word's letters. The engines take no longer word. */
export const SLOTS = ANY_LENGTHS.max;
const MAX_LETTERS = 0xffff;
const MAX_LETTERS_WITH_HINTS = 0xff;
const HINT_CODES = { vowel: 1, row: 2, sound: 3 } as const;

type Lengths = { readonly min: number; readonly max: number };

/** The lists as numbers. A word's id is its place in `words`, and letters count from 1. */
export interface Lexicon {
  /** Folded. */
  readonly words: readonly string[];
  /** A word as the lists wrote it. */
  readonly written: (id: number) => string;
  readonly locale: string | undefined;
  readonly ids: ReadonlyMap<string, number>;
  readonly answers: readonly number[];
  readonly length: number;
  readonly alphabet: ReadonlyMap<string, number>;
  /** `SLOTS`, but for the longer words that the `letters` strategy alone can take. */
  readonly slots: number;
  /** `slots` for each word, padded with 0. */
  readonly letters: Uint16Array;
  /** With kana hints: a code from 0 to 3 at `actual * 256 + guessed`. */
  readonly hints: Uint8Array | undefined;
}

export function createLexicon(
  guesses: readonly string[],
  answers: readonly string[],
  rules: { readonly hints?: boolean; readonly locale?: string; readonly lengths?: Lengths } = {},
): Lexicon {
  const { locale, lengths = ANY_LENGTHS } = rules;
  checkLocale(locale);
  if (Math.max(guesses.length, answers.length) > MAX_WORDS) {
    throw new RangeError(`A list may have at most ${MAX_WORDS} words.`);
  }
  const ids = new Map<string, number>();
  const words: string[] = [];
  const add = (text: string) => {
    const word = foldWord(text, locale);
    const known = ids.get(word);
    if (known !== undefined) return known;
    ids.set(word, words.length);
    return words.push(word) - 1;
  };
  for (const word of guesses) add(word);
  const answerIds = [...new Set(answers.map(add))];
  const spelling = spell(words, lengths);
  const hints = rules.hints ? hintTable(spelling.alphabet) : undefined;
  const show = asWritten([guesses, answers], locale);
  const written = (id: number) => show(words[id] as string);
  return { words, written, locale, ids, answers: answerIds, ...spelling, hints };
}

function spell(words: readonly string[], { min, max }: Lengths) {
  const [first = ""] = words;
  const { length } = tilesOf(first);
  if (length < min || length > max) {
    throw new RangeError(`Words need ${min} to ${max} letters, but "${first}" has ${length}.`);
  }
  const alphabet = new Map<string, number>();
  const slots = Math.max(SLOTS, length);
  const letters = new Uint16Array(words.length * slots);
  words.forEach((word, id) => {
    let i = 0;
    for (const char of isPlain(word) ? word : tilesOf(word)) {
      let letter = alphabet.get(char);
      if (letter === undefined) {
        letter = alphabet.size + 1;
        alphabet.set(char, letter);
      }
      letters[id * slots + i++] = letter;
    }
    if (i !== length) {
      throw new RangeError(`"${word}" has ${i} letters, but "${first}" has ${length}.`);
    }
  });
  if (alphabet.size > MAX_LETTERS) {
    throw new RangeError(`The lists may use at most ${MAX_LETTERS} different letters.`);
  }
  return { length, alphabet, slots, letters };
}

function hintTable(alphabet: Lexicon["alphabet"]): Uint8Array {
  if (alphabet.size > MAX_LETTERS_WITH_HINTS) {
    throw new RangeError(`Hints work for at most ${MAX_LETTERS_WITH_HINTS} different letters.`);
  }
  const table = new Uint8Array((alphabet.size + 1) * 256);
  for (const [actual, row] of alphabet) {
    for (const [guessed, column] of alphabet) {
      const hint = kanaHint(guessed, actual);
      if (hint) table[row * 256 + column] = HINT_CODES[hint];
    }
  }
  return table;
}

/**
 * Everything that a guess shows of an answer, as one number with a digit for each tile. The digit
 * is 0 (absent), 1 (present) or 2 (correct). With hints, correct is 8 and twice the hint's code is
 * added to the others. This is `scoreRow` without allocation, and tests hold the two equal.
 * `guesses` spells a guess that is not in the lists.
 */
export function patternOf(
  lexicon: Lexicon,
  guess: number,
  answer: number,
  guesses = lexicon.letters,
) {
  const { letters, length, slots, hints } = lexicon;
  const guessAt = guess * slots;
  const answerAt = answer * slots;
  const base = hints ? 9 : 3;
  let correct = 0;
  for (let i = 0; i < length; i++) {
    if (guesses[guessAt + i] === letters[answerAt + i]) correct |= 1 << i;
  }
  let matched = correct;
  let pattern = 0;
  for (let i = 0, place = 1; i < length; i++, place *= base) {
    if (correct & (1 << i)) {
      pattern += (base - 1) * place;
      continue;
    }
    const letter = guesses[guessAt + i] as number;
    for (let j = 0; j < length; j++) {
      if (letters[answerAt + j] !== letter || matched & (1 << j)) continue;
      matched |= 1 << j;
      pattern += place;
      break;
    }
    if (hints) {
      pattern += 2 * place * (hints[(letters[answerAt + i] as number) * 256 + letter] as number);
    }
  }
  return pattern;
}
