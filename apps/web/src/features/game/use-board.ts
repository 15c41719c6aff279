import { skipToken, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import {
  api,
  deviceTimeZone,
  failureOf,
  type Outputs,
  queryClient,
  trpc,
} from "../../platform/api";
import type { GameView } from "../../platform/game-view";
import { useSettings } from "../../platform/settings";

type Board = Outputs["game"]["get"];

/** Today's puzzle of a list, that of an earlier day, or a game that already exists. */
export type GameSource = { list: string } | { list: string; day: string } | { gameId: string };

export function viewOf(board: Board): GameView {
  const { length, maxGuesses, hard, hints } = board;
  return { ...board, rules: { language: board.list.language, length, maxGuesses, hard, hints } };
}

const boardKey = (gameId: string) => trpc.game.get.queryKey({ gameId });

/** Keeps the newer of two boards, since a refetch can be overtaken by a guess. */
function keepBoard(board: Board): void {
  queryClient.setQueryData(boardKey(board.id), (kept) =>
    kept && kept.rows.length > board.rows.length ? kept : board,
  );
}

/**
 * Opens a game and keeps its board current. It is started once and then followed by id, so that
 * midnight does not take away a board in play.
 */
export function useBoard(source: GameSource) {
  const { hard, hints } = useSettings();
  const [round, setRound] = useState(0);
  /** The day on the screen, once known. A change of rules must not move on to the next one. */
  const [pinned, setPinned] = useState<{ round: number; day: string }>();

  const started = useQuery({
    queryKey: ["game-start", source, hard, hints, round],
    queryFn:
      "list" in source
        ? async () => {
            const day = pinned?.round === round ? { day: pinned.day } : {};
            const board = await api.game.start.mutate({
              ...day,
              ...source,
              timeZone: deviceTimeZone(),
              hard,
              hints,
            });
            keepBoard(board);
            if (board.day) setPinned({ round, day: board.day });
            return board;
          }
        : skipToken,
    staleTime: "static",
    gcTime: 0,
    placeholderData: (previous) => previous,
  });

  const gameId = "gameId" in source ? source.gameId : started.data?.id;
  const current = useQuery(
    trpc.game.get.queryOptions(gameId ? { gameId } : skipToken, { staleTime: 1000 }),
  );
  const board = current.data;
  const restart = () => {
    setRound((count) => count + 1);
    if ("gameId" in source) void current.refetch();
  };

  // Signing in or out in another tab leaves this one with somebody else's game.
  const isGone =
    "list" in source && ["NOT_FOUND", "UNAUTHORIZED"].includes(failureOf(current.error).code ?? "");
  useEffect(() => {
    if (isGone) setRound((count) => count + 1);
  }, [isGone]);

  // A sign-in may merge two boards of this puzzle, of which the other may be the one that counts.
  const playerId = useQuery({ ...trpc.account.me.queryOptions(), enabled: false }).data?.playerId;
  const [owner, setOwner] = useState(playerId);
  if (playerId && playerId !== owner) {
    setOwner(playerId);
    if (owner) setRound(round + 1);
  }

  // The server says how long there is to go, so a wrong clock on the device does not matter.
  const next = started.data?.next;
  const nextAt = next ? started.dataUpdatedAt + Date.parse(next.at) - Date.parse(next.now) : 0;

  // A tab that is picked up on a later day moves on to it, unless a game is under way.
  const canMoveOn = nextAt > 0 && !(board?.status === "playing" && board.rows.length > 0);
  useEffect(() => {
    if (!canMoveOn) return;
    const moveOn = () => Date.now() >= nextAt && setRound((count) => count + 1);
    document.addEventListener("visibilitychange", moveOn);
    return () => document.removeEventListener("visibilitychange", moveOn);
  }, [canMoveOn, nextAt]);

  return {
    board,
    error: started.error ?? current.error,
    unfinishedDay: started.data?.unfinishedDay,
    nextAt,
    restart,
    refresh: () => void current.refetch(),
    update(scored: Board) {
      void queryClient.cancelQueries({ queryKey: boardKey(scored.id) }, { revert: false });
      keepBoard(scored);
    },
  };
}
