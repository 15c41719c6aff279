import { Crew } from "../engine/crew";
import type { Engine } from "../engine/engine";
import { type Lexicon, patternOf } from "../lexicon";

type Boards = readonly (readonly number[])[];

/** A Lehmer generator, which draws one of some words by their weights. */
export function seededRandom(seed: number) {
  let state = 1 + ((seed * 2654435761) % 2147483646);
  return {
    draw(words: readonly number[], weights: Float64Array | undefined): number {
      state = (state * 48271) % 2147483647;
      const total = words.reduce((sum, id) => sum + (weights?.[id] ?? 1), 0);
      let rest = (total * state) / 2147483647;
      for (const id of words) {
        rest -= weights?.[id] ?? 1;
        if (rest < 0) return id;
      }
      return words.at(-1) as number;
    },
  };
}

/** The same games on every run, each with a different answer on every board. */
export function drawGames(
  answers: readonly number[],
  weights: Float64Array | undefined,
  boards: number,
  count: number,
): number[][] {
  if (answers.length < boards) {
    throw new RangeError(`${boards} boards need as many answers, but there are ${answers.length}.`);
  }
  const { draw } = seededRandom(boards);
  return Array.from({ length: count }, () => {
    const game: number[] = [];
    while (game.length < boards) {
      game.push(
        draw(
          answers.filter((id) => !game.includes(id)),
          weights,
        ),
      );
    }
    return game;
  });
}

/** Chooses a guess from the open boards' candidates, after some turns. Undefined if stopped. */
export type Player = (crew: Crew, boards: Boards, turns: number) => Promise<number | undefined>;

/** Plays each game on one of the crew's lanes. Gives those before the first that was stopped. */
export async function playGames(
  { lexicon, engine }: { lexicon: Lexicon; engine: Engine },
  crew: Crew,
  { games, start, root }: { games: Boards; start: number; root: readonly number[] },
  player: Player,
  onProgress?: (done: number) => void,
): Promise<number[][]> {
  const { job } = crew;
  const paths: (number[] | undefined)[] = games.map(() => undefined);

  async function play(own: Crew, answers: readonly number[]) {
    const path: number[] = [];
    let open = answers.map((answer) => ({ answer, board: root }));
    while (open.length > 0) {
      const boards = open.map(({ board }) => board);
      const guess = path.length === 0 ? start : await player(own, boards, path.length);
      if (guess === undefined || job.stopped) return undefined;
      path.push(guess);
      open = open
        .filter(({ answer }) => answer !== guess)
        .map(({ answer, board }) => {
          const shown = patternOf(lexicon, guess, answer);
          return { answer, board: board.filter((id) => patternOf(lexicon, guess, id) === shown) };
        });
    }
    return path;
  }

  let [taken, done] = [0, 0];
  await crew.share(async (lane) => {
    const i = taken++;
    if (!games[i] || job.stopped) return false;
    const own = new Crew(engine, job, 1, lane);
    paths[i] = await play(own, games[i]).finally(() => own.dismiss());
    onProgress?.(++done / games.length);
    // A strategy that never waits for its lane would shut signals out.
    await job.pause();
    return true;
  });
  return paths.slice(0, [...paths, undefined].indexOf(undefined)) as number[][];
}
