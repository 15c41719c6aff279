import { randomInt } from "node:crypto";
import { addDays, type Day } from "@itsumoji/core/calendar";

export interface Drawn {
  readonly day: Day;
  readonly answer: string;
  readonly round: number;
}

/** Any one of the words that fit, each as likely, with secure randomness. */
export function pick(words: readonly string[], fits: (word: string) => boolean) {
  // In a long list nearly every word fits, and a few tries save going through them all.
  for (let tries = 0; tries < 16 && words.length > 0; tries++) {
    const word = words[randomInt(words.length)] as string;
    if (fits(word)) return word;
  }
  const pool = words.filter(fits);
  return pool.length > 0 ? pool[randomInt(pool.length)] : undefined;
}

const answersOf = (puzzles: readonly Drawn[]) => new Set(puzzles.map((puzzle) => puzzle.answer));

/**
 * Draws a word for a date, from the earliest round, from `round` on, that still has one.
 *
 * @param answers Not empty.
 * @param others The list's other puzzles, from the round before on.
 * @param replacing The word that a redraw is to get rid of.
 */
export function draw(
  answers: readonly string[],
  others: readonly Drawn[],
  { day, round: firstRound, replacing }: { day: Day; round: number; replacing?: string },
): Drawn {
  // A new round should not open with the words that closed the last.
  const reach = Math.min(14, Math.ceil(answers.length / 3));
  const [from, to] = [addDays(day, -reach), addDays(day, reach)];
  const near = answersOf(others.filter((other) => other.day >= from && other.day <= to));
  for (let round = firstRound; ; round++) {
    const used = answersOf(others.filter((other) => other.round === round));
    const free = (word: string) => !used.has(word) && (word !== replacing || answers.length === 1);
    const answer = pick(answers, (word) => free(word) && !near.has(word)) ?? pick(answers, free);
    if (answer) return { day, round, answer };
  }
}
