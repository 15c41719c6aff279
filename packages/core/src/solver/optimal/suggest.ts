import type { Crew } from "../engine/crew";
import { type Engine, EXACT } from "../engine/engine";
import type { Lexicon } from "../lexicon";
import type { Position } from "../position";
import { planFrom } from "./plan";
import { type Costed, listMoves, moveOf, Ranking } from "./ranking";

/** Narrow searches of the likeliest guesses, which give a good answer long before a proof. */
const WARM_UPS = [
  { above: 30, width: 1, moves: 0 },
  { above: 300, width: 3, moves: 20 },
  { above: 300, width: 10, moves: 40 },
];
const WARM_UP_PROGRESS = 0.03;

/**
 * Ranks the `top` guesses in a position of two or more candidates. `fallback` names a guess if
 * there is no time to look at them all.
 */
export async function rankOptimally(
  lexicon: Lexicon,
  engine: Engine,
  crew: Crew,
  position: Position,
  top: number,
  fallback: () => number,
  onProgress: (leaders: readonly Costed[], done: number) => void,
): Promise<{ leaders: readonly Costed[]; proved: boolean }> {
  const { job } = crew;
  const moves = engine.clock.run({ cutoff: job.cutoff }, () =>
    listMoves(lexicon, engine, position),
  );
  const first = moves ? moves.slice(0, 1) : [moveOf(lexicon, position, fallback())];
  const ranking = new Ranking(position, top);
  // There must be one suggestion whatever the budget, so only an abort goes without.
  await ranking.contest(crew, first, { width: 1, until: job.cutoff }, () =>
    onProgress(ranking.leaders, 0),
  );
  if (first[0] && ranking.leaders.length === 0 && !job.signal?.aborted) {
    ranking.record(first[0], (await planFrom(lexicon, crew, position, first[0].guess)).cost);
  }
  if (!moves) return { leaders: ranking.leaders, proved: false };

  const until = job.deadline;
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
