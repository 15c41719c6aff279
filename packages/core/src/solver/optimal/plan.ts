import { TICKS_PER_MS } from "../engine/clock";
import type { Crew } from "../engine/crew";
import { EXACT, type Lane } from "../engine/engine";
import type { Lexicon } from "../lexicon";
import { type Position, positionsAfter, weightOf } from "../position";
import { costOf, hitOf, NO_COST, ownCost, partsOf } from "./cost";
import { playHastily } from "./haste";

/**
 * Most positions are proved at once, so that is tried first, briefly. The others get ever wider
 * searches, which leave a good strategy behind whenever time runs out.
 */
const WIDTHS = [EXACT, 3, 8, 24, 64, 200, 600, EXACT];
const FIRST_TRY_MS = 400;
const FIRST_TRY_SHARE = 1 / 300;
/** Time is shared by size, and a position that loses games gets this many times its share. */
const LOSING_SHARE = 6;

/** A whole strategy from one first guess. */
export interface Plan {
  /** The guesses that find each candidate. */
  readonly paths: Map<number, number[]>;
  readonly cost: bigint;
  readonly proved: boolean;
}

/** One of the positions that the first guess leads to, and the best strategy for it so far. */
interface Branch {
  readonly position: Position;
  /** An index into the widths. */
  round: number;
  ticks: number;
  cost: bigint;
  paths: Map<number, number[]>;
  proved: boolean;
}

/** Finds the best way to go on after `start`. However soon it is stopped, the plan is whole. */
export async function planFrom(
  lexicon: Lexicon,
  crew: Crew,
  root: Position,
  start: number,
  onProgress?: (done: number) => void,
): Promise<Plan> {
  const { job } = crew;
  const branches = positionsAfter(lexicon, root, start)
    .sort((a, b) => b.candidates.length - a.candidates.length)
    .map((position): Branch => {
      return { position, round: 0, ticks: 0, cost: NO_COST, paths: new Map(), proved: false };
    });
  const untried = branches.values();
  const queue: Branch[] = [];
  let done = 0;
  await crew.share(async (lane) => {
    if (job.isCutOff) return false;
    let branch = untried.next().value;
    if (!job.stopped) branch ??= queue.sort((a, b) => turnOf(a) - turnOf(b)).shift();
    if (!branch) return false;
    const before = progressOf(branch);
    await advance(lane, crew, branch);
    done += progressOf(branch) - before;
    onProgress?.(done / root.candidates.length);
    if (!branch.proved) queue.push(branch);
    return true;
  });

  const hit = hitOf(root, start);
  const paths = new Map<number, number[]>(hit ? [[start, [start]]] : []);
  let cost = ownCost(root, hit);
  for (const branch of branches) {
    if (branch.cost === NO_COST) offer(branch, playHastily(lexicon, branch.position));
    cost += branch.cost;
    for (const [answer, path] of branch.paths) paths.set(answer, [start, ...path]);
  }
  return { paths, cost, proved: branches.every((branch) => branch.proved) };
}

/** The position that has had the least of its share goes next, so that none starves the rest. */
function turnOf({ ticks, cost, position }: Branch): number {
  const loses = cost === NO_COST || partsOf(position, cost).lost > 0;
  return ticks / position.candidates.length / (loses ? LOSING_SHARE : 1);
}

function progressOf({ position, proved, round }: Branch): number {
  return position.candidates.length * (proved ? 1 : Math.min(round / (WIDTHS.length + 1), 0.9));
}

async function advance(lane: Lane, { job }: Crew, branch: Branch): Promise<void> {
  const { position } = branch;
  const firstTry = Math.min(FIRST_TRY_MS, job.budgetMs * FIRST_TRY_SHARE) * TICKS_PER_MS;
  const ticks =
    branch.round === 0 ? firstTry : Math.max(FIRST_TRY_MS * TICKS_PER_MS, 2 * branch.ticks);
  const task = { bar: branch.cost + 1n, width: WIDTHS[branch.round] ?? EXACT };
  const before = lane.ticks;
  const until = job.signal?.aborted ? performance.now() : job.deadline;
  const [outcome] = await lane.search(position, [task], { until, ticks });
  branch.ticks += lane.ticks - before;
  if (outcome || branch.round === 0) branch.round++;

  const proved = outcome?.exact === true;
  const pairs = await lane.strategy(position, proved, job.cutoff);
  if (!pairs) return;
  branch.proved = proved;
  const paths = new Map(position.candidates.map((answer) => [answer, [] as number[]]));
  for (let i = 0; i < pairs.length; i += 2) {
    paths.get(pairs[i] as number)?.push(pairs[i + 1] as number);
  }
  offer(branch, paths);
}

/** The cost is counted from the games themselves, so what is reported can always be played. */
function offer(branch: Branch, paths: Map<number, number[]>): void {
  const { position } = branch;
  let [lost, total] = [0, 0];
  for (const [answer, { length }] of paths) {
    const weight = weightOf(position, [answer]);
    total += weight * length;
    if (position.left > 0 && length > position.left) lost += weight;
  }
  const cost = costOf(position, lost, total);
  if (cost <= branch.cost) Object.assign(branch, { cost, paths });
}
