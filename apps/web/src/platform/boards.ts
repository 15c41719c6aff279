import { type Outputs, queryClient, trpc } from "./api";
import { stored } from "./storage";

export type Board = Outputs["game"]["get"];

interface Seen {
  board: Board;
  /** When it came, by this device's clock. */
  at: number;
}

/** A list's daily as it was last seen, to show with no connection. */
export const lastDaily = (list: string, isFour: boolean) =>
  stored<Seen>(
    `${isFour ? "four-daily" : "board"}.${list}`,
    ({ board, at }) => Array.isArray(board.rows) && at > 0,
  );

/** The server says how long there is to go, so a wrong clock on the device does not matter. */
export const nextDailyAt = ({ board: { next }, at }: Seen) =>
  at + Date.parse(next.at) - Date.parse(next.now);

/** Takes a board from the server, unless a guess has overtaken it. */
export function keepBoard(board: Board, at = Date.now()): void {
  const queryKey = trpc.game.get.queryKey({ gameId: board.id });
  if ((queryClient.getQueryData(queryKey)?.rows.length ?? 0) > board.rows.length) return;
  void queryClient.cancelQueries({ queryKey }, { revert: false });
  queryClient.setQueryData(queryKey, board, { updatedAt: at });
  const last = lastDaily(board.list.id, board.kind === "fourDaily");
  if (last.get()?.board.id === board.id) last.set({ board, at });
}
