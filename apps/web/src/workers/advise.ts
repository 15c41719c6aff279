import type { Row } from "@itsumoji/core/game";
import { beats, type CoachOptions, chancesOf, prospectOf } from "@itsumoji/core/review";
import type {
  Advice,
  Candidates,
  Likely,
  Solver,
  Strategy,
  Suggestion,
} from "@itsumoji/core/solver";

/** Past this many pairs of a guess and a candidate, even entropy is not there at once. */
const PAIRS_AT_ONCE = 60_000_000;
/** With several boards, entropy can pass over fewer guesses. */
const BOARDS_SLOWNESS = 4;
const SUGGESTIONS = 6;
const REPORT_EVERY_MS = 120;

/** A guess as the page shows it. */
export interface RankedGuess {
  readonly word: string;
  /** The strategy's value. That of `optimal` is the mean number of guesses. */
  readonly figure: number;
  /** The chance of passing the guess limit, which only `optimal` knows. */
  readonly risk: number;
  /** The chance of being the answer. */
  readonly chance: number;
}

/** The words that fit, likeliest first. As objects, thousands would hold up the page's thread. */
export interface Fitting {
  /** A word a line. */
  readonly words: string;
  readonly chances: Float64Array;
  /** With several boards, each one's own words. A solved board has none. */
  readonly boards?: readonly Fitting[] | undefined;
}

/** A solver for one board, or one for several in that shape. */
export interface Adviser extends Pick<Solver, "candidates" | "suggest" | "lossCost"> {
  readonly boards?: readonly Candidates[];
}

const fittingOf = (likely: readonly Likely[]): Fitting => ({
  words: likely.map(({ word }) => word).join("\n"),
  chances: Float64Array.from(likely, ({ chance }) => chance),
});

/** The advice so far. */
export interface Report extends Pick<Advice, "fallback" | "contradiction" | "proved"> {
  /** What the figures mean: a quicker strategy than the one asked for, until that has an answer. */
  readonly strategy: Strategy;
  /** The best of the familiar words. */
  readonly suggestions: readonly RankedGuess[];
  /** An unfamiliar word that does better still. */
  readonly best?: RankedGuess | undefined;
  /** Only in a position's first report. */
  readonly fitting?: Fitting | undefined;
  /** With several boards, the one on which no word fits. */
  readonly badBoard?: number | undefined;
  /** The search ran to its end, in a position that is too early for a proof. */
  readonly isEstimate?: boolean | undefined;
  /** The share of the work that is done. Absent in the last report. */
  readonly progress?: number | undefined;
}

export interface Question {
  readonly clues: readonly Row[];
  readonly boards: number;
  readonly strategy: Strategy;
  readonly seconds: number;
  /** The quicker strategies have already reported, so only the search is left. */
  readonly isSearch?: boolean;
}

/**
 * Reports on a position again and again: by quicker strategies, then by the one asked for. Between
 * them it waits for `send`, which leaves a slow phone's cores to the page while that draws. It stops
 * short of an `optimal` search, and gives true if that is still to be asked for.
 */
export async function advise(
  solver: Adviser,
  { guesses, isFamiliar, maxGuesses }: CoachOptions,
  { clues, strategy: wanted, seconds, isSearch }: Question,
  signal: AbortSignal,
  send: (report: Report) => Promise<void>,
): Promise<boolean> {
  // This lets in a `stop` that is waiting, so that a position already left costs no work.
  await new Promise((resume) => setTimeout(resume));
  if (signal.aborted) return false;
  const found = solver.candidates(clues);
  const { fallback, contradiction } = found;
  const { boards } = solver;
  const likely = chancesOf(found);
  // On the last turn the solver names only words that fit, and a rare one may be the answer.
  const among = clues.length + 1 === maxGuesses ? undefined : isFamiliar;
  let unsent: Fitting | undefined = isSearch
    ? undefined
    : { ...fittingOf(likely), boards: boards?.map((it) => fittingOf(chancesOf(it))) };
  let isEstimate = false;

  function report(strategy: Strategy, advice: Advice, progress?: number, best?: Suggestion) {
    const rank = (guess: Suggestion): RankedGuess => {
      const { guesses, risk } = prospectOf(guess, found);
      const chance = likely.find(({ word }) => word === guess.word)?.chance ?? 0;
      const figure = strategy === "optimal" ? guesses : guess.value;
      return { word: guess.word, figure, risk, chance };
    };
    const fitting = unsent;
    unsent = undefined;
    return send({
      strategy,
      fallback,
      contradiction,
      badBoard: boards?.findIndex((it) => it.contradiction === contradiction),
      isEstimate,
      progress,
      proved: advice.proved,
      suggestions: advice.suggestions.map(rank),
      best: best && rank(best),
      fitting,
    });
  }

  const steps = new Set<Strategy>();
  const needsSearch = !isSearch && wanted === "optimal" && likely.length > 1;
  const pairs = likely.length * guesses.length * (boards ? BOARDS_SLOWNESS : 1);
  if (!isSearch && pairs > PAIRS_AT_ONCE) steps.add("letters");
  steps.add(needsSearch ? "entropy" : wanted);
  const deadline = performance.now() + 1000 * seconds;
  const work = (strategy: Strategy) => ({
    strategy,
    signal,
    budget: Math.max(0, deadline - performance.now()) / 1000,
  });

  for (const strategy of steps) {
    let reportedAt = performance.now();
    let done = 0;
    const advice = await solver.suggest(clues, {
      ...work(strategy),
      among,
      top: SUGGESTIONS,
      onProgress(sofar, progress) {
        if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
        [reportedAt, done] = [performance.now(), progress];
        // A short ranking would make the list jump, so the one before it stays until it fills.
        if (sofar.suggestions.length === SUGGESTIONS) void report(strategy, sofar, progress);
      },
    });
    const wasStopped = signal.aborted || performance.now() >= deadline;
    isEstimate = strategy === "optimal" && !advice.proved && !wasStopped;
    if (
      strategy === "optimal" &&
      !advice.proved &&
      wasStopped &&
      advice.suggestions.length < SUGGESTIONS
    ) {
      // It was stopped with too short a ranking, so the page keeps the one that it has.
      await report("entropy", await solver.suggest(clues, { among, top: SUGGESTIONS }));
      return false;
    }
    const hasRivals = among !== undefined && likely.length > 1 && advice.proved !== false;
    const isLast = strategy === wanted && !hasRivals;
    // Until the unfamiliar words have had their turn, nothing is proved of all guesses.
    await (isLast
      ? report(strategy, advice)
      : report(strategy, { ...advice, proved: undefined }, done));
    if (isLast || signal.aborted) return false;
    if (strategy !== wanted) continue;

    const all = await solver.suggest(clues, { ...work(strategy), top: 1 });
    const [[best], [first]] = [all.suggestions, advice.suggestions];
    const isBetter = best && first && beats(best, first, strategy, all.lossCost ?? solver.lossCost);
    await report(
      strategy,
      { ...advice, proved: all.proved },
      undefined,
      isBetter ? best : undefined,
    );
  }
  return needsSearch;
}
