import { skipToken, useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useRef } from "react";
import { failureOf, trpc } from "../../platform/api";
import { type Board, lastDaily } from "../../platform/boards";
import type { GameView } from "../../platform/game-view";
import { useMidnight } from "./use-midnight";
import { type Puzzle, useOpening } from "./use-opening";

/** Today's puzzle of a list, that of an earlier day, or a game that already exists. */
export type GameSource = Puzzle | { gameId: string };

export function viewOf(board: Board): GameView {
  const { length, maxGuesses, hard, hints, separators } = board;
  return {
    ...board,
    rules: { language: board.list.language, length, maxGuesses, hard, hints, separators },
  };
}

/** Opens a game and keeps its board current. It is found once, and then followed by id. */
export function useBoard(source: GameSource) {
  const puzzle = "list" in source ? source : undefined;
  const opening = useOpening(puzzle);
  const gameId = "gameId" in source ? source.gameId : opening.gameId;
  const current = useQuery(
    trpc.game.get.queryOptions(gameId ? { gameId } : skipToken, { staleTime: 1000 }),
  );
  const { data: board, dataUpdatedAt: at } = current;
  const refresh = () => void current.refetch();

  const isToday = puzzle !== undefined && puzzle.day === undefined;
  const midnight = useMidnight(isToday && board ? { board, at } : undefined, opening.restart);
  useEffect(() => {
    if (isToday && board) lastDaily(board.list.id, board.kind === "fourDaily").set({ board, at });
  }, [isToday, board, at]);

  // A sign-in, here or on another device, may bring another game of this puzzle, which counts.
  const playerId = useQuery({ ...trpc.account.me.queryOptions(), enabled: false }).data?.playerId;
  const owner = useRef(playerId);
  const isSpare = board?.counts === false;
  const reopen = useEffectEvent(opening.reopen);
  useEffect(() => {
    if (isSpare || (owner.current && owner.current !== playerId)) reopen();
    owner.current = playerId;
  }, [isSpare, playerId]);

  // Signing in or out in another tab leaves this one with somebody else's game.
  const isGone = ["NOT_FOUND", "UNAUTHORIZED"].includes(failureOf(current.error).code ?? "");
  const restart = useEffectEvent(opening.restart);
  useEffect(() => {
    if (isGone) restart();
  }, [isGone]);

  return {
    ...opening,
    ...midnight,
    board,
    isToday,
    error: opening.error ?? current.error,
    refresh,
    restart: puzzle ? opening.restart : refresh,
  };
}
