import type { Crew } from "../engine/crew";
import { type Engine, EXACT } from "../engine/engine";
import type { Lexicon } from "../lexicon";
import type { Position } from "../position";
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
  // There must be one suggestion whatever the budget, so only an abort stops this.
  await ranking.contest(crew, moves.slice(0, 1), { width: 1, until: Infinity }, () =>
    onProgress(ranking.leaders, 0),
  );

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
