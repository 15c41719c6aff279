import type { Crew } from "../engine/crew";
import type { Engine } from "../engine/engine";
import { PlainEngine } from "../engine/plain";
import type { Lexicon } from "../lexicon";
import { groupsAfter, weightOf } from "../position";
import { estimate, type Progress, sample, scoreOf } from "./estimate";
import { Forecast } from "./forecast";
import { type BoardsPosition, distinctBoards, missChances, type Valued } from "./position";
import type { Survey } from "./survey";

/** The games for each guess that the forecast learns from, and the rounds that follow. */
const EFFORT = {
  usual: {
    games: 48,
    rounds: [
      { guesses: 40, games: 192 },
      { guesses: 16, games: 640 },
      { guesses: 8, games: 2048 },
      { guesses: 4, games: 4096 },
    ],
  },
  // Openers differ by little, and the games after them by much. Each round fits a slice of work.
  opening: {
    games: 48,
    rounds: [28, 14, 10, 8, 6, 5, 4, 4, 3, 3, 2, 2].map((guesses) => ({ guesses, games: 1500 })),
  },
};
/** Enough to see about how many misses are to come. */
const GLANCE = { guesses: 8, games: 100 };
/** Past this many candidates a game is slow to play, so fewer are. */
const MANY_CANDIDATES = 2500;
/** An opener's probes are chosen for this many of its heaviest groups. */
const PROBED_GROUPS = 8;

export interface Tools {
  readonly lexicon: Lexicon;
  readonly engine: Engine;
  readonly survey: Survey;
}

/** About how many times as long an engine takes as the one with vectors. */
export const slownessOf = (engine: Engine) => (engine instanceof PlainEngine ? 32 : 1);

/** The estimates of one position. */
export function samplerFor({ lexicon, engine, survey }: Tools, crew: Crew, root: BoardsPosition) {
  const { job } = crew;
  const { length } = root.candidates;
  const slowness = Math.max(1, length / MANY_CANDIDATES) ** 1.5 * slownessOf(engine);
  const isOpening = length === lexicon.answers.length && distinctBoards(root).length === 1;
  const forecastOf = (position: BoardsPosition) => {
    const doubts = engine.clock.run({ cutoff: job.cutoff }, () => survey.doubts(position));
    return new Forecast(lexicon, position, doubts ?? []);
  };
  const forecast = forecastOf(root);
  const position = { ...root, probes: forecast.probes() };

  /** The position's own probes are all openers, and would flatter one that has other letters. */
  function probesAfter(opener: number): number[] {
    const boards = groupsAfter(lexicon, root, opener)
      .sort((a, b) => weightOf(root, b) - weightOf(root, a))
      .slice(0, PROBED_GROUPS);
    return forecastOf({ ...root, boards, candidates: boards.flat() }).probes();
  }

  return {
    /** Roughly the misses that are to come, and more for a risk of losing. */
    async glance(only: number | undefined): Promise<number> {
      const games = Math.ceil(GLANCE.games / slowness);
      const guesses = only === undefined ? forecast.best(GLANCE.guesses) : [only];
      const trials = guesses.map((guess) => ({ guess, games }));
      const found = await sample(crew, position, trials, job.deadline);
      return Math.min(...found.map((it) => scoreOf(position, it)));
    },

    /** The best `top` guesses, or the value of `only`. */
    async rank(top: number, only: number | undefined, onProgress: Progress): Promise<Valued[]> {
      const effort = EFFORT[isOpening ? "opening" : "usual"];
      const rounds = effort.rounds.map(({ guesses, games }, i) => ({
        guesses: Math.ceil(guesses / Math.sqrt(slowness)),
        // The number of games is also their seed, so no two rounds may share it.
        games: Math.ceil(games / Math.sqrt(slowness)) + i,
      }));
      const count = Math.max(top, rounds[0]?.guesses ?? 0);
      // The forecast learns with the position's own probes, so the formula has its say on openers.
      const kept = isOpening ? forecast.best(Math.ceil(count / 2)) : [];
      if (only === undefined) await forecast.learn(crew, position.probes, effort.games / slowness);
      const listed = [...new Set([...kept, ...forecast.best(count)])].slice(0, count);
      const guesses = only === undefined ? listed : [only];
      const probes = new Map<number, number[]>();
      for (const guess of isOpening ? guesses : []) {
        await job.pause();
        if (!job.stopped) probes.set(guess, probesAfter(guess));
      }
      const leaders = await estimate(crew, position, guesses, { rounds, top, probes }, onProgress);
      if (leaders.length > 0 || job.signal?.aborted) return leaders;
      // With no time to play a game, each later miss is taken to leave a hundredth of the words.
      const [guess = -1] = guesses;
      const later = Math.log10(Math.max(...root.boards.map((board) => board.length))) / 2;
      return [{ guess, misses: (missChances(root).get(guess) ?? 1) + later, risk: 0 }];
    },
  };
}
