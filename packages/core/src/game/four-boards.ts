import { type GameKind, type GameStatus, gameStatus, type Rules, replay } from "./game";
import type { Row } from "./marks";

export const FOUR_BOARDS = { boards: 4, maxGuesses: 9 } as const;

export const FOUR_BOARD_KINDS = ["four", "fourDaily"] as const satisfies readonly GameKind[];

/** Takes the name of a kind of game, or of any other way to play. */
export const hasFourBoards = (kind: string) => FOUR_BOARD_KINDS.some((it) => it === kind);

/** The kinds that have one puzzle a day, and a streak. */
export const isDailyKind = (kind: string): kind is "daily" | "fourDaily" =>
  kind === "daily" || kind === "fourDaily";

/**
 * Puts every guess on every board. A solved board takes no more, and all must be solved to win.
 * `rows` are those of the last board to be solved, or of one that is not. So they hold every guess,
 * and the rules for one board give the whole game's status from them.
 */
export function replayBoards(
  rules: Rules,
  answers: readonly string[],
  guesses: readonly string[],
): { boards: { rows: Row[]; solved: boolean }[]; rows: Row[]; status: GameStatus } {
  const boards = answers.map((answer) => {
    const rows = replay(rules, answer, guesses.slice(0, guesses.indexOf(answer) + 1 || undefined));
    return { rows, solved: gameStatus(rules, rows) === "won" };
  });
  const { rows } =
    boards.find(({ solved }) => !solved) ??
    boards.reduce((last, board) => (board.rows.length > last.rows.length ? board : last));
  return { boards, rows, status: gameStatus(rules, rows) };
}
