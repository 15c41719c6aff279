// One-guess measures of every word, which are those for one board, put together.

import type { Engine } from "../engine/engine";
import { disorderWeights, UNITS_IN_A_BIT } from "../greedy/entropy";
import { mostBits } from "../greedy/entropy-bound";
import { lowest } from "../greedy/greedy";
import { letterValues } from "../greedy/letters";
import type { Lexicon } from "../lexicon";
import { once } from "../options";
import { type Position, weightOf } from "../position";
import { type BoardsPosition, distinctBoards } from "./position";

/** What `entropy` counts the chance of a hit as, in bits. */
const HIT_BITS = 2;
const LIKELY_GUESSES = 60;
/** From this many candidates, bounding every guess and weighing a few is quicker than weighing all. */
const MANY_CANDIDATES = 150;
/** Smaller boards are measured again sooner than they come up again. */
const MIN_KEPT = 6;
const MAX_KEPT_NUMBERS = 8_000_000;

export class Survey {
  private readonly kept = new Map<string, Float32Array>();
  private readonly letterValues = once(() => letterValues(this.lexicon));

  constructor(
    private readonly lexicon: Lexicon,
    private readonly engine: Engine,
  ) {}

  /** The values of `letters` for every word: the product of the boards' own. */
  letters(position: BoardsPosition): Float64Array {
    const products = new Float64Array(this.lexicon.words.length).fill(1);
    for (const candidates of position.boards) {
      const values = this.letterValues()({ ...position, candidates });
      for (let id = 0; id < values.length; id++) (products[id] as number) *= values[id] as number;
    }
    return products;
  }

  /** The best guesses by `letters`. Only a candidate may be one if its letters show nothing. */
  bestByLetters(position: BoardsPosition, top: number): number[] {
    const scores = this.letters(position).map((value) => (value < 1 - 1e-9 ? value : Infinity));
    for (const id of position.candidates) scores[id] = Math.min(1, scores[id] as number);
    return lowest(this.lexicon, position, scores, top);
  }

  /** `entropy`'s values for some guesses, or for every word. */
  information(position: BoardsPosition, guesses?: readonly number[]): Float64Array {
    const bonus = this.hitBits(position);
    const sums = guesses ? Float64Array.from(guesses, (id) => bonus[id] as number) : bonus;
    for (const board of distinctBoards(position)) {
      const bits = this.bits(board, guesses);
      for (let i = 0; i < sums.length; i++)
        (sums[i] as number) += board.copies * (bits[i] as number);
    }
    return sums;
  }

  /** `entropy`'s best guesses, best first. */
  mostInformative(position: BoardsPosition, top: number): number[] {
    const best = (guesses?: readonly number[]) => {
      const scores = new Float64Array(this.lexicon.words.length).fill(Infinity);
      this.information(position, guesses).forEach((value, i) => {
        // Rounded, so that equal sums tie whatever the order of their terms.
        if (value > 1e-8) scores[guesses?.[i] ?? i] = -Math.round(value * 1e9) / 1e9;
      });
      return { scores, ranked: lowest(this.lexicon, position, scores, top) };
    };
    if (position.candidates.length < MANY_CANDIDATES) return best().ranked;
    const bounds = this.hitBits(position).map((bits) => -bits);
    for (const board of distinctBoards(position)) {
      const most = mostBits(this.lexicon, board);
      for (let i = 0; i < most.length; i++)
        (bounds[i] as number) -= board.copies * (most[i] as number);
    }
    const { scores, ranked } = best(lowest(this.lexicon, position, bounds, top + LIKELY_GUESSES));
    const mark = (scores[ranked[top - 1] ?? -1] ?? Infinity) + 1e-6;
    return best([...bounds.keys()].filter((id) => (bounds[id] as number) <= mark)).ranked;
  }

  /** For each board and word, the chance that the guess after it must miss on that board. */
  doubts(position: BoardsPosition): Float32Array[] {
    return distinctBoards(position).flatMap((board) =>
      Array(board.copies).fill(this.doubtsOn(board)),
    );
  }

  /** For each word, the chance that the guess after it can hit on this board. */
  heads(board: Position): Float64Array {
    const { candidates, weights } = board;
    const total = weightOf(board);
    if (!weights) {
      const ones = new Float64Array(candidates.length + 1).fill(1, 1);
      return this.engine.weigh(candidates, ones).map((groups) => groups / total);
    }
    const survey = this.engine.survey(board);
    return new Float64Array(survey.length / 2).map((_, id) => (survey[2 * id] as number) / total);
  }

  private hitBits(position: BoardsPosition): Float64Array {
    const bits = new Float64Array(this.lexicon.words.length);
    for (const board of position.boards) {
      const total = weightOf(position, board);
      for (const id of board)
        (bits[id] as number) += (HIT_BITS * (position.weights?.[id] ?? 1)) / total;
    }
    return bits;
  }

  private bits(board: Position, guesses?: readonly number[]): Float64Array {
    if (board.weights) return this.engine.inform(board, guesses).map((it) => it / UNITS_IN_A_BIT);
    const size = board.candidates.length;
    const disorder = disorderWeights(size);
    const whole = disorder[size] as number;
    const unit = whole ? Math.log2(size) / whole : 0;
    return this.engine.weigh(board.candidates, disorder, guesses).map((it) => (whole - it) * unit);
  }

  private doubtsOn(board: Position & { key: string }): Float32Array {
    const { kept } = this;
    const doubts = kept.get(board.key) ?? new Float32Array(this.heads(board).map((it) => 1 - it));
    if (board.candidates.length < MIN_KEPT) return doubts;
    // The least lately used is first.
    kept.delete(board.key);
    kept.set(board.key, doubts);
    if (kept.size * doubts.length > MAX_KEPT_NUMBERS)
      kept.delete(kept.keys().next().value as string);
    return doubts;
  }
}
