import type {
  Candidates,
  Clue,
  PlayOut,
  Rating,
  SolverOptions,
  Suggestion,
  SuggestOptions,
  WorkOptions,
} from "../api";

/** A game in which every guess goes on several boards, each with an answer of its own. */
export interface BoardsOptions extends Omit<SolverOptions, "boards"> {
  /** How many boards, 2 to 8. There is no hard mode. */
  readonly boards: number;
}

/** A guess with what each board showed, or text that `parseClue` reads as that. */
export type BoardsClue = Pick<Clue, "word" | "typed" | "boards"> | string;

/** The words that can still be each board's answer. */
export interface BoardsCandidates {
  /** A solved board has no candidates. */
  readonly boards: readonly (Candidates & { readonly solved: boolean })[];
}

/** Each board's candidates, and what to guess next. */
export interface BoardsAdvice extends BoardsCandidates {
  /**
   * Best first. Words that are certain are the only suggestions. There are none once every board is
   * solved, or one has a `contradiction`. For `optimal`, `value` is the mean number of guesses until
   * every board is solved, and `losses` the chance of passing the limit. For `entropy`, it is the
   * bits plus twice the chance of a hit, summed over the boards. For `letters`, it is the product
   * of their values.
   */
  readonly suggestions: readonly Suggestion[];
  /** As for one board, with the answers taken as independent. If false, values are estimates. */
  readonly proved?: boolean;
}

/** What work on several boards takes. */
export interface BoardsWorkOptions extends WorkOptions {
  /** Default: `optimal`. */
  readonly strategy?: WorkOptions["strategy"];
  /** Prove only the positions that take a moment, as `playOut` does. Default: false. */
  readonly quick?: boolean;
}

/** Options of {@link BoardsSolver.suggest}. */
export interface BoardsSuggestOptions
  extends BoardsWorkOptions,
    Pick<SuggestOptions, "top" | "among"> {
  /** `optimal` only: the best so far, and the share of the search that is done, 0 to 1. */
  readonly onProgress?: (advice: BoardsAdvice, done: number) => void;
}

/** Options of {@link BoardsSolver.playOut}. */
export interface BoardsPlayOutOptions extends Omit<BoardsWorkOptions, "quick"> {
  /** The first guess. Default: the strategy's own choice. */
  readonly start?: string;
  /** Each game's answers, or how many seeded games to draw, by the weights. Default: 200. */
  readonly games?: readonly (readonly string[])[] | number;
  /** The share of the games that is played, 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

/** How a strategy does over some games. A game's score is the turn that solves its last board. */
export interface BoardsPlayOut extends Omit<PlayOut, "games" | "weighted" | "proved"> {
  /** In the order given. If the work was stopped, only those before the first unfinished one. */
  readonly games: readonly {
    readonly answers: readonly string[];
    readonly guesses: readonly string[];
  }[];
  /** Only without weights: no strategy has a lower mean over all games of different answers. */
  readonly bound?: number;
}

/** A solver for several boards. It is given clues, never an answer, and refuses as `Solver` does. */
export interface BoardsSolver {
  readonly boards: number;
  /** The option of that name, or its default for these weights. */
  readonly lossCost: number;
  /** The words that fit the clues. */
  candidates(clues: readonly BoardsClue[]): BoardsCandidates;
  /** Ranks the next guesses. */
  suggest(clues: readonly BoardsClue[], options?: BoardsSuggestOptions): Promise<BoardsAdvice>;
  /** Values one allowed word as the next guess. Some board must be open, and words must fit. */
  rate(clues: readonly BoardsClue[], word: string, options?: BoardsWorkOptions): Promise<Rating>;
  /** Plays some games. Each guess is the one that a `quick` suggestion leads with. */
  playOut(options?: BoardsPlayOutOptions): Promise<BoardsPlayOut>;
}
