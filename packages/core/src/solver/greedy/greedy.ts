import type { Engine } from "../engine/engine";
import type { Job } from "../job";
import type { Lexicon } from "../lexicon";
import { groupsAfter, isLegal, type Position, positionsAfter, weightOf } from "../position";
import { bitsOf, disorderWeights } from "./entropy";
import { mostBits } from "./entropy-bound";
import { letterValues } from "./letters";
import { keepInformative } from "./long-tail";

/** A strategy that looks one guess ahead. */
export interface Greedy {
  /** The best legal guesses, best first. */
  rank(position: Position, top: number): number[];
  /** Values guesses in a position, as they are reported. */
  valuer(position: Position): (guess: number) => number;
}

/** The legal guesses with the lowest scores. Ties keep list order. */
export function lowest(lexicon: Lexicon, position: Position, scores: Float64Array, top: number) {
  const kept: number[] = [];
  const trim = () => {
    kept.sort((a, b) => (scores[a] as number) - (scores[b] as number) || a - b);
    kept.length = Math.min(kept.length, top);
  };
  let bar = Infinity;
  for (let guess = 0; guess < scores.length; guess++) {
    if ((scores[guess] as number) >= bar || !isLegal(lexicon, position, guess)) continue;
    if (kept.push(guess) < 2 * top) continue;
    trim();
    bar = scores[kept[top - 1] as number] as number;
  }
  trim();
  return kept;
}

export function lettersStrategy(lexicon: Lexicon): Greedy {
  const valuesFor = letterValues(lexicon);
  return {
    rank: (position, top) => lowest(lexicon, position, valuesFor(position), top),
    valuer(position) {
      const { candidates } = position;
      const values = valuesFor(position).slice();
      if (candidates.length === 1) values[candidates[0] as number] = 0;
      return (guess) => values[guess] as number;
    },
  };
}

/** Past this many candidates, none of them is likely to tell all the others apart. */
const FEW_CANDIDATES = 12;
/** From this many, bounding every guess and weighing a few is quicker than weighing all. */
const MANY_CANDIDATES = 40;
const LIKELY_GUESSES = 60;
const ROUNDING = 1e-6;

export function entropyStrategy(lexicon: Lexicon, engine: Engine): Greedy {
  const valuer: Greedy["valuer"] = (position) => (guess) => {
    const groups = groupsAfter(lexicon, position, guess);
    if (position.candidates.includes(guess)) groups.push([guess]);
    return bitsOf(groups.map((group) => weightOf(position, group)));
  };

  function best(position: Position, top: number, among?: readonly number[]): number[] {
    const { candidates } = position;
    const sums = position.weights
      ? engine.inform(position, among).map((information) => -information)
      : engine.weigh(candidates, disorderWeights(candidates.length), among);
    const disorder = among ? new Float64Array(lexicon.words.length).fill(Infinity) : sums;
    among?.forEach((guess, i) => {
      disorder[guess] = sums[i] as number;
    });
    // Disorder is a whole number, so a fraction decides ties and nothing else.
    const all = weightOf(position);
    for (const guess of candidates) {
      (disorder[guess] as number) -= 0.25 + weightOf(position, [guess]) / all / 2;
    }
    return lowest(lexicon, position, disorder, top);
  }

  return {
    rank(position, top) {
      const { candidates } = position;
      if (top === 1 && candidates.length <= FEW_CANDIDATES) {
        const weight = (guess: number) => weightOf(position, [guess]);
        const perfect = candidates
          .toSorted((a, b) => weight(b) - weight(a))
          .find(
            (guess) =>
              isLegal(lexicon, position, guess) &&
              groupsAfter(lexicon, position, guess).length === candidates.length - 1,
          );
        if (perfect !== undefined) return [perfect];
      }
      if (candidates.length < MANY_CANDIDATES) return best(position, top);
      // The guesses with the highest bounds set a mark that most others cannot reach.
      const bounds = mostBits(lexicon, position).map((bits) => -bits);
      const likely = lowest(lexicon, position, bounds, top + LIKELY_GUESSES);
      const last = best(position, top, likely)[top - 1];
      const mark = last === undefined ? Infinity : ROUNDING - valuer(position)(last);
      const rivals: number[] = [];
      for (let guess = 0; guess < bounds.length; guess++) {
        if ((bounds[guess] as number) <= mark && isLegal(lexicon, position, guess))
          rivals.push(guess);
      }
      return best(position, top, keepInformative(lexicon, engine, position, rivals, -mark));
    },
    valuer,
  };
}

/** The strategy's next guess, or a candidate where that guess would show nothing new. */
export function nextGuess(lexicon: Lexicon, strategy: Greedy, position: Position): number {
  const first = position.candidates[0] as number;
  if (position.candidates.length === 1) return first;
  const [guess = first] = strategy.rank(position, 1);
  const [group] = groupsAfter(lexicon, position, guess);
  return group?.length === position.candidates.length ? first : guess;
}

/** Plays every candidate from `start`, and gives the guesses for each one that it reached. */
export async function playGreedily(
  lexicon: Lexicon,
  strategy: Greedy,
  root: Position,
  start: number,
  job: Job,
  onProgress: (done: number) => void,
): Promise<Map<number, number[]>> {
  const paths = new Map<number, number[]>();
  const play = async (position: Position, guess: number, before: readonly number[]) => {
    const path = [...before, guess];
    if (position.candidates.includes(guess)) paths.set(guess, path);
    for (const next of positionsAfter(lexicon, position, guess)) {
      await job.pause();
      if (job.stopped) return;
      const reply = nextGuess(lexicon, strategy, next);
      if (job.isCutOff) return;
      await play(next, reply, path);
      if (position === root) onProgress(paths.size / root.candidates.length);
    }
  };
  await play(root, start, []);
  return paths;
}
