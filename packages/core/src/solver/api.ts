import type { LetterResult, Row } from "../game/marks";

/** A guess with the marks it was given and, in a game with kana hints, its hints. */
export interface Clue extends Row {
  /** `parseClue` keeps a word with a capital I as typed too, since a locale may fold that to ı. */
  readonly typed?: string;
  /**
   * Only in a game of several boards: what each one showed, or null if it was solved on an earlier
   * turn. `marks` and `hints` are then the first open board's.
   */
  readonly boards?: readonly (Omit<Row, "word"> | null)[];
}

/** A clue, or what `checkGuess` gives. */
export type ClueLike = Clue | readonly LetterResult[];

/**
 * How guesses are valued.
 * - `letters`: how evenly the guess's letters divide the candidates. Lower is better.
 * - `entropy`: bits of information. Higher is better.
 * - `optimal`: the least total of further guesses over all candidates, each times its weight. Lower is better.
 */
export type Strategy = "letters" | "entropy" | "optimal";

/**
 * The lists and rules of a game. Case, width, katakana and final forms make no difference to a
 * word. Words come back as the lists wrote them, or folded where they are all a to z or kana.
 */
export interface SolverOptions {
  /** The allowed guesses: up to 200,000 words of one length, 2 to 10 tiles of any writing. */
  readonly guesses: readonly string[];
  /** The possible answers, which are always allowed as guesses too. Default: all `guesses`. */
  readonly answers?: readonly string[];
  /**
   * How likely each answer is, as positive numbers on any scale. An object's words are the possible
   * answers, unless `answers` picks among them. A function is asked about each answer once.
   */
  readonly weights?: Readonly<Record<string, number>> | ((word: string) => number);
  /**
   * What a lost game costs `optimal`, in guesses: 0 to 1,000,000, to three decimal places. Infinity
   * avoids losses first. Default: 100 where the answers' weights, or after a fallback the
   * candidates', differ. Otherwise Infinity.
   */
  readonly lossCost?: number;
  /** How likely each allowed word is once no answer fits the clues. Default: all equal. */
  readonly fallbackWeights?: (word: string) => number;
  /** Whose rules fold case, such as `tr`. Default: no language's in particular. */
  readonly locale?: string;
  /** Suggest only what hard mode allows. Default: false. */
  readonly hard?: boolean;
  /** Coming guesses will be given kana hints. Default: false. */
  readonly hints?: boolean;
  /** For more boards, see `BoardsOptions`. Default: 1. */
  readonly boards?: 1;
  /** The guess limit, 1 to 99. Default: five more than the boards, so 6 for one. */
  readonly maxGuesses?: number;
  /** Threads for a long `optimal` search. Default: every core on Node's main thread, else 1. */
  readonly threads?: number;
  /** False takes the plain TypeScript path. Default: true where WebAssembly SIMD runs. */
  readonly simd?: boolean;
}

/** What every piece of long work takes. Work that is stopped resolves with its best so far. */
export interface WorkOptions {
  /** Default: `entropy`. */
  readonly strategy?: Strategy;
  /** Seconds after which to stop. The result comes within two more. Default: no limit. */
  readonly budget?: number;
  /** Stops the work when aborted, even before there is a first suggestion. */
  readonly signal?: AbortSignal;
}

/** A candidate, and its share of all the candidates' weight, from 0 to 1. */
export interface Likely {
  readonly word: string;
  readonly chance: number;
}

/** The words that can still be the answer. */
export interface Candidates {
  /** In list order. Empty only when there is a `contradiction`. */
  readonly candidates: readonly string[];
  /** No answer fits the clues, so the candidates come from the allowed guesses. */
  readonly fallback: boolean;
  /** Only with weights: the sum of theirs. An `optimal` value over this is a mean. */
  readonly weight?: number;
  /** Only with weights: every candidate, the most likely first. */
  readonly likely?: readonly Likely[];
  /** Only where `fallbackWeights` give a loss a price that the solver's own `lossCost` does not. */
  readonly lossCost?: number;
  /** The index of the first clue after which no allowed word fits. */
  readonly contradiction?: number;
}

/** A guess and its value under a strategy. */
export interface Suggestion {
  readonly word: string;
  readonly value: number;
  /**
   * `optimal` only, when above 0: the number of candidates found past the guess limit, or with
   * `weights` their weight. Guesses rank by `value + lossCost × losses`.
   */
  readonly losses?: number;
}

/** The candidates, and what to guess next. */
export interface Advice extends Candidates {
  /** Best first. A lone candidate is the only suggestion, and on the last turn only candidates are. */
  readonly suggestions: readonly Suggestion[];
  /**
   * For `optimal`: the values are exact, and no other guess is better. For `entropy` it is left out,
   * or false if the budget ran out before every guess was weighed.
   */
  readonly proved?: boolean;
}

/** Options of {@link Solver.suggest}. */
export interface SuggestOptions extends WorkOptions {
  /** How many suggestions to give at most. Default: 5. */
  readonly top?: number;
  /**
   * Suggest only the words that this accepts, and the likeliest candidates. It limits the next
   * guess alone: a value counts on any allowed word after it. `proved` is then among these words.
   */
  readonly among?: (word: string) => boolean;
  /** `optimal` only: the best so far, and the share of the search that is done, 0 to 1. */
  readonly onProgress?: (advice: Advice, done: number) => void;
}

/** The value of one given guess. */
export interface Rating extends Suggestion {
  /** `optimal` only: the value is exact. Otherwise it is reachable, but may not be the least. */
  readonly proved?: boolean;
}

/** Options of {@link Solver.playOut}. */
export interface PlayOutOptions extends WorkOptions {
  /** The first guess. Default: the strategy's own choice. */
  readonly start?: string;
  /**
   * `optimal` with no `start`: how many of entropy's best openers to compare, or `"all"`. Default:
   * 20, or 40 where greedy play loses games, or all of them where there are at most 300 answers.
   */
  readonly openers?: number | "all";
  /** Goes on with the comparison of openers that gave this. Other lists or rules are refused. */
  readonly checkpoint?: Checkpoint;
  /** Called as that comparison begins, about once a second, and as it ends or is stopped. */
  readonly onCheckpoint?: (checkpoint: Checkpoint) => void;
  /** The share of the work that is done, 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

/** How far a comparison of openers has come. It is plain JSON. */
export interface Checkpoint {
  readonly format: 1;
  /** A hash of the lists, weights and rules. */
  readonly game: string;
  /** The best opener so far, and its proved cost in the search's own units. */
  readonly best?: { readonly word: string; readonly cost: string };
  /** A digit for each allowed word, in list order: 1 if it is shown to be no better. */
  readonly settled: string;
}

/** One answer, and the guesses that found it. The last guess is the answer. */
export interface PlayedGame {
  readonly answer: string;
  readonly guesses: readonly string[];
}

/** How a strategy does over every answer. A game goes on past the limit, and counts as a loss. */
export interface PlayOut {
  readonly start: string;
  /** Guesses, summed over the games. */
  readonly total: number;
  readonly mean: number;
  readonly worst: number;
  readonly losses: number;
  /** Only with `weights`: those figures with each game counted by its answer's weight. */
  readonly weighted?: { readonly total: number; readonly mean: number; readonly losses: number };
  /** The number of games for each number of guesses. */
  readonly distribution: Readonly<Record<string, number>>;
  /** In the order of the answers. If `letters` or `entropy` was stopped, only those it finished. */
  readonly games: readonly PlayedGame[];
  /** `optimal` only: nothing does better from `start`, or from any opener that was compared. */
  readonly proved?: boolean;
}

/**
 * A solver for one pair of lists and one set of rules. It is given clues, never the answer.
 * A malformed clue, word or option is refused with a `RangeError` that names it.
 */
export interface Solver {
  /**
   * The work that its finished calls have done: guesses tried, and scans of all guesses. On one
   * thread, calls that no budget or signal stops always give the same count.
   */
  readonly nodes: number;
  /** The option of that name, or its default for these weights. */
  readonly lossCost: number;
  /** The words that fit the clues. */
  candidates(clues: readonly ClueLike[]): Candidates;
  /** Ranks the next guesses. */
  suggest(clues: readonly ClueLike[], options?: SuggestOptions): Promise<Advice>;
  /** Values one allowed word as the next guess. Some word must fit the clues. */
  rate(clues: readonly ClueLike[], word: string, options?: WorkOptions): Promise<Rating>;
  /** Plays a game for every answer. */
  playOut(options?: PlayOutOptions): Promise<PlayOut>;
}
