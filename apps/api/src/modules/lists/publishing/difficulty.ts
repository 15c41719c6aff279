// How hard a draft's answers are. Runs in a worker thread.
import { answerLengths, puzzleShape } from "@itsumoji/core/game";
import { givesHints } from "@itsumoji/core/language";
import { createSolver } from "@itsumoji/core/solver";
import { dictionary, hasDictionary } from "@itsumoji/words";
import { Draft, type DraftSource } from "../draft/draft";

/** The solver holds a mark for every pair of guess and answer of one length. */
const SOLVER_LIMITS = { answers: 5000, guesses: 100_000 };
const SOLVER_SECONDS = 20;

export type Difficulty =
  | { readonly state: "too-large"; readonly answers: number; readonly guesses: number }
  | {
      readonly state: "done";
      /** The opener for the length that most answers have. */
      readonly start: string;
      readonly mean: number;
      readonly losses: number;
      readonly proved: boolean;
      /** Each answer's guesses, hardest answer first. */
      readonly games: readonly (readonly string[])[];
    };

/** Plays every answer with the optimal strategy. `progress` is memory shared with the caller. */
export async function measureDifficulty(
  source: DraftSource,
  progress: Float32Array,
): Promise<Difficulty> {
  const draft = new Draft(source.published);
  draft.catchUp(source);
  const all = draft.answers;
  if (all.length > SOLVER_LIMITS.answers) return { state: "too-large", ...SOLVER_LIMITS };
  const { language } = source;
  const parts = answerLengths(all.map((word) => ({ word }))).map((length) => {
    const fits = (word: string) => word.length === length;
    const known = hasDictionary(length) ? dictionary(language, length).words : [];
    return {
      answers: all.filter(fits),
      guesses: [...new Set([...[...draft.entries.keys()].filter(fits), ...known])],
      maxGuesses: puzzleShape(source, length).maxGuesses,
    };
  });
  if (parts.some(({ guesses }) => guesses.length > SOLVER_LIMITS.guesses)) {
    return { state: "too-large", ...SOLVER_LIMITS };
  }

  const total = { start: "", mean: 0, losses: 0, proved: true };
  const games: (readonly string[])[] = [];
  for (const part of parts.sort((a, b) => b.answers.length - a.answers.length)) {
    const [done, share] = [games.length / all.length, part.answers.length / all.length];
    const played = await createSolver({ ...part, hints: givesHints(language) }).playOut({
      strategy: "optimal",
      budget: Math.max(1, SOLVER_SECONDS * share),
      onProgress: (more) => progress.fill(done + more * share),
    });
    total.start ||= played.start;
    total.mean += played.mean * share;
    total.losses += played.losses;
    total.proved &&= played.proved === true;
    games.push(...played.games.map((game) => game.guesses));
  }
  return { state: "done", ...total, games: games.sort((a, b) => b.length - a.length) };
}
