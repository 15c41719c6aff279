import type { Lexicon } from "../lexicon";
import { type Position, weightOf } from "../position";

/**
 * For each word, the product over its distinct letters of `p² + (t − p)² + (1 − t)²`: the chance
 * that two candidates mark the letter alike. `t` is the share of candidates that hold the letter,
 * and `p` the share that hold it where the guess first has it. Shares are by weight.
 */
export function letterValues(lexicon: Lexicon): (position: Position) => Float64Array {
  const { letters, length, slots, words, alphabet } = lexicon;
  // Each tile's index into the factors. A repeated letter keeps index 0, whose factor is 1.
  const tiles = new Int32Array(words.length * length);
  for (let id = 0; id < words.length; id++) {
    for (let i = 0; i < length; i++) {
      const letter = letters[id * slots + i] as number;
      if (letters.indexOf(letter, id * slots) === id * slots + i) {
        tiles[id * length + i] = letter * slots + i;
      }
    }
  }
  const values = new Float64Array(words.length);

  return (position) => {
    const total = weightOf(position);
    const holding = new Float64Array(alphabet.size + 1);
    const placed = new Float64Array(holding.length * slots);
    for (const id of position.candidates) {
      const weight = position.weights?.[id] ?? 1;
      for (let i = 0; i < length; i++) {
        const letter = letters[id * slots + i] as number;
        (placed[letter * slots + i] as number) += weight;
        if (tiles[id * length + i]) (holding[letter] as number) += weight;
      }
    }
    const factors = new Float64Array(placed.length);
    for (let tile = 0; tile < factors.length; tile++) {
      const t = (holding[Math.floor(tile / slots)] as number) / total;
      const p = (placed[tile] as number) / total;
      factors[tile] = p * p + (t - p) * (t - p) + (1 - t) * (1 - t);
    }
    for (let id = 0, at = 0; id < values.length; id++) {
      let value = 1;
      for (let i = 0; i < length; i++) value *= factors[tiles[at++] as number] as number;
      values[id] = value;
    }
    return values;
  };
}
