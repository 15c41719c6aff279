import type { PlayOut } from "./api";
import type { Lexicon } from "./lexicon";

/** Puts the guesses that found each answer into words and figures. */
export function summarize(
  { written: spell, answers }: Lexicon,
  start: number,
  paths: ReadonlyMap<number, readonly number[]>,
  maxGuesses: number,
  weights: Float64Array | undefined,
): PlayOut {
  const games = answers.flatMap((id) => {
    const path = paths.get(id);
    return path ? [{ answer: spell(id), guesses: path.map(spell) }] : [];
  });
  const { distribution, ...figures } = tally(games, maxGuesses);
  const weighted = weights && { weighted: weighGames(paths, maxGuesses, weights) };
  return { start: spell(start), ...figures, ...weighted, distribution, games };
}

export function tally(games: readonly { guesses: readonly string[] }[], maxGuesses: number) {
  const distribution: Record<string, number> = {};
  let [total, worst, losses] = [0, 0, 0];
  for (const { guesses } of games) {
    distribution[guesses.length] = (distribution[guesses.length] ?? 0) + 1;
    total += guesses.length;
    worst = Math.max(worst, guesses.length);
    if (guesses.length > maxGuesses) losses++;
  }
  return { total, mean: games.length > 0 ? total / games.length : 0, worst, losses, distribution };
}

function weighGames(
  paths: ReadonlyMap<number, readonly number[]>,
  maxGuesses: number,
  weights: Float64Array,
): NonNullable<PlayOut["weighted"]> {
  let [played, total, losses] = [0, 0, 0];
  // In list order, since the order of a sum shows in its last digit.
  for (const [id, weight] of weights.entries()) {
    const guesses = paths.get(id)?.length;
    if (guesses === undefined) continue;
    played += weight;
    total += weight * guesses;
    if (guesses > maxGuesses) losses += weight;
  }
  return { total, mean: played > 0 ? total / played : 0, losses };
}
