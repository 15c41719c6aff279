import type { Crew } from "../engine/crew";
import type { Engine, Task } from "../engine/engine";
import type { Lexicon } from "../lexicon";
import { groupsAfter, isLegal, type Position, weightOf } from "../position";
import { compareMoves, heaviestOf, hitOf, type Move, movesIn, NO_COST } from "./cost";

const MAX_BATCH = 32;

/** A guess, with a cost that it is known to reach. */
export interface Costed extends Move {
  readonly cost: bigint;
}

/** Every legal guess that shows something, the most promising first. */
export function listMoves(lexicon: Lexicon, engine: Engine, position: Position): Move[] {
  const survey = position.weights ? engine.survey(position) : surveyEvenly(engine, position);
  const hits = new Set(position.candidates);
  const heaviest = heaviestOf(position);
  const toMove = movesIn(position);
  const moves: Move[] = [];
  for (const guess of lexicon.words.keys()) {
    const heads = survey[2 * guess] as number;
    if (heads === heaviest || !isLegal(lexicon, position, guess)) continue;
    const hit = hits.has(guess) ? weightOf(position, [guess]) : 0;
    moves.push(toMove(guess, heads, hit));
  }
  const estimate = ({ guess }: Move) => survey[2 * guess + 1] as number;
  return moves.sort((a, b) => estimate(a) - estimate(b));
}

/** One guess as a move, with no scan of the others. */
export function moveOf(lexicon: Lexicon, position: Position, guess: number): Move {
  const hit = hitOf(position, guess);
  const groups = groupsAfter(lexicon, position, guess);
  const heads = groups.reduce((sum, group) => sum + heaviestOf(position, group), hit);
  return movesIn(position)(guess, heads, hit);
}

/** `Engine.survey`, for a position with no weights. */
function surveyEvenly(engine: Engine, { candidates }: Position): Float64Array {
  // One pass gives two sums: the number of groups, and above it a guess at what they will cost.
  const split = candidates.length + 1;
  const weights = Float64Array.from({ length: split }, (_, size) =>
    size === 0 ? 0 : 1 + split * Math.round(8 * size * Math.log2(size) - 16 + 16 * size),
  );
  const sums = engine.weigh(candidates, weights);
  const survey = new Float64Array(2 * sums.length);
  sums.forEach((sum, guess) => {
    survey[2 * guess] = sum % split;
    survey[2 * guess + 1] = sum;
  });
  for (const guess of candidates) (survey[2 * guess + 1] as number) -= 16 * split;
  return survey;
}

/** The best guesses found so far in one position. */
export class Ranking {
  private readonly position: Position;
  private readonly top: number;
  leaders: readonly Costed[] = [];

  constructor(position: Position, top: number) {
    this.position = position;
    this.top = top;
  }

  record(move: Move, cost: bigint): void {
    const others = this.leaders.filter(({ guess }) => guess !== move.guess);
    this.leaders = [...others, { ...move, cost }]
      .sort((a, b) => Number(a.cost - b.cost) || compareMoves(a, b))
      .slice(0, this.top);
  }

  /** The cost that a move must get below to change the ranking. */
  private barFor(move: Move): bigint {
    const own = this.leaders.find(({ guess }) => guess === move.guess);
    if (own) return own.cost;
    const last = this.leaders[this.top - 1];
    return last ? last.cost + BigInt(compareMoves(move, last) < 0) : NO_COST;
  }

  /**
   * Tries each move at one width, the leaders first. False if it was stopped or paused first.
   * `onProgress` is given the moves that have just been ranked or ruled out.
   */
  async contest(
    crew: Crew,
    moves: readonly Move[],
    { width, until, pauseIf }: { width: number; until: number; pauseIf?: () => boolean },
    onProgress?: (done: number, settled: readonly Move[]) => void,
  ): Promise<boolean> {
    const leading = new Set(this.leaders.map(({ guess }) => guess));
    const queue = [...this.leaders, ...moves.filter(({ guess }) => !leading.has(guess))];
    let taken = 0;
    let done = 0;
    let finished = true;
    await crew.share(async (lane) => {
      // Early moves are slow and lower the bar. Later ones are many, and soon refuted. The last go
      // singly again, so that no lane is left idle while another has several to do.
      const size = Math.min(MAX_BATCH, 1 + (Math.min(taken, queue.length - taken) >> 4));
      if (taken < queue.length && pauseIf?.()) finished = false;
      const batch: (Task & { move: Move })[] = [];
      const settled: Move[] = [];
      while (finished && batch.length < size && taken < queue.length) {
        const move = queue[taken++] as Move;
        const bar = this.barFor(move);
        if (move.floor < bar) batch.push({ guess: move.guess, bar, width, move });
        else settled.push(move);
      }
      if (batch.length + settled.length === 0) return false;
      const isIdle = batch.length === 0 || crew.job.signal?.aborted || performance.now() >= until;
      const outcomes = isIdle ? [] : await lane.search(this.position, batch, { until });
      for (const [i, { move, bar }] of batch.entries()) {
        const outcome = outcomes[i];
        if (!outcome) finished = false;
        else settled.push(move);
        if (outcome && outcome.cost < bar) this.record(move, outcome.cost);
      }
      done += settled.length;
      if (settled.length > 0) onProgress?.(done / queue.length, settled);
      return finished;
    });
    return finished;
  }
}
