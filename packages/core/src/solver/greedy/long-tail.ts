import type { Engine } from "../engine/engine";
import type { Lexicon } from "../lexicon";
import { type Position, weightOf } from "../position";
import { bitsOf, UNITS_IN_A_BIT } from "./entropy";
import { mostBits } from "./entropy-bound";

/** Below this many pairs of a guess and a candidate, weighing them all is as quick. */
const MANY_PAIRS = 2_000_000;

/**
 * The guesses that may give `least` bits, judged by the likely candidates alone. A guess shows no
 * more than whether the answer is a likely one, plus what it shows within each kind.
 */
export function keepInformative(
  lexicon: Lexicon,
  engine: Engine,
  position: Position,
  guesses: readonly number[],
  least: number,
): readonly number[] {
  const { candidates, weights } = position;
  if (!weights || guesses.length * candidates.length < MANY_PAIRS) return guesses;
  const total = weightOf(position);
  const isLikely = (id: number) => (weights[id] as number) * candidates.length >= total;
  const head = { ...position, candidates: candidates.filter(isLikely) };
  const tail = { ...position, candidates: candidates.filter((id) => !isLikely(id)) };
  if (head.candidates.length > tail.candidates.length) return guesses;

  const share = weightOf(head) / total;
  const kind = bitsOf([weightOf(head), weightOf(tail)]);
  const withinTail = mostBits(lexicon, tail);
  const withinHead = engine.inform(head, guesses);
  return guesses.filter((guess, i) => {
    const bits = (withinHead[i] as number) / UNITS_IN_A_BIT;
    return kind + share * bits + (1 - share) * (withinTail[guess] as number) >= least;
  });
}
