import type { Crew } from "../engine/crew";
import { NO_COST } from "../optimal/cost";
import { type BoardsPosition, readCost, type Valued } from "./position";

/** How many guesses a round compares at most, and on how many further games. */
interface Round {
  readonly guesses: number;
  readonly games: number;
}

interface Plan {
  readonly rounds: readonly Round[];
  readonly top: number;
  /** By first guess, the non-candidates that its sampled games may play, where it has its own. */
  readonly probes: ReadonlyMap<number, readonly number[]>;
}

interface Trial {
  readonly guess: number;
  readonly games: number;
  readonly probes?: readonly number[];
}

export type Progress = (leaders: readonly Valued[], done: number) => void;

/** A guess that trails by this, divided by the square root of the games played, will not catch up. */
const MARGIN = 1.1;
/** Sampled losses are too rare to be trusted with a higher price, in guesses. */
const MAX_LOSS_COST = 4;
const GAMES_IN_REQUEST = 4096;
const MAX_BATCH = 64;

export function scoreOf({ price }: BoardsPosition, { misses, risk }: Valued): number {
  return misses + risk * Math.min(MAX_LOSS_COST, price ? price.loss / price.guess : Infinity);
}

/**
 * Ranks guesses by playing sampled games on from each, in rounds that keep ever fewer of them. The
 * first round goes on past the deadline, since there must be a result. It is empty if cut off.
 */
export async function estimate(
  crew: Crew,
  position: BoardsPosition,
  guesses: readonly number[],
  { rounds, top, probes }: Plan,
  onProgress: Progress,
): Promise<Valued[]> {
  const { job } = crew;
  const score = (it: Valued) => scoreOf(position, it);
  let ranked: Valued[] = guesses.map((guess) => ({ guess, misses: 0, risk: 0 }));
  let played = 0;
  for (const [round, { guesses: most, games }] of rounds.entries()) {
    const bar = score(ranked[0] as Valued) + MARGIN / Math.sqrt(played);
    const inReach = ranked.filter((it) => score(it) <= bar).length;
    if (round > 0 && (job.stopped || (inReach === 1 && guesses.length > 1))) break;
    const field = ranked.slice(0, Math.max(top, Math.min(most, inReach)));
    const trials = field.map(({ guess }) => ({ guess, games, probes: probes.get(guess) }));
    const found = await sample(crew, position, trials, round ? job.deadline : job.cutoff);
    if (round > 0 && found.length < field.length) break;
    const share = games / (played + games);
    ranked = found
      .map(({ guess, misses, risk }, i) => {
        const before = field[i] as Valued;
        return {
          guess,
          misses: before.misses + share * (misses - before.misses),
          risk: before.risk + share * (risk - before.risk),
        };
      })
      .sort((a, b) => Math.round(1e9 * score(a)) - Math.round(1e9 * score(b)));
    played += games;
    if (ranked.length === 0) break;
    onProgress(ranked.slice(0, top), (round + 1) / rounds.length);
  }
  return ranked.slice(0, top);
}

/** The number of games is also their seed. Gives the values before the first unfinished trial. */
export async function sample(
  crew: Crew,
  position: BoardsPosition,
  trials: readonly Trial[],
  until: number,
): Promise<Valued[]> {
  const found: (Valued | undefined)[] = trials.map(() => undefined);
  const most = trials[0]?.probes ? 1 : MAX_BATCH;
  const size = Math.min(most, Math.ceil(GAMES_IN_REQUEST / (trials[0]?.games ?? 1)));
  let taken = 0;
  await crew.share(async (lane) => {
    const first = taken;
    const tasks = trials
      .slice(first, first + size)
      .map(({ guess, games }) => ({ guess, bar: NO_COST, width: games }));
    if (tasks.length === 0 || crew.job.signal?.aborted || performance.now() >= until) return false;
    taken += size;
    const probes = trials[first]?.probes ?? position.probes;
    const probed = { ...position, probes };
    const outcomes = await lane.search(probed, tasks, { until });
    for (const [i, { guess }] of tasks.entries()) {
      found[first + i] = outcomes[i] && readCost(position, guess, outcomes[i].cost);
    }
    return true;
  });
  return found.slice(0, [...found, undefined].indexOf(undefined)) as Valued[];
}
