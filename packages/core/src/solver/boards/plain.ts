import { EXACT } from "../engine/engine";
import { type Lexicon, patternOf } from "../lexicon";
import { costOf, NO_COST } from "../optimal/cost";
import { groupsAfter, weightOf } from "../position";
import { seededRandom } from "./games";
import { type BoardsPosition, certainWords, missChances, readCost, unitsOf } from "./position";

/** What a loss costs where losses come first, as in ../../../assembly/boards/cost.ts. */
const HIGHEST_PRICE = 1e7;
const MAX_CACHED = 200_000;

type Cost = readonly [misses: number, risk: number];
const TOO_DEAR: Cost = [Infinity, 0];

function scoreOf({ price }: BoardsPosition, [misses, risk]: Cost): number {
  return misses + risk * (price ? price.loss / price.guess : HIGHEST_PRICE);
}

function after(position: BoardsPosition, boards: BoardsPosition["boards"]): BoardsPosition {
  return { ...position, boards, candidates: boards.flat(), left: Math.max(-1, position.left - 1) };
}

/** The plain engine's part for several boards: a guess's cost, exact or sampled. */
export class PlainBoards {
  private readonly cache = new Map<string, { cost: Cost; bar: number }>();

  /** @param spend Counts patterns, and throws when time is up. */
  constructor(
    private readonly lexicon: Lexicon,
    private readonly spend: (patterns: number) => void,
  ) {}

  cost(position: BoardsPosition, guess: number, bar: bigint, width: number): bigint {
    const units = unitsOf(position);
    const { misses, risk } = readCost(position, guess, bar);
    // A bar was rounded to whole units, so it is let out by as much.
    const most = scoreOf(position, [misses + 2 / units, risk && risk + 1 / units]);
    const [total, lost] =
      width === EXACT
        ? this.tryGuess(position, guess, bar < NO_COST ? most : Infinity)
        : this.sample(position, guess, width);
    if (total === Infinity) return NO_COST;
    return costOf(position, Math.round(lost * units), Math.round(total * units));
  }

  private solve(position: BoardsPosition, bar: number): Cost {
    const { boards, candidates, weights, left } = position;
    if (boards.length === 0) return [0, Number(left < 0)];
    const key = `${boards.join(" ")}/${weights && candidates.map((id) => weights[id])}/${left}`;
    const known = this.cache.get(key);
    if (known && known.bar >= bar) return known.cost;
    let best = TOO_DEAR;
    const toBeat = () => Math.min(bar, scoreOf(position, best) * (1 - 1e-14) - 1e-12);
    const consider = (guess: number) => {
      const cost = this.tryGuess(position, guess, toBeat());
      if (scoreOf(position, cost) < toBeat()) best = cost;
    };
    const [certain] = certainWords(position);
    if (certain !== undefined) consider(certain);
    else {
      for (const guess of new Set(candidates)) consider(guess);
      for (let guess = 0; guess < this.lexicon.words.length && toBeat() > 1; guess++) {
        if (this.tells(position, guess)) consider(guess);
      }
    }
    if (this.cache.size >= MAX_CACHED) this.cache.clear();
    this.cache.set(key, { cost: best, bar: best === TOO_DEAR ? bar : Infinity });
    return best;
  }

  /** Whether a guess parts some board's candidates. */
  tells({ boards }: BoardsPosition, guess: number): boolean {
    const shown = (id: number) => patternOf(this.lexicon, guess, id);
    return boards.some((board) => board.some((id) => shown(id) !== shown(board[0] as number)));
  }

  private tryGuess(position: BoardsPosition, guess: number, bar: number): Cost {
    let cost: Cost = [missChances(position).get(guess) ?? 1, 0];
    const splits = position.boards.map((candidates) => {
      const groups = groupsAfter(this.lexicon, { ...position, candidates }, guess);
      if (candidates.includes(guess)) groups.push([guess]);
      const total = weightOf(position, candidates);
      return groups.map((group) => ({ group, chance: weightOf(position, group) / total }));
    });
    const visit = (b: number, open: readonly number[][], chance: number): boolean => {
      const split = splits[b];
      if (split) {
        return split.every(({ group, chance: own }) =>
          visit(b + 1, group[0] === guess ? open : [...open, group], chance * own),
        );
      }
      this.spend(position.candidates.length + 64);
      const next = this.solve(after(position, open), (bar - scoreOf(position, cost)) / chance);
      cost = [cost[0] + chance * next[0], cost[1] + chance * next[1]];
      return scoreOf(position, cost) < bar;
    };
    return scoreOf(position, cost) < bar && visit(0, [], 1) ? cost : TOO_DEAR;
  }

  /** Plays on with the likeliest candidate each turn. */
  private sample(root: BoardsPosition, first: number, games: number): Cost {
    const { draw } = seededRandom(games);
    let [misses, losses] = [0, 0];
    for (let game = 0; game < games; game++) {
      let open = root.boards.map((board) => ({ board, answer: draw(board, root.weights) }));
      let position = root;
      while (open.length > 0) {
        this.spend(4 * position.candidates.length);
        const chances = missChances(position);
        const [likeliest] = [...chances].reduce((best, it) => (it[1] < best[1] ? it : best));
        const guess = position === root ? first : likeliest;
        const shown = (id: number) => patternOf(this.lexicon, guess, id);
        misses += chances.get(guess) ?? 1;
        open = open
          .filter(({ answer }) => answer !== guess)
          .map(({ board, answer }) => ({
            answer,
            board: board.filter((id) => shown(id) === shown(answer)),
          }));
        position = after(
          position,
          open.map(({ board }) => board),
        );
      }
      losses += Number(position.left < 0);
    }
    return [misses / games, losses / games];
  }
}
