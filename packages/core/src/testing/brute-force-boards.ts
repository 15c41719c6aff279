// The definition of the best play on several boards, with no bounds and none of the solver's code.

import { scoreRow } from "../game/marks";
import { kanaHint } from "../language/kana";

interface Game {
  guesses: readonly string[];
  answers: readonly string[];
  weights?: Record<string, number>;
  hints: boolean;
  /** In guesses. */
  lossCost: number;
}

/** Every combination of answers that is still possible. A solved board has "". */
type Worlds = readonly (readonly string[])[];

/** For each word as the next guess: the mean number of further guesses, and the chance of a loss. */
export function bruteForceBoards(game: Game, boards: readonly string[][], left: number) {
  const words = [...new Set([...game.guesses, ...game.answers])];
  const known = new Map<string, { mean: number; risk: number }>();
  const weigh = (world: readonly string[]) =>
    world.reduce((product, answer) => product * (game.weights?.[answer] ?? 1), 1);
  const rows = new Map<string, string>();
  for (const guess of words) {
    for (const answer of words) {
      const { marks, hints } = scoreRow(guess, answer, game.hints ? kanaHint : undefined);
      rows.set(`${guess} ${answer}`, `${marks} ${hints}`);
    }
  }

  function play(worlds: Worlds, guess: string, turns: number) {
    const outcomes = new Map<string, (readonly string[])[]>();
    for (const world of worlds) {
      const shown = world.map((answer) => rows.get(`${guess} ${answer}`)).join("/");
      outcomes.set(shown, [...(outcomes.get(shown) ?? []), world]);
    }
    if (outcomes.size === 1 && !worlds[0]?.includes(guess)) return undefined;
    const all = worlds.reduce((sum, world) => sum + weigh(world), 0);
    let [mean, risk] = [1, 0];
    for (const outcome of outcomes.values()) {
      const chance = outcome.reduce((sum, world) => sum + weigh(world), 0) / all;
      const next = outcome.map((world) => world.map((answer) => (answer === guess ? "" : answer)));
      const rest = best(next, Math.max(-1, turns - 1));
      mean += chance * rest.mean;
      risk += chance * rest.risk;
    }
    return { mean, risk };
  }

  function best(worlds: Worlds, turns: number) {
    if (worlds[0]?.every((answer) => answer === "")) return { mean: 0, risk: Number(turns < 0) };
    const key = `${worlds.join(" ")} ${turns}`;
    const score = ({ mean, risk }: { mean: number; risk: number }) => mean + game.lossCost * risk;
    const least =
      known.get(key) ??
      words
        .flatMap((guess) => play(worlds, guess, turns) ?? [])
        .reduce((a, b) => (score(b) < score(a) - 1e-9 ? b : a));
    known.set(key, least);
    return least;
  }

  const worlds = boards.reduce<Worlds>(
    (sofar, board) => sofar.flatMap((world) => board.map((answer) => [...world, answer])),
    [[]],
  );
  return new Map(words.map((guess) => [guess, play(worlds, guess, left)]));
}
