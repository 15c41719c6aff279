import type { Crew } from "../engine/crew";
import { type Engine, EXACT } from "../engine/engine";
import { PlainEngine } from "../engine/plain";
import type { Lexicon } from "../lexicon";
import { costOf, type Move } from "../optimal/cost";
import { Ranking } from "../optimal/ranking";
import { once } from "../options";
import { isLegal } from "../position";
import { estimate, sample } from "./estimate";
import {
  type BoardsPosition,
  certainWords,
  distinctBoards,
  missChances,
  readCost,
  unitsOf,
  type Valued,
} from "./position";
import { Forecast } from "./shortlist";
import type { Survey } from "./survey";

/**
 * Up to this much `proofWork`, a proof is tried: at once, in place of an estimate, or after one.
 * Counts decide and not the clock, so that every machine gives the same guess.
 */
const PROVED_UP_TO = { unseen: 1e7, quick: 6e8, patient: 4e10 };
/** A proof's work grows about this many times with each miss that is to come, within these ends. */
const GROWTH = { each: 50, from: 0.7, to: 2.5 };
/** Enough to see about how many misses are to come. */
const GLANCE = { guesses: 8, games: 100 };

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
  // Openers differ by little, and the games after them by much.
  opening: {
    games: 300,
    rounds: [
      { guesses: 48, games: 1024 },
      { guesses: 24, games: 2048 },
      { guesses: 12, games: 4096 },
      { guesses: 6, games: 8192 },
    ],
  },
};
/** Past this many candidates a game is slow to play, so fewer are. */
const MANY_CANDIDATES = 2500;
const PLAIN_SLOWNESS = 32;
const MIN_GAMES = 16;
/** The share of the progress that the estimate stands for, where a proof follows. */
const ESTIMATE_PROGRESS = 0.1;

export interface Tools {
  readonly lexicon: Lexicon;
  readonly engine: Engine;
  readonly survey: Survey;
}

export interface Question {
  readonly top: number;
  readonly quick?: boolean | undefined;
  /** The one guess to value. Default: the best are found. */
  readonly only?: number;
  readonly onProgress?: (leaders: readonly Valued[], done: number) => void;
}

/** About how much a proof takes with one miss to come. A certain word is its only first guess. */
function proofWork({ lexicon, engine }: Tools, position: BoardsPosition): number {
  const sizes = position.boards.map(({ length }) => length);
  const combinations = sizes.reduce((product, size) => product * size);
  const guesses = Math.min(lexicon.words.length, sizes.includes(1) ? 2000 : Infinity);
  const slowness = engine instanceof PlainEngine ? PLAIN_SLOWNESS : 1;
  return combinations * Math.sqrt(Math.max(...sizes)) * guesses * slowness;
}

/** The best guesses in a position with an open board: proved if it is late, or else estimated. */
export async function rankBoards(
  tools: Tools,
  crew: Crew,
  position: BoardsPosition,
  question: Question,
): Promise<{ leaders: readonly Valued[]; proved: boolean }> {
  const { top, quick, only, onProgress } = question;
  const certain = certainWords(position);
  if (only === undefined && certain[0] !== undefined) {
    // They must all be played, and none the worse for coming first, so they share one value.
    const { leaders, proved } = await rankBoards(tools, crew, position, {
      top,
      quick,
      only: certain[0],
    });
    const alike = leaders.flatMap((it) => certain.slice(0, top).map((guess) => ({ ...it, guess })));
    return { leaders: alike, proved };
  }
  const sampler = once(() => samplerFor(tools, crew, position));
  let work = proofWork(tools, position);
  if (work > PROVED_UP_TO.unseen) {
    const { each, from, to } = GROWTH;
    work *= each ** (Math.max(from, Math.min(to, await sampler().glance(only))) - 1);
  }
  const isLate = work <= PROVED_UP_TO[quick ? "quick" : "patient"];
  const share = isLate ? ESTIMATE_PROGRESS : 1;
  const guess = () =>
    sampler().rank({
      ...question,
      onProgress: (leaders, done) => onProgress?.(leaders, done * share),
    });
  const likely = work > PROVED_UP_TO.quick ? await guess() : undefined;
  if (likely && (!isLate || crew.job.stopped)) return { leaders: likely, proved: false };
  const found = await prove(tools, crew, position, likely ?? [], {
    ...question,
    onProgress(leaders, done) {
      if (leaders.length >= (likely?.length ?? top))
        onProgress?.(leaders, share + done * (1 - share));
    },
  });
  if (found.proved || found.leaders.length >= (likely?.length ?? top)) return found;
  return { leaders: likely ?? (await guess()), proved: false };
}

/** The estimates of one position. */
function samplerFor({ lexicon, engine, survey }: Tools, crew: Crew, position: BoardsPosition) {
  const { job } = crew;
  const { length } = position.candidates;
  const slowness =
    Math.max(1, length / MANY_CANDIDATES) ** 2 *
    (engine instanceof PlainEngine ? PLAIN_SLOWNESS : 1);
  const doubts = engine.clock.run({ cutoff: job.cutoff }, () => survey.doubts(position));
  const forecast = new Forecast(lexicon, position, doubts ?? []);
  const probed = { ...position, probes: forecast.probes() };

  return {
    /** Roughly the misses that are to come. */
    async glance(only: number | undefined): Promise<number> {
      const games = Math.ceil(GLANCE.games / slowness);
      const guesses = only === undefined ? forecast.best(GLANCE.guesses) : [only];
      const found = await sample(
        crew,
        probed,
        guesses.map((guess) => ({ guess, games })),
        job.deadline,
      );
      return Math.min(...found.map(({ misses }) => misses));
    },

    async rank({ top, only, onProgress }: Question): Promise<readonly Valued[]> {
      const isOpening = length === lexicon.answers.length && distinctBoards(position).length === 1;
      const effort = EFFORT[isOpening ? "opening" : "usual"];
      const rounds = effort.rounds.map(({ guesses, games }, i) => ({
        guesses,
        // The number of games is also their seed, so no two rounds may share it.
        games: Math.max(MIN_GAMES + i, Math.round(games / slowness)),
      }));
      if (only === undefined) await forecast.learn(crew, probed.probes, effort.games / slowness);
      const count = Math.max(top, rounds[0]?.guesses ?? 0);
      const guesses = only === undefined ? forecast.best(count) : [only];
      const leaders = await estimate(crew, probed, guesses, { rounds, top }, onProgress);
      if (leaders.length > 0 || job.signal?.aborted) return leaders;
      // With no time to play a game, all that is known of a guess is its own chance of a miss.
      const misses = missChances(position);
      return guesses
        .slice(0, 1)
        .map((guess) => ({ guess, misses: misses.get(guess) ?? 1, risk: 0 }));
    },
  };
}

async function prove(
  { lexicon, engine }: Tools,
  crew: Crew,
  position: BoardsPosition,
  likely: readonly Valued[],
  { top, only, onProgress }: Question,
) {
  const misses = missChances(position);
  const toMove = (guess: number): Move => {
    const total = Math.floor((misses.get(guess) ?? 1) * unitsOf(position));
    return { guess, total, hit: Number(misses.has(guess)), floor: costOf(position, 0, total) };
  };
  const ranking = new Ranking(position, top);
  const leaders = () => ranking.leaders.map(({ guess, cost }) => readCost(position, guess, cost));
  const tried = new Set<number>();
  /** `Ranking` takes its leaders again in each contest, which the cache makes quick. */
  const contest = (guesses: readonly number[], from: number, share: number) => {
    const moves = guesses.filter((id) => !tried.has(id) && tried.add(id)).map(toMove);
    return ranking.contest(crew, moves, { width: EXACT, until: crew.job.deadline }, (done) =>
      onProgress?.(leaders(), from + done * share),
    );
  };
  const isAllowed = (id: number) => isLegal(lexicon, position, id);
  const candidates = position.candidates.filter(isAllowed).map(toMove);
  candidates.sort((a, b) => a.total - b.total);
  const first = only === undefined ? [...likely, ...candidates].map(({ guess }) => guess) : [only];
  let proved = await contest(first, 0, 0.1);
  const last = ranking.leaders[top - 1];
  // Any other guess misses, so it is no better than a leader with at most one miss in all.
  if (proved && only === undefined && !(last && last.cost <= toMove(-1).floor)) {
    const allowed = position.choices && [...lexicon.words.keys()].filter(isAllowed);
    const rivals = engine.clock.run({ cutoff: crew.job.cutoff }, () =>
      engine.rivals(position, top, allowed),
    );
    proved = rivals !== undefined && (await contest(rivals, 0.1, 0.9));
  }
  // The bounds take boards to be alike or apart. Hints that are given for only some can break that.
  const sizes = distinctBoards(position).map((board) => board.candidates.length);
  const areApart = sizes.reduce((sum, size) => sum + size) === position.candidates.length;
  return { leaders: leaders(), proved: proved && areApart };
}
