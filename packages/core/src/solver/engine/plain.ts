import { PlainBoards } from "../boards/plain";
import { type BoardsPosition, hasBoards } from "../boards/position";
import { informationIn } from "../greedy/entropy";
import { type Lexicon, patternOf } from "../lexicon";
import {
  compareMoves,
  heaviestOf,
  hitOf,
  type Move,
  movesIn,
  NO_COST,
  ownCost,
  positionFloor,
} from "../optimal/cost";
import { groupsAfter, isLegal, type Position, positionsAfter, weightOf } from "../position";
import { Clock, type Limit } from "./clock";
import { type Engine, EXACT, type Outcome, type Task } from "./engine";

const MAX_CACHED = 500_000;
/** With more patterns than this, a table of them all would be nearly empty. */
const MAX_TABLE = 9 ** 6;
/** The patterns that this engine makes in a tick. */
const PATTERNS_IN_TICK = 2 ** 14;

interface Known {
  /** No search of up to `width` finds less. */
  lower: bigint;
  width: number;
  /** What `guess` was found to cost. */
  upper: bigint;
  guess: number;
}

class TimeUp extends Error {}

const lesser = (a: bigint, b: bigint) => (a < b ? a : b);

/** Branch and bound in its plainest form: the fallback, and the reference for the SIMD engine. */
export class PlainEngine implements Engine {
  readonly clock = new Clock();
  nodes = 0;
  private readonly lexicon: Lexicon;
  private readonly cache = new Map<string, Known>();
  /** Counts the times that the width kept a guess from being tried. */
  private shortcuts = 0;
  private readonly boards: PlainBoards;

  constructor(lexicon: Lexicon) {
    this.lexicon = lexicon;
    this.boards = new PlainBoards(lexicon, (patterns) => this.spend(patterns));
  }

  weigh(
    candidates: readonly number[],
    weights: Float64Array,
    guesses?: readonly number[],
  ): Float64Array {
    const position = { candidates, left: 0, demands: undefined };
    return this.sumGroups(position, (size) => weights[size] as number, guesses);
  }

  inform(position: Position, guesses?: readonly number[]): Float64Array {
    const total = weightOf(position);
    return this.sumGroups(position, (weight) => informationIn(weight / total), guesses);
  }

  survey(position: Position): Float64Array {
    const information = this.inform(position);
    const heads = this.heads(position);
    return Float64Array.from({ length: 2 * heads.length }, (_, i) =>
      i % 2 === 0 ? (heads[i >> 1] as number) : -(information[i >> 1] as number),
    );
  }

  rivals(position: BoardsPosition, _top: number, guesses?: readonly number[]): readonly number[] {
    const all = guesses ?? [...this.lexicon.words.keys()];
    return all.filter((guess) => this.boards.tells(position, guess));
  }

  private heads(position: Position): Float64Array {
    return this.sumGroups(position, (weight) => weight, undefined, Math.max);
  }

  /** For each guess, the sum over its groups of what the group's joined weights are worth. */
  private sumGroups(
    { candidates, weights }: Position,
    worth: (weight: number) => number,
    guesses?: readonly number[],
    join = (a: number, b: number) => a + b,
  ): Float64Array {
    const { words, hints, length } = this.lexicon;
    const count = (hints ? 9 : 3) ** length;
    const groups: Record<number, number> = count <= MAX_TABLE ? new Float64Array(count) : {};
    const patterns = candidates.map(() => 0);
    const between = Math.ceil(PATTERNS_IN_TICK / candidates.length);
    return Float64Array.from(guesses ?? words.keys(), (guess, done) => {
      if (done % between === between - 1) this.clock.tick(1);
      candidates.forEach((answer, i) => {
        const pattern = patternOf(this.lexicon, guess, answer);
        patterns[i] = pattern;
        groups[pattern] = join(groups[pattern] ?? 0, weights?.[answer] ?? 1);
      });
      let sum = 0;
      for (const pattern of patterns) {
        if (groups[pattern]) sum += worth(groups[pattern]);
        groups[pattern] = 0;
      }
      return sum;
    });
  }

  search(position: Position, tasks: readonly Task[], limit: Limit): Outcome[] {
    const outcomes: Outcome[] = [];
    try {
      this.clock.run(limit, () => {
        for (const { guess, bar, width } of tasks) {
          const before = this.shortcuts;
          const cost =
            guess === undefined
              ? this.solve(position, bar, width)
              : hasBoards(position)
                ? this.boards.cost(position, guess, bar, width)
                : this.tryGuess(position, guess, bar, width);
          outcomes.push({ cost, exact: this.shortcuts === before });
        }
      });
    } catch (error) {
      if (!(error instanceof TimeUp)) throw error;
    }
    return outcomes;
  }

  strategy(position: Position, proved: boolean): number[] {
    const guess = proved ? this.firstBest(position) : this.bestKnown(position);
    return [
      ...position.candidates.flatMap((answer) => [answer, guess]),
      ...positionsAfter(this.lexicon, position, guess).flatMap((to) => this.strategy(to, proved)),
    ];
  }

  private firstBest(position: Position): number {
    const bar = this.solve(position, NO_COST, EXACT) + 1n;
    const isBest = ({ guess }: Move) => this.tryGuess(position, guess, bar, EXACT) < bar;
    return (this.moves(position).sort(compareMoves).find(isBest) as Move).guess;
  }

  private bestKnown(position: Position): number {
    const known = this.recall(position);
    if (known.upper === NO_COST) this.improve(position, known, NO_COST, 1);
    return known.guess;
  }

  private recall(position: Position): Known {
    const { candidates, left, demands, weights, price } = position;
    const weighed = weights && candidates.map((id) => weights[id]);
    const key = `${candidates}/${weighed}/${price?.loss}/${left}/${demands?.placed}/${demands?.required}`;
    let known = this.cache.get(key);
    if (!known) {
      if (this.cache.size >= MAX_CACHED) this.cache.clear();
      known = { lower: positionFloor(position), width: EXACT, upper: NO_COST, guess: -1 };
      this.cache.set(key, known);
    }
    return known;
  }

  private solve(position: Position, bar: bigint, width: number): bigint {
    if (position.candidates.length <= 2) return positionFloor(position);
    const known = this.recall(position);
    if (known.width < width || known.lower < lesser(bar, known.upper)) {
      this.improve(position, known, bar, width);
    } else if (known.width < EXACT) this.shortcuts++;
    return known.lower;
  }

  private improve(position: Position, known: Known, bar: bigint, width: number): void {
    const before = this.shortcuts;
    for (const [tried, { guess, floor }] of this.moves(position).entries()) {
      const toBeat = lesser(bar, known.upper);
      if (floor >= toBeat) break;
      if (tried === width) {
        this.shortcuts++;
        break;
      }
      const cost = this.tryGuess(position, guess, toBeat, width);
      if (cost < toBeat) Object.assign(known, { upper: cost, guess });
    }
    known.lower = lesser(bar, known.upper);
    known.width = this.shortcuts === before ? EXACT : width;
  }

  private spend(patterns: number): void {
    this.nodes++;
    if (this.clock.tick(patterns / PATTERNS_IN_TICK)) throw new TimeUp();
  }

  private tryGuess(position: Position, guess: number, bar: bigint, width: number): bigint {
    this.spend(position.candidates.length);
    const next = positionsAfter(this.lexicon, position, guess);
    let cost = ownCost(position, hitOf(position, guess));
    for (const to of next) cost += positionFloor(to);
    for (const to of next.sort((a, b) => b.candidates.length - a.candidates.length)) {
      if (cost >= bar) break;
      const others = cost - positionFloor(to);
      cost = others + this.solve(to, bar - others, width);
    }
    return cost;
  }

  /** The guesses that may be best, by their floors. */
  private moves(position: Position): Move[] {
    const { lexicon } = this;
    const { candidates } = position;
    const heaviest = heaviestOf(position);
    const hits = new Map(candidates.map((id) => [id, weightOf(position, [id])]));
    const toMove = movesIn(position);
    const perfect = candidates.find((guess) => {
      if (hits.get(guess) !== heaviest) return false;
      this.clock.tick(candidates.length / PATTERNS_IN_TICK);
      return groupsAfter(lexicon, position, guess).length === candidates.length - 1;
    });
    if (perfect !== undefined) return [toMove(perfect, weightOf(position), heaviest)];
    this.nodes++;
    const moves: Move[] = [];
    for (const [guess, heads] of this.heads(position).entries()) {
      if (heads === heaviest || !isLegal(lexicon, position, guess)) continue;
      moves.push(toMove(guess, heads, hits.get(guess) ?? 0));
    }
    return moves.sort((a, b) => Number(a.floor - b.floor) || compareMoves(a, b));
  }
}
