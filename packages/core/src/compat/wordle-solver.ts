import type { Mark } from "../game/marks";
import { checkClues, keepFitting } from "../solver/clues";
import { type Greedy, lettersStrategy, nextGuess } from "../solver/greedy/greedy";
import { createLexicon, type Lexicon } from "../solver/lexicon";
import type { Position } from "../solver/position";
import { foldWord } from "../tiles";
import type { Reply } from "./wordle";

/** Letters with their colours, in either case: `[["C", "green"], ["R", "yellow"], …]`. */
type StatusRow = readonly (readonly string[])[];
type AnyReply = Omit<Reply, "result"> & { result: StatusRow };

/** Anything that {@link WordleSolver.solve} can play. */
export interface Playable<R = AnyReply> {
  guess(word: string): R;
}

/** Options of {@link WordleSolver.solve}. */
export interface SolveOptions {
  /** Default: every allowed word. */
  possibleSolutions?: readonly string[];
  /** Default: the solver's own choice. */
  startingWord?: string;
  /** Await each of the game's replies, and return a promise. */
  async?: boolean;
}

/** How a game went. */
export interface SolveResult {
  /** Every guess, the first included. */
  guesses: string[];
  guessCount: number;
  win: boolean;
  /** Milliseconds. */
  time: number;
}

const MARKS = new Map<string | undefined, Mark>([
  ["green", "correct"],
  ["yellow", "present"],
  ["grey", "absent"],
  ["gray", "absent"],
]);

/** A row is marked with a bit for each tile. No words at all have a length of 0. */
const LENGTHS = { min: 0, max: 32 };

interface Lists {
  readonly allowed: readonly string[];
  readonly solutions: readonly string[];
  readonly lexicon: Lexicon;
  readonly letters: Greedy;
  /** Each word as the caller wrote it, by id. */
  readonly written: readonly string[];
}

/** Callers make a solver for each of thousands of games, nearly always on the same lists. */
const prepared = new WeakMap<readonly string[], Lists>();

function prepare(allowed: readonly string[], solutions: readonly string[]): Lists {
  const same = (a: readonly string[], b: readonly string[]) =>
    a.length === b.length && a.every((word, i) => word === b[i]);
  const known = prepared.get(allowed);
  if (known && same(known.allowed, allowed) && same(known.solutions, solutions)) return known;
  const lexicon = createLexicon(allowed, solutions, { lengths: LENGTHS });
  const written: string[] = [];
  for (const word of [...allowed, ...solutions]) {
    written[lexicon.ids.get(foldWord(word)) as number] ??= word;
  }
  const letters = lettersStrategy(lexicon);
  const lists = { allowed: [...allowed], solutions: [...solutions], lexicon, letters, written };
  prepared.set(allowed, lists);
  return lists;
}

/** Suggests guesses by the `letters` strategy, with the interface of `@binar256/wordle-solver`. */
export class WordleSolver {
  private readonly lists: Lists;
  private position: Position;

  /** `solutions` are the possible answers. Default: every allowed word. */
  constructor(allowed: readonly string[], solutions?: readonly string[]) {
    this.lists = prepare(allowed, solutions ?? allowed);
    this.position = { candidates: this.lists.lexicon.answers, left: 0, demands: undefined };
  }

  /**
   * Keeps only the solutions that fit these rows.
   *
   * @throws RangeError if a row has the wrong length or an unknown colour.
   */
  updateStatus(...rows: StatusRow[]): this {
    const { lexicon } = this.lists;
    if (lexicon.words.length === 0) return this;
    const clues = checkClues(lexicon, rows.map(readRow));
    const candidates = clues.reduce(
      (ids, clue) => keepFitting(lexicon, ids, clue),
      this.position.candidates,
    );
    this.position = { ...this.position, candidates };
    return this;
  }

  /** The best next guess, or `""` when nothing fits. */
  getBestWord(): string {
    const { lexicon, letters, written } = this.lists;
    if (this.position.candidates.length === 0) return "";
    return written[nextGuess(lexicon, letters, this.position)] as string;
  }

  /**
   * Every word with its value, lowest and best first. One candidate gives `[[word, 0]]`, and none
   * gives `[["", 0]]`.
   */
  getBestWordsSorted(): [word: string, value: number][] {
    const { letters, written } = this.lists;
    if (this.position.candidates.length <= 1) return [[this.getBestWord(), 0]];
    const value = letters.valuer(this.position);
    return letters.rank(this.position, Infinity).map((id) => [written[id] as string, value(id)]);
  }

  /** Plays a game until it ends, or until no solution fits its replies. */
  static solve(
    game: Playable<AnyReply | Promise<AnyReply>>,
    allowed: readonly string[],
    options: SolveOptions & { async: true },
  ): Promise<SolveResult>;
  static solve(
    game: Playable,
    allowed: readonly string[],
    options?: SolveOptions & { async?: false },
  ): SolveResult;
  static solve(
    game: Playable<AnyReply | Promise<AnyReply>>,
    allowed: readonly string[],
    options?: SolveOptions,
  ): SolveResult | Promise<SolveResult>;
  static solve(
    game: Playable<AnyReply | Promise<AnyReply>>,
    allowed: readonly string[],
    options: SolveOptions = {},
  ): SolveResult | Promise<SolveResult> {
    const turns = takeTurns(allowed, options);
    if (options.async) {
      return (async () => {
        let turn = turns.next();
        while (!turn.done) turn = turns.next(await game.guess(turn.value));
        return turn.value;
      })();
    }
    let turn = turns.next();
    while (!turn.done) {
      const reply = game.guess(turn.value);
      if ("then" in reply)
        throw new TypeError("The game replies with a promise: pass async: true.");
      turn = turns.next(reply);
    }
    return turn.value;
  }
}

/** Yields each guess and takes its reply, so that waiting for the reply is the caller's choice. */
function* takeTurns(
  allowed: readonly string[],
  { possibleSolutions, startingWord }: SolveOptions,
): Generator<string, SolveResult, AnyReply> {
  const began = performance.now();
  const solver = new WordleSolver(allowed, possibleSolutions);
  const guesses: string[] = [];
  let [guessCount, win] = [0, false];
  for (let word = startingWord || solver.getBestWord(); word !== ""; word = solver.getBestWord()) {
    const reply = yield word;
    guesses.push(word);
    ({ guesses: guessCount, win } = reply);
    if (reply.win || reply.end) break;
    solver.updateStatus(reply.result);
  }
  return { guesses, guessCount, win, time: performance.now() - began };
}

function readRow(row: StatusRow) {
  const marks = row.map(([, colour]) => {
    const mark = MARKS.get(colour?.toLowerCase());
    if (!mark) throw new RangeError(`"${colour}" is not a colour. Use green, yellow or grey.`);
    return mark;
  });
  return { word: row.map(([letter]) => letter).join(""), marks };
}
