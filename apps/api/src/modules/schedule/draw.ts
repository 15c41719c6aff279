import { randomInt } from "node:crypto";
import { addDays, type Day } from "@itsumoji/core/calendar";

export interface Drawn {
  readonly day: Day;
  readonly answer: string;
  readonly round: number;
}

/** Drops the unwanted words, unless that would leave none. */
function preferablyWithout(pool: readonly string[], unwanted: readonly (string | undefined)[]) {
  const words = new Set(unwanted);
  const rest = pool.filter((word) => !words.has(word));
  return rest.length > 0 ? rest : pool;
}

/**
 * Draws a word for a date with secure randomness, from the earliest round that still has one.
 * `others` are the list's other puzzles, of every round from `round` on.
 *
 * @param answers Not empty.
 * @param replacing The word that a redraw is to get rid of.
 */
export function draw(
  answers: readonly string[],
  others: readonly Drawn[],
  { day, round: firstRound, replacing }: { day: Day; round: number; replacing?: string },
): Drawn {
  const wanted = preferablyWithout(answers, [replacing]);
  for (let round = firstRound; ; round++) {
    const used = new Set(others.filter((it) => it.round === round).map((it) => it.answer));
    const unused = wanted.filter((word) => !used.has(word));
    if (unused.length === 0) continue;
    // A new round should not open with the words that closed the last.
    const reach = Math.min(14, Math.ceil(answers.length / 3));
    const [from, to] = [addDays(day, -reach), addDays(day, reach)];
    const near = others.filter((other) => other.day >= from && other.day <= to);
    const pool = preferablyWithout(
      unused,
      near.map((other) => other.answer),
    );
    return { day, round, answer: pool[randomInt(pool.length)] as string };
  }
}
