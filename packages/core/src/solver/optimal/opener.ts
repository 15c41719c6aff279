import type { Crew } from "../engine/crew";
import { EXACT } from "../engine/engine";
import type { Lexicon } from "../lexicon";
import { groupsAfter, type Position } from "../position";
import { guessFloors, heaviestOf, hitOf, lostOf, type Move } from "./cost";
import { type Plan, planFrom } from "./plan";
import { Ranking } from "./ranking";

/**
 * Narrow searches among the first `entrants` choose the opener to plan for. They only set the bar
 * for the exact comparison of all `openers`, so a better one that they miss is still found.
 */
const USUAL = {
  openers: 20,
  entrants: 8,
  heats: [
    { width: 1, keep: 5 },
    { width: 3, keep: 1 },
  ],
};
/** Entropy says little about losses, so where games are lost the search is wider in every way. */
const LOSING = {
  openers: 40,
  entrants: 40,
  heats: [
    { width: 2, keep: 6 },
    { width: 8, keep: 1 },
  ],
};
/**
 * Greedy play loses only long shots, less than one likely word in all. Wide searches save those
 * from any good opener, so the heats are run with no guess limit, and compare totals.
 */
const LONG_TAIL = {
  openers: 20,
  entrants: 20,
  heats: [
    { width: 1, keep: 5 },
    { width: 8, keep: 1 },
  ],
};
const HEATS_SHARE = 1 / 3;
/** Up to this many answers, every opener is compared. */
const FEW_ANSWERS = 300;

export interface Openers {
  /** The `count` most promising first guesses. */
  best(count: number): number[];
  /** How many to compare. Default: as many as suits the lists. */
  readonly count: number | undefined;
}

/** Plans from the best of some openers. It is proved if each of the others is shown no better. */
export async function planFromBestOf(
  lexicon: Lexicon,
  crew: Crew,
  root: Position,
  openers: Openers,
  onProgress: (done: number) => void,
): Promise<Plan & { start: number }> {
  const { deadline } = crew.job;
  const now = performance.now();
  const until = now + (deadline - now) * HEATS_SHARE;
  const isSmall = root.candidates.length <= FEW_ANSWERS;
  const listed = openers.best(openers.count ?? (isSmall ? Infinity : LOSING.openers));
  const floorOf = guessFloors(root);
  const all = listed.map((guess): Move => {
    const hit = hitOf(root, guess);
    const groups = groupsAfter(lexicon, root, guess);
    const heads = groups.reduce((sum, group) => sum + heaviestOf(root, group), hit);
    return { guess, hit, floor: floorOf(heads, hit) };
  });

  const trial = new Ranking(root, 1);
  await trial.contest(crew, all.slice(0, 1), { width: 1, until });
  const lost = lostOf(trial.leaders[0]?.cost ?? 0n);
  const kind = lost === 0 ? USUAL : lost < heaviestOf(root) ? LONG_TAIL : LOSING;
  const { heats, entrants, openers: usual } = kind;
  const course = kind === LONG_TAIL ? { ...root, left: 0 } : root;
  const moves = isSmall || openers.count ? all : all.slice(0, usual);
  let field: readonly Move[] = moves.slice(0, entrants);
  for (const [i, { width, keep }] of heats.entries()) {
    const heat = new Ranking(course, keep);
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
