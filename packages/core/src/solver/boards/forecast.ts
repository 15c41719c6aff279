// Which guesses are worth many sampled games. A formula sees how a guess splits each board, but not
// which letters the boards' own answers will test for free later on. That is learnt for each
// position, by fitting the formula's errors to the letters of a few hundred briefly sampled guesses.

import type { Crew } from "../engine/crew";
import { lowest } from "../greedy/greedy";
import type { Lexicon } from "../lexicon";
import { sample, scoreOf } from "./estimate";
import { type BoardsPosition, missChances } from "./position";

/** How many guesses are sampled for the fit: candidates, the formula's best, and others after them. */
const EXPLORED = { candidates: 48, best: 96, others: 112, step: 16 };
/** How far a term's factor is expected to be from 0, and a sampled game from its mean, in misses. */
const SPREAD = { formula: 0.5, chance: 0.3, letter: 0.03, game: 0.45 };
/** Fewer games for each guess show too little. */
const MIN_GAMES = 16;
const SWEEPS = 40;
const PROBES = 512;

/** One term of the fit. */
interface Term {
  readonly values: ArrayLike<number>;
  readonly spread: number;
}

/** For every word, a figure for its misses, up to a constant. */
export class Forecast {
  private readonly scores: Float64Array;
  private readonly terms: readonly Term[];

  /** @param doubts For each board and word, the chance that the board's next guess then misses. */
  constructor(
    private readonly lexicon: Lexicon,
    private readonly position: BoardsPosition,
    doubts: readonly Float32Array[],
  ) {
    const { length } = lexicon.words;
    const misses = new Float64Array(length).fill(1);
    for (const [id, miss] of missChances(position)) misses[id] = miss;
    // The factors are a fit to sampled games on two, four and eight boards.
    const worth = 1.1 / Math.max(1, doubts.length) ** 0.85;
    const formula = new Float64Array(length);
    for (let id = 0; id < length; id++) {
      let squares = 0;
      let product = 1;
      for (const board of doubts) {
        const doubt = board[id] as number;
        squares += doubt * doubt;
        product *= doubt;
      }
      formula[id] = 0.5 * (misses[id] as number) + worth * squares + (doubts.length / 16) * product;
    }
    this.scores = formula.slice();
    this.terms = [
      { values: formula, spread: SPREAD.formula },
      ...[misses, ...doubts].map((values) => ({ values, spread: SPREAD.chance })),
    ];
  }

  best(count: number): number[] {
    return lowest(this.lexicon, this.position, this.scores, count);
  }

  /** The best word of each of some equal runs of the list: the very best are too much alike. */
  probes(): number[] {
    const { scores } = this;
    const run = Math.ceil(scores.length / PROBES);
    return Array.from({ length: Math.ceil(scores.length / run) }, (_, i) => {
      const own = scores.subarray(i * run, (i + 1) * run);
      return i * run + own.indexOf(Math.min(...own));
    });
  }

  /** Samples some games from each of many guesses, and corrects every figure by what they show. */
  async learn(crew: Crew, probes: readonly number[], games: number): Promise<void> {
    if (games < MIN_GAMES) return;
    const { lexicon, position, scores } = this;
    const { candidates, best, others, step } = EXPLORED;
    const ofCandidates = new Float64Array(scores.length).fill(Infinity);
    for (const id of position.candidates) ofCandidates[id] = scores[id] as number;
    const guesses = new Set([
      ...lowest(lexicon, position, ofCandidates, candidates),
      ...this.best(best + others * step).filter((_, i) => i < best || i % step === 0),
    ]);
    // The number of games is their seed too. On the same games, chance would favour some letters.
    const trials = Array.from(guesses, (guess, i) => ({
      guess,
      games: Math.round(games) + (i % 32),
    }));
    const found = await sample(crew, { ...position, probes }, trials, crew.job.deadline);
    if (found.length < trials.length) return;
    const errors = found.map((it) => scoreOf(position, it) - (scores[it.guess] as number));
    this.correct([...guesses], errors, SPREAD.game ** 2 / games);
  }

  private correct(guesses: readonly number[], errors: number[], variance: number): void {
    const { scores, terms } = this;
    const { letters, slots, length, alphabet } = this.lexicon;
    const holds = (id: number, letter: number) =>
      letters.subarray(id * slots, id * slots + length).includes(letter);
    const used = [
      ...new Set(guesses.flatMap((id) => [...letters.subarray(id * slots, id * slots + length)])),
    ];
    const factors = fit(
      [
        ...terms.map(({ values, spread }) => ({
          spread,
          values: guesses.map((id) => values[id] as number),
        })),
        ...used.map((letter) => ({
          spread: SPREAD.letter,
          values: guesses.map((id) => Number(holds(id, letter))),
        })),
      ],
      errors,
      variance,
    );
    for (const [i, { values }] of terms.entries()) {
      const factor = factors[i] as number;
      for (let id = 0; id < scores.length; id++)
        (scores[id] as number) += factor * (values[id] as number);
    }
    const worth = new Float64Array(alphabet.size + 1);
    const lastIn = new Int32Array(alphabet.size + 1).fill(-1);
    for (const [i, letter] of used.entries()) worth[letter] = factors[terms.length + i] as number;
    for (let id = 0; id < scores.length; id++) {
      for (let i = 0; i < length; i++) {
        const letter = letters[id * slots + i] as number;
        if (lastIn[letter] !== id) (scores[id] as number) += worth[letter] as number;
        lastIn[letter] = id;
      }
    }
  }
}

/** Ridge regression by coordinate descent: a factor for each term. */
function fit(terms: readonly Term[], targets: readonly number[], variance: number): number[] {
  const centred = (values: ArrayLike<number>) => {
    const all = Float64Array.from(values);
    const mean = all.reduce((sum, value) => sum + value, 0) / all.length;
    return all.map((value) => value - mean);
  };
  const dot = (a: Float64Array, b: Float64Array) => {
    let sum = 0;
    for (let i = 0; i < a.length; i++) sum += (a[i] as number) * (b[i] as number);
    return sum;
  };
  const rest = centred(targets);
  const columns = terms.map(({ values, spread }) => {
    const column = centred(values);
    return { column, size: dot(column, column), penalty: variance / spread ** 2, factor: 0 };
  });
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const term of columns) {
      const { column, size, penalty, factor } = term;
      const change = (dot(column, rest) - penalty * factor) / (size + penalty);
      term.factor += change;
      for (let i = 0; i < rest.length; i++) (rest[i] as number) -= change * (column[i] as number);
    }
  }
  return columns.map(({ factor }) => factor);
}
