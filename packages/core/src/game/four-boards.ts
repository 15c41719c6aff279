import { type GameStatus, gameStatus, type Rules, replay } from "./game";
import type { Row } from "./marks";

export const FOUR_BOARDS = { boards: 4, maxGuesses: 9 } as const;

/** Puts every guess on every board. A solved board takes no more, and all must be solved to win. */
export function replayBoards(
  rules: Rules,
  answers: readonly string[],
  guesses: readonly string[],
): { boards: { rows: Row[]; solved: boolean }[]; status: GameStatus } {
  const boards = answers.map((answer) => {
    const rows = replay(rules, answer, guesses.slice(0, guesses.indexOf(answer) + 1 || undefined));
    return { rows, solved: gameStatus(rules, rows) === "won" };
  });
  if (boards.every((board) => board.solved)) return { boards, status: "won" };
  return { boards, status: guesses.length >= rules.maxGuesses ? "lost" : "playing" };
}
