import { GUESS_LIMITS } from "../../game/list";
import { checkGuess } from "../../game/marks";
import { foldWord } from "../../tiles";

/** Correct, present and absent. */
export type Colour = "green" | "yellow" | "grey";

/** A guess's letters, each with its colour. */
export type ResultRow = [letter: string, colour: Colour][];

/** What a game says to a guess. */
export interface Reply {
  result: ResultRow;
  /** How many guesses have been used. */
  guesses: number;
  win: boolean;
  end: boolean;
}

/** One game of six tries. */
export interface Game {
  /** The last reply, or `{}` before the first. */
  readonly status: Partial<Reply>;
  /** @throws Error if the word is not allowed, or the game has ended. */
  guess(word: string): Reply;
  /** Gives the answer, and ends the game. */
  revealWord(): string;
}

const COLOURS = { correct: "green", present: "yellow", absent: "grey" } as const;

/** Makes games from a list of solutions. */
export class Wordle {
  private readonly solutions: readonly string[];
  private readonly allowed: ReadonlySet<string> | undefined;

  /** With `allowed`, a guess must be one of those words or a solution. */
  constructor(solutions: readonly string[], allowed?: readonly string[]) {
    this.solutions = [...solutions];
    this.allowed = allowed && new Set([...allowed, ...solutions].map((word) => foldWord(word)));
  }

  /** Starts a game for `word`, or for a solution drawn at random. */
  createGame(word?: string): Game {
    const { solutions, allowed } = this;
    const answer = word ?? solutions[Math.floor(Math.random() * solutions.length)];
    if (answer === undefined) throw new RangeError("The list of solutions is empty.");
    let status: Partial<Reply> = {};
    let revealed = false;
    return {
      get status() {
        return status;
      },
      guess(guess) {
        if (revealed || status.end) throw new Error("The game has ended.");
        if (allowed && !allowed.has(foldWord(guess))) {
          throw new RangeError(`"${guess}" is not an allowed word.`);
        }
        const letters = checkGuess(guess, answer);
        const result: ResultRow = letters.map(({ char, status }) => [char, COLOURS[status]]);
        const guesses = (status.guesses ?? 0) + 1;
        const win = result.every(([, colour]) => colour === "green");
        const reply = { result, guesses, win, end: win || guesses >= GUESS_LIMITS.usual };
        status = reply;
        return reply;
      },
      revealWord() {
        revealed = true;
        return answer;
      },
    };
  }
}

export default Wordle;
