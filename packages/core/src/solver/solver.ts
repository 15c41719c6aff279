import { GUESS_LIMITS } from "../game/list";
import type * as Api from "./api";
import type { BoardsOptions, BoardsSolver } from "./boards/api";
import { MAX_BOARDS } from "./boards/position";
import { boardsSolver, type OneBoard } from "./boards/solver";
import { checkClues, fitClues } from "./clues";
import { Crew } from "./engine/crew";
import type { Engine } from "./engine/engine";
import { PlainEngine } from "./engine/plain";
import { simdEngine } from "./engine/simd";
import { usualThreads } from "./engine/thread";
import {
  entropyStrategy,
  type Greedy,
  lettersStrategy,
  nextGuess,
  playGreedily,
} from "./greedy/greedy";
import type { Job } from "./job";
import { createLexicon, type Lexicon } from "./lexicon";
import { keepCheckpoints } from "./optimal/checkpoint";
import { heaviestOf, partsOf, positionFloor } from "./optimal/cost";
import { allowForHaste } from "./optimal/haste";
import { planFromBestOf } from "./optimal/opener";
import { planFrom } from "./optimal/plan";
import { rankOptimally } from "./optimal/suggest";
import { begin, checkCount, idOf, once } from "./options";
import { NO_DEMANDS, type Position, tighten, weightOf } from "./position";
import { summarize } from "./summary";
import {
  priceOf,
  rankByChance,
  readWeights,
  toUnits,
  UNWEIGHTED,
  usualLossCost,
  weighedWords,
} from "./weights";

const MAX_GUESSES = 99;
const MAX_THREADS = 256;
/** The most guesses that are ranked and valued once time is up. */
const MAX_HASTY = 5;

/**
 * Makes a solver for a pair of lists. Keep it while the lists and rules stay the same: it
 * remembers what it has proved.
 *
 * @example
 * const solver = createSolver({ guesses, answers });
 * const { suggestions } = await solver.suggest([parseClue("crane:ryrgr")]);
 *
 * @throws RangeError if a list is empty or too long, or its words differ in length.
 */
export function createSolver(options: Api.SolverOptions): Api.Solver;
/** Makes a solver for a game of several boards. */
export function createSolver(options: BoardsOptions): BoardsSolver;
export function createSolver(options: Api.SolverOptions | BoardsOptions) {
  const { boards = 1, ...rules } = options;
  checkCount("boards", boards, MAX_BOARDS);
  const { maxGuesses = GUESS_LIMITS.usual + boards - 1 } = rules;
  const one = oneBoard({ ...rules, maxGuesses });
  return boards === 1 ? one.solver : boardsSolver(one, { ...rules, boards });
}

function oneBoard(options: Api.SolverOptions & { maxGuesses: number }): OneBoard {
  const { guesses, answers = weighedWords(options), hard, hints, locale } = options;
  const { maxGuesses, threads, simd = true } = options;
  checkCount("maxGuesses", maxGuesses, MAX_GUESSES);
  checkCount("threads", threads ?? 1, MAX_THREADS);
  if (typeof guesses !== "object" || guesses === null || !Array.isArray(answers)) {
    throw new RangeError("guesses and answers must be arrays of words.");
  }
  if (options.weights instanceof Map || Array.isArray(options.weights)) {
    throw new RangeError("weights must be a plain object from word to number, or a function.");
  }
  if (answers.length === 0) throw new RangeError("The list of answers is empty.");
  const lexicon = createLexicon(guesses, answers, { hints, locale });
  const weights = options.weights && readWeights(lexicon, lexicon.answers, options.weights);
  const { lossCost = usualLossCost(lexicon.answers, weights), fallbackWeights } = options;
  const usualPrice = priceOf(lossCost);
  const spell = lexicon.written;
  const engine = once((): Engine => (simd && simdEngine(lexicon)) || new PlainEngine(lexicon));
  const greedy = {
    letters: once(() => lettersStrategy(lexicon)),
    entropy: once(() => entropyStrategy(lexicon, engine())),
  };

  let latest: { key: string; place: ReturnType<typeof placeAfter> } | undefined;

  /** One position is mostly asked about several times running. Each caller gets lists of its own. */
  function locate(given: readonly Api.ClueLike[]) {
    const clues = checkClues(lexicon, given);
    const key = JSON.stringify(clues, ["word", "marks", "hints"]);
    if (latest?.key !== key) latest = { key, place: placeAfter(clues) };
    const { found, ...place } = latest.place;
    const { candidates, likely } = found;
    const lists = { candidates: candidates.slice(), ...(likely && { likely: likely.slice() }) };
    return { ...place, found: { ...found, ...lists } };
  }

  function placeAfter(clues: readonly Api.Clue[]) {
    const { ids, ...how } = fitClues(lexicon, clues);
    const left = Math.max(0, maxGuesses - clues.length);
    const demands = hard
      ? clues.reduce((sofar, clue) => tighten(lexicon, sofar, clue), NO_DEMANDS)
      : undefined;
    const chances = how.fallback
      ? fallbackWeights && readWeights(lexicon, ids, fallbackWeights)
      : weights;
    // Equal answers have no long shots, but the allowed words that they fall back on do.
    const isRepriced = how.fallback && !usualPrice && options.lossCost === undefined;
    const ownCost = isRepriced ? usualLossCost(ids, chances) : Infinity;
    const price = usualPrice ?? priceOf(ownCost);
    // Only the search with weights can put a price on a loss.
    const counted = chances ?? (price && new Float64Array(lexicon.words.length).fill(1));
    const { restore, ...units } = counted ? toUnits(counted, ids, price) : UNWEIGHTED;
    const position: Position = { candidates: ids, left, demands, ...units };
    const likely = (chances ?? weights) && {
      likely: rankByChance(lexicon, ids, chances),
      weight: ids.length && restore(weightOf(position)),
    };
    const found: Api.Candidates = {
      candidates: ids.map(spell),
      ...how,
      ...likely,
      ...(ownCost < Infinity && { lossCost: ownCost }),
    };
    const costed = (guess: number, cost: bigint): Api.Suggestion => {
      const { lost, total } = partsOf(position, cost);
      const losses = restore(left === 0 ? weightOf(position) : lost);
      return { word: spell(guess), value: restore(total), ...(losses > 0 && { losses }) };
    };
    return { position, found, costed };
  }

  /** Nodes of greedy scans and of worker threads, and those of this thread's engine. */
  let [nodes, searched] = [0, 0];

  /** A strategy that counts its scans. An entropy scan that is cut off gives way to `letters`. */
  function greedyFor(strategy: keyof typeof greedy, job: Job): Greedy {
    const { rank, valuer } = greedy[strategy]();
    return {
      valuer,
      rank(position, top) {
        nodes++;
        if (strategy === "letters") return rank(position, top);
        const ranked = engine().clock.run({ cutoff: job.cutoff }, () => rank(position, top));
        return ranked ?? greedy.letters().rank(position, Math.min(top, MAX_HASTY));
      },
    };
  }

  async function withCrew<T>(job: Job, position: Position, work: (crew: Crew) => Promise<T>) {
    allowForHaste(lexicon, position, job);
    const crew = new Crew(engine(), job, threads ?? usualThreads());
    try {
      return await work(crew);
    } finally {
      nodes += crew.hiredNodes;
      searched = engine().nodes;
      crew.dismiss();
    }
  }

  const solver: Api.Solver = {
    get nodes() {
      return nodes + searched;
    },

    lossCost,

    candidates: (clues) => locate(clues).found,

    async suggest(clues, { top = 5, among, onProgress, ...work } = {}) {
      const { strategy, job } = begin(work);
      checkCount("top", top);
      const { position: free, found, costed } = locate(clues);
      const position = { ...free, choices: choicesIn(lexicon, free, among) };
      const { candidates } = position;
      if (strategy !== "optimal") {
        const { rank, valuer } = greedyFor(strategy, job);
        const ranked = candidates.length > 1 ? rank(position, top) : candidates;
        const isHasty = strategy === "entropy" && job.isCutOff;
        const value = valuer(position);
        const suggestions = ranked.map((id) => ({ word: spell(id), value: value(id) }));
        if (!isHasty) return { ...found, suggestions };
        suggestions.sort((a, b) => b.value - a.value);
        return { ...found, suggestions, proved: false };
      }
      const advice = (leaders: readonly { guess: number; cost: bigint }[], proved: boolean) => {
        const suggestions = leaders.map(({ guess, cost }) => costed(guess, cost));
        return { ...found, suggestions, proved };
      };
      if (candidates.length <= 1) {
        const cost = positionFloor(position);
        const lone = candidates.map((guess) => ({ guess, cost }));
        return advice(lone, true);
      }
      const fallback = () => nextGuess(lexicon, greedy.letters(), position);
      const { leaders, proved } = await withCrew(job, position, (crew) =>
        rankOptimally(lexicon, engine(), crew, position, top, fallback, (sofar, done) =>
          onProgress?.(advice(sofar, false), done),
        ),
      );
      return advice(leaders, proved);
    },

    async rate(clues, word, work = {}) {
      const { strategy, job } = begin(work);
      const guess = idOf(lexicon, word);
      const { position, found, costed } = locate(clues);
      if (found.contradiction !== undefined) {
        throw new RangeError(`No word fits the clues after clue ${found.contradiction + 1}.`);
      }
      if (strategy !== "optimal") {
        return { word: spell(guess), value: greedy[strategy]().valuer(position)(guess) };
      }
      const plan = await withCrew(job, position, (crew) =>
        planFrom(lexicon, crew, position, guess),
      );
      return { ...costed(guess, plan.cost), proved: plan.proved };
    },

    async playOut(options = {}) {
      const { start, openers, onProgress = () => {} } = options;
      const { strategy, job } = begin(options);
      const given = start === undefined ? undefined : idOf(lexicon, start);
      const root = locate([]).position;
      if (strategy !== "optimal") {
        const player = greedyFor(strategy, job);
        const first = given ?? nextGuess(lexicon, player, root);
        const paths = await playGreedily(lexicon, player, root, first, job, onProgress);
        return summarize(lexicon, first, paths, maxGuesses, weights);
      }
      if (openers !== "all") checkCount("openers", openers ?? 1);
      const count = openers === "all" ? Infinity : openers;
      const best = (top: number) => greedyFor("entropy", job).rank(root, top);
      const plan = await withCrew(job, root, async (crew) => {
        if (given !== undefined) {
          return { ...(await planFrom(lexicon, crew, root, given, onProgress)), start: given };
        }
        const keeper = await keepCheckpoints(lexicon, root, options);
        const field = { best, count, ...keeper };
        const found = await planFromBestOf(lexicon, engine(), crew, root, field, onProgress);
        keeper?.save();
        return found;
      });
      const summary = summarize(lexicon, plan.start, plan.paths, maxGuesses, weights);
      return { ...summary, proved: plan.proved };
    },
  };
  return { solver, lexicon, engine, weights, maxGuesses };
}

/** The words that may be suggested. The likeliest candidates are, so that some choice can win. */
function choicesIn(lexicon: Lexicon, position: Position, among?: (word: string) => boolean) {
  const { candidates, left, weights } = position;
  if (!among && left !== 1) return undefined;
  const isCandidate = new Uint8Array(lexicon.words.length);
  for (const id of candidates) isCandidate[id] = 1;
  const heaviest = heaviestOf(position);
  // `among` is asked only about the words that come near the top.
  const isAccepted = (id: number) => !among || Boolean(among(lexicon.written(id)));
  // On the last turn, any word but a candidate is sure to lose.
  return (id: number) =>
    isCandidate[id]
      ? (weights?.[id] ?? 1) === heaviest || isAccepted(id)
      : left !== 1 && isAccepted(id);
}
