import type { Crew } from "../engine/crew";
import { type Engine, EXACT } from "../engine/engine";
import type { Lexicon } from "../lexicon";
import { groupsAfter, type Position } from "../position";
import { guessFloor, type Move } from "./cost";
import { type Plan, planFrom } from "./plan";
import { type Costed, listMoves, Ranking } from "./ranking";

/** Narrow searches of the likeliest guesses, which give a good answer long before a proof. */
const WARM_UPS = [
  { above: 30, width: 1, moves: 0 },
  { above: 300, width: 3, moves: 20 },
  { above: 300, width: 10, moves: 40 },
];
const WARM_UP_PROGRESS = 0.03;

/** Ranks the `top` guesses in a position of two or more candidates. */
export async function rankOptimally(
  lexicon: Lexicon,
  engine: Engine,
  crew: Crew,
  position: Position,
  top: number,
  onProgress: (leaders: readonly Costed[], done: number) => void,
): Promise<{ leaders: readonly Costed[]; proved: boolean }> {
  const moves = listMoves(lexicon, engine, position);
  const ranking = new Ranking(position, top);
  const first = moves[0] as Move;
  // There must be one suggestion, whatever the budget.
  const [greedy] = engine.search(
    position,
    [{ guess: first.guess, bar: Infinity, width: 1 }],
    Infinity,
  );
  ranking.record(first, greedy?.cost ?? Infinity);
  onProgress(ranking.leaders, 0);

  const until = crew.job.deadline;
  let base = 0;
  for (const { above, width, moves: count } of WARM_UPS) {
    if (position.candidates.length <= above) continue;
    await ranking.contest(crew, moves.slice(0, top + count), { width, until }, (done) =>
      onProgress(ranking.leaders, base + done * WARM_UP_PROGRESS),
    );
    base += WARM_UP_PROGRESS;
  }
  const proved = await ranking.contest(crew, moves, { width: EXACT, until }, (done) =>
    onProgress(ranking.leaders, base + done * (1 - base)),
  );
  return { leaders: ranking.leaders, proved };
}

/** Narrow searches that choose the opener to plan for, and how many each one keeps. */
const HEATS = [
  { width: 1, keep: 5 },
  { width: 3, keep: 1 },
];
const HEATS_SHARE = 1 / 3;

/** Plans from the best of some openers. It is proved if each of the others is shown no better. */
export async function planFromBestOf(
  lexicon: Lexicon,
  crew: Crew,
  root: Position,
  openers: readonly number[],
  onProgress: (done: number) => void,
): Promise<Plan & { start: number }> {
  const moves = openers.map((guess): Move => {
    const hit = Number(root.candidates.includes(guess));
    const groups = groupsAfter(lexicon, root, guess).length + hit;
    return { guess, hit, floor: guessFloor(root, groups, hit) };
  });
  const { deadline } = crew.job;
  const now = performance.now();
  const until = now + (deadline - now) * HEATS_SHARE;
  let field: readonly Move[] = moves;
  for (const [i, { width, keep }] of HEATS.entries()) {
    const heat = new Ranking(root, keep);
    await heat.contest(crew, field, { width, until }, (done) => onProgress((i + done) / 10));
    if (heat.leaders.length > 0) field = heat.leaders;
  }

  const favourite = field[0] as Move;
  const plan = await planFrom(lexicon, crew, root, favourite.guess, (done) =>
    onProgress(0.2 + 0.3 * done),
  );
  if (!plan.proved) return { ...plan, start: favourite.guess };

  const final = new Ranking(root, 1);
  final.record(favourite, plan.cost);
  const proved = await final.contest(crew, moves, { width: EXACT, until: deadline }, (done) =>
    onProgress(0.5 + 0.5 * done),
  );
  const { guess: start } = final.leaders[0] as Move;
  const rival = start === favourite.guess ? plan : await planFrom(lexicon, crew, root, start);
  if (rival.cost > plan.cost) return { ...plan, start: favourite.guess, proved: false };
  return { ...rival, start, proved: proved && rival.proved };
}
