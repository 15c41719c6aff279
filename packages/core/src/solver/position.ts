import { markGuess, type Row } from "../game/marks";
import { tilesOf } from "../tiles";
import { type Lexicon, patternOf, SLOTS } from "./lexicon";

/** What hard mode asks of the next guess: `hardModeBreach`, as data that a search can carry. */
export interface Demands {
  /** The letter that each position must keep, or 0. */
  readonly placed: readonly number[];
  /** The letters that must appear, each as often as it must, sorted. */
  readonly required: readonly number[];
}

/** What one guess and one lost game cost, as whole numbers. */
export interface Price {
  readonly guess: number;
  readonly loss: number;
}

/** All that matters about a game in progress. */
export interface Position {
  /** Word ids, ascending. */
  readonly candidates: readonly number[];
  /** Guesses left within the limit. At 0 the game is lost, but goes on. */
  readonly left: number;
  /** Only in hard mode. */
  readonly demands: Demands | undefined;
  /** Each candidate's weight, a whole number, by word id. Default: 1 each. */
  readonly weights?: Float64Array;
  /** Only with weights: what a lost game costs. Default: more than any number of guesses. */
  readonly price?: Price;
  /** Whether a word may be the next guess. Later guesses are free. Default: all. */
  readonly choices?: (guess: number) => boolean;
  /** Only with several boards: each open board's candidates. `candidates` then holds them all. */
  readonly boards?: readonly (readonly number[])[];
}

/** The weight of some of a position's candidates, or of them all. */
export function weightOf({ candidates, weights }: Position, words = candidates): number {
  return weights ? words.reduce((sum, id) => sum + (weights[id] as number), 0) : words.length;
}

export const NO_DEMANDS: Demands = { placed: Array(SLOTS).fill(0), required: [] };

export function tighten({ alphabet }: Lexicon, demands: Demands, row: Row): Demands {
  const placed = [...demands.placed];
  const required = [...demands.required];
  const unclaimed = [...demands.required];
  for (const [i, char] of tilesOf(row.word).entries()) {
    if (row.marks[i] === "absent") continue;
    const letter = alphabet.get(char) ?? 0;
    if (row.marks[i] === "correct") placed[i] = letter;
    if (unclaimed.includes(letter)) unclaimed.splice(unclaimed.indexOf(letter), 1);
    else required.push(letter);
  }
  return { placed, required: required.sort((a, b) => a - b) };
}

export function isLegal(
  { letters, length }: Lexicon,
  { demands, choices }: Position,
  guess: number,
) {
  if (choices && !choices(guess)) return false;
  if (!demands) return true;
  const at = guess * SLOTS;
  for (let i = 0; i < length; i++) {
    if (demands.placed[i] && demands.placed[i] !== letters[at + i]) return false;
  }
  let used = 0;
  for (const letter of demands.required) {
    let i = 0;
    while (i < length && (letters[at + i] !== letter || used & (1 << i))) i++;
    if (i === length) return false;
    used |= 1 << i;
  }
  return true;
}

/** The candidates other than the guess itself, grouped by what the guess would show. */
export function groupsAfter(lexicon: Lexicon, { candidates }: Position, guess: number): number[][] {
  const groups = new Map<number, number[]>();
  for (const answer of candidates) {
    if (answer === guess) continue;
    const pattern = patternOf(lexicon, guess, answer);
    const group = groups.get(pattern);
    if (group) group.push(answer);
    else groups.set(pattern, [answer]);
  }
  return [...groups.values()];
}

/** The positions that a guess can lead to, other than a win. */
export function positionsAfter(lexicon: Lexicon, position: Position, guess: number): Position[] {
  const word = lexicon.words[guess] as string;
  const left = Math.max(0, position.left - 1);
  const { demands, weights, price } = position;
  return groupsAfter(lexicon, position, guess).map((candidates) => {
    if (!demands) return { candidates, left, demands, weights, price };
    const marks = markGuess(word, lexicon.words[candidates[0] as number] as string);
    return {
      candidates,
      left,
      demands: tighten(lexicon, demands, { word, marks }),
      weights,
      price,
    };
  });
}
