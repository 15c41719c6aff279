import type { Crew } from "../engine/crew";
import { EXACT } from "../engine/engine";
import { costOf, type Move } from "../optimal/cost";
import { Ranking } from "../optimal/ranking";
import { once } from "../options";
import { isLegal } from "../position";
import type { Progress } from "./estimate";
import {
  type BoardsPosition,
  certainWords,
  distinctBoards,
  missChances,
  readCost,
  unitsOf,
  type Valued,
} from "./position";
import { samplerFor, slownessOf, type Tools } from "./sampler";

/**
 * Up to this much `proofWork`, a proof is tried: at once, in place of an estimate, or after one.
 * Counts decide and not the clock, so that every machine gives the same guess.
 */
const PROVED_UP_TO = { unseen: 1e7, quick: 6e8, patient: 4e10 };
/** A proof's work grows about this many times with each expected miss, between these counts. */
const GROWTH = { each: 50, from: 0.7, to: 2.5 };
/** Unlikely words are hard to refute a guess with, and must still be played out. */
const WEIGHTS_WORK = 8;
/** The share of the progress that the estimate stands for, where a proof follows. */
const ESTIMATE_PROGRESS = 0.1;

interface Question {
  readonly top: number;
  readonly quick?: boolean;
  /** The one guess to value. Default: the best are found. */
  readonly only?: number;
  readonly onProgress?: Progress;
}

/**
 * About how much work a proof takes where one more guess will solve no board (a miss). A board's
 * last candidate is always played first, which leaves fewer guesses to try.
 */
function proofWork({ lexicon, engine }: Tools, position: BoardsPosition): number {
  const sizes = position.boards.map(({ length }) => length);
  const combinations = sizes.reduce((product, size) => product * size);
  const guesses = Math.min(lexicon.words.length, sizes.includes(1) ? 2000 : Infinity);
  return combinations * Math.sqrt(Math.max(...sizes)) * guesses * slownessOf(engine);
}

/** The best guesses in a position with an open board: proved where that is cheap, or else estimated. */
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
    if (position.weights) work *= WEIGHTS_WORK;
  }
  const isLate = work <= PROVED_UP_TO[quick ? "quick" : "patient"];
  const share = isLate ? ESTIMATE_PROGRESS : 1;
  const guess = () =>
    sampler().rank(top, only, (leaders, done) => onProgress?.(leaders, done * share));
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
