import type { PlayOut } from "./api";
import type { Lexicon } from "./lexicon";

/** Puts the guesses that found each answer into words and figures. */
export function summarize(
  { words, answers }: Lexicon,
  start: number,
  paths: ReadonlyMap<number, readonly number[]>,
  maxGuesses: number,
): PlayOut {
  const spell = (id: number) => words[id] as string;
  const games = answers.flatMap((id) => {
    const path = paths.get(id);
    return path ? [{ answer: spell(id), guesses: path.map(spell) }] : [];
  });
  const distribution: Record<string, number> = {};
  let [total, worst, losses] = [0, 0, 0];
  for (const { guesses } of games) {
    distribution[guesses.length] = (distribution[guesses.length] ?? 0) + 1;
    total += guesses.length;
    worst = Math.max(worst, guesses.length);
    if (guesses.length > maxGuesses) losses++;
  }
  const mean = games.length > 0 ? total / games.length : 0;
  return { start: spell(start), total, mean, worst, losses, distribution, games };
}
