import type { Crew } from "../engine/crew";
import { type Engine, EXACT } from "../engine/engine";
import type { Job } from "../job";
import type { Lexicon } from "../lexicon";
import type { Position } from "../position";
import { damaged, type Standing } from "./checkpoint";
import { heaviestOf, type Move, partsOf } from "./cost";
import { type Plan, planFrom } from "./plan";
import { type Costed, listMoves, moveOf, Ranking } from "./ranking";

/**
 * Quick, inexact searches ("heats") among the first `entrants` guesses pick a likely winner. Each
 * tries `width` guesses in a position and keeps the best `keep`. The winner only gives a cost to
 * beat in the exact comparison of all `openers`, so a better guess that they miss is still found.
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
 * Greedy play loses only on unlikely answers, which together weigh less than one likely word. Which
 * of them it loses is chance, so the first heat runs with no guess limit, and compares totals.
 */
const LONG_TAIL = {
  openers: 20,
  entrants: 20,
  heats: [
    { width: 1, keep: 6 },
    { width: 8, keep: 1 },
  ],
};
const HEATS_SHARE = 1 / 3;
/** Up to this many answers, every opener is compared. */
const FEW_ANSWERS = 300;
/** Past this many openers, one scan of every guess gives their lower bounds sooner than one by one. */
const FEW_OPENERS = 100;
/** The best openers are by far the slowest to refute: n of them take time as n to this power. */
const GROWTH = 0.4;

export interface Openers {
  /** The `count` most promising first guesses. */
  best(count: number): readonly number[];
  /** How many to compare, up to Infinity. Default: as many as suits the lists. */
  readonly count: number | undefined;
  /** Where an earlier comparison stopped, and what to tell of each step of this one. */
  readonly resume?: Standing;
  onStanding?(standing: Standing): void;
}

/** Plans from the best of some openers. It is proved if each of the others is shown no better. */
export async function planFromBestOf(
  lexicon: Lexicon,
  engine: Engine,
  crew: Crew,
  root: Position,
  openers: Openers,
  onProgress: (done: number) => void,
): Promise<Plan & { start: number }> {
  const { job } = crew;
  const { leader, settled = new Uint8Array(lexicon.words.length) } = openers.resume ?? {};
  const count = openers.count ?? (root.candidates.length <= FEW_ANSWERS ? Infinity : undefined);
  const listed = openers.best(count ?? LOSING.openers);
  const all = asMoves(lexicon, engine, job, root, listed);
  /** The share of the work that comes before the exact comparison. */
  const lead = 0.5 * Math.min(1, LOSING.openers / listed.length) ** GROWTH;

  const heats =
    leader && count
      ? undefined
      : await runHeats(crew, root, all ?? [], (done) => onProgress(0.4 * lead * done));
  const first = leader?.guess ?? heats?.winner ?? (listed[0] as number);
  const plan = await planFrom(lexicon, crew, root, first, (done) =>
    onProgress(lead * (0.4 + 0.6 * done)),
  );
  if (plan.proved && leader && leader.cost !== plan.cost) throw damaged();
  if (!plan.proved || !all) return { ...plan, start: first, proved: false };

  const compared = all.slice(0, count ?? heats?.openers);
  const rivals = compared.filter((move) => heats?.rivals.includes(move.guess));
  const moves = [...new Set([...rivals, ...compared])];
  const final = new Ranking(root, 1);
  final.record(moveOf(lexicon, root, first), plan.cost);
  let best = { ...plan, start: first };
  // A new leader is planned for at once, so that whenever time runs out its strategy is at hand.
  const isOvertaken = () => (final.leaders[0] as Costed).guess !== best.start;
  for (;;) {
    const open = moves.filter(({ guess }) => !settled[guess]);
    const limits = { width: EXACT, until: job.deadline, pauseIf: isOvertaken };
    const isDone = await final.contest(crew, open, limits, (done, latest) => {
      for (const { guess } of latest) settled[guess] = 1;
      openers.onStanding?.({ leader: final.leaders[0], settled });
      const share = 1 - ((1 - done) * open.length) / Math.max(1, moves.length);
      onProgress(lead + (1 - lead) * share ** GROWTH);
    });
    if (!isOvertaken()) return { ...best, proved: isDone };
    const { guess: start } = final.leaders[0] as Costed;
    const rival = await planFrom(lexicon, crew, root, start);
    if (rival.cost <= best.cost) best = { ...rival, start };
    if (!rival.proved) return { ...best, proved: false };
  }
}

/** The guesses with their lower bounds, in the same order. Undefined if time ran out. */
function asMoves(
  lexicon: Lexicon,
  engine: Engine,
  job: Job,
  root: Position,
  guesses: readonly number[],
): Move[] | undefined {
  return engine.clock.run({ cutoff: job.cutoff }, () => {
    if (guesses.length > FEW_OPENERS && root.candidates.length > 1) {
      const moves = new Map(listMoves(lexicon, engine, root).map((move) => [move.guess, move]));
      return guesses.flatMap((guess) => moves.get(guess) ?? []);
    }
    return guesses.map((guess) => {
      engine.clock.tick(0);
      return moveOf(lexicon, root, guess);
    });
  });
}

/** Gives the favourite, its nearest rivals, and how many openers it suits these lists to compare. */
async function runHeats(
  crew: Crew,
  root: Position,
  moves: readonly Move[],
  onProgress: (done: number) => void,
): Promise<{ winner: number | undefined; rivals: number[]; openers: number }> {
  const now = performance.now();
  const until = now + (crew.job.deadline - now) * HEATS_SHARE;
  const trial = new Ranking(root, 1);
  await trial.contest(crew, moves.slice(0, 1), { width: 1, until });
  const { lost } = partsOf(root, trial.leaders[0]?.cost ?? 0n);
  const kind = lost === 0 ? USUAL : lost < heaviestOf(root) ? LONG_TAIL : LOSING;
  const { heats, entrants, openers } = kind;
  const course = kind === LONG_TAIL ? { ...root, left: 0 } : root;
  let field: readonly Move[] = moves.slice(0, entrants);
  let rivals: number[] = [];
  for (const [i, { width, keep }] of heats.entries()) {
    // Where no game is lost, entropy's own order already has the rivals first.
    if (kind !== USUAL) rivals = field.map(({ guess }) => guess);
    const heat = new Ranking(i === 0 ? course : root, keep);
    await heat.contest(crew, field, { width, until }, (done) =>
      onProgress((i + done) / heats.length),
    );
    if (heat.leaders.length > 0) field = heat.leaders;
  }
  return { winner: field[0]?.guess, rivals, openers };
}
