import { type Lexicon, SLOTS } from "../lexicon";
import { type Position, weightOf } from "../position";

/**
 * For each word, the most information that it can give. A whole gives no more than the sum of its
 * parts, and the parts are its tiles: is the letter here, is it anywhere, and what is the hint.
 * A repeated letter can also show how many copies the answer has.
 */
export function mostBits(lexicon: Lexicon, position: Position): Float64Array {
  const { letters, length, words } = lexicon;
  const { tiles, repeats } = partBits(lexicon, position);
  const most = new Float64Array(words.length);
  for (let id = 0, at = 0; id < most.length; id++, at += SLOTS) {
    let bits = 0;
    for (let i = 0; i < length; i++) {
      const letter = letters[at + i] as number;
      bits += tiles[letter * SLOTS + i] as number;
      for (let j = 0; j < i; j++) if (letters[at + j] === letter) bits += repeats[letter] as number;
    }
    most[id] = bits;
  }
  return most;
}

/** A tile shows one of four hints with its letter absent, the same with it elsewhere, or correct. */
const [ELSEWHERE, CORRECT, OUTCOMES] = [4, 8, 9];

function partBits({ letters, length, alphabet, hints }: Lexicon, position: Position) {
  const { candidates, weights } = position;
  const total = weightOf(position);
  const size = alphabet.size + 1;
  const outcomes = new Float64Array(size * SLOTS * OUTCOMES);
  const standing = new Float64Array(size * SLOTS);
  const copies = new Float64Array(size * (SLOTS + 1));
  const hintOf = (guessed: number, actual: number) => hints?.[actual * 256 + guessed] ?? 0;
  const count = (letter: number, i: number, outcome: number, amount: number) => {
    (outcomes[(letter * SLOTS + i) * OUTCOMES + outcome] as number) += amount;
  };
  for (const id of candidates) {
    const weight = weights?.[id] ?? 1;
    const word = letters.subarray(id * SLOTS, id * SLOTS + length);
    for (let at = 0; at < length; at++) {
      const letter = word[at] as number;
      (standing[letter * SLOTS + at] as number) += weight;
      if (word.indexOf(letter) < at) continue;
      let held = 0;
      // Every candidate is counted below as lacking every letter. This moves the ones that have it.
      for (let i = 0; i < length; i++) {
        const hint = hintOf(letter, word[i] as number);
        count(letter, i, hint, -weight);
        count(letter, i, word[i] === letter ? CORRECT : ELSEWHERE + hint, weight);
        if (word[i] === letter) held++;
      }
      (copies[letter * (SLOTS + 1) + held] as number) += weight;
    }
  }

  const tiles = new Float64Array(size * SLOTS);
  const repeats = new Float64Array(size);
  for (let letter = 1; letter < size; letter++) {
    for (let i = 0; i < length; i++) {
      if (!hints) count(letter, i, 0, total);
      for (let actual = 1; hints && actual < size; actual++) {
        count(letter, i, hintOf(letter, actual), standing[actual * SLOTS + i] as number);
      }
      const at = (letter * SLOTS + i) * OUTCOMES;
      tiles[letter * SLOTS + i] = totalBits(outcomes, at, OUTCOMES) / total;
    }
    repeats[letter] = totalBits(copies, letter * (SLOTS + 1), SLOTS + 1) / total;
  }
  return { tiles, repeats };
}

/** The information in some counts, times their sum. */
function totalBits(counts: Float64Array, from: number, length: number): number {
  let [sum, disorder] = [0, 0];
  for (let i = from; i < from + length; i++) {
    const count = counts[i] as number;
    sum += count;
    if (count > 1) disorder += count * Math.log2(count);
  }
  return sum > 0 ? sum * Math.log2(sum) - disorder : 0;
}
