import { useEffect, useEffectEvent, useState } from "react";
import { api, deviceTimeZone, isTemporary, queryClient, trpc } from "../../platform/api";
import { type Board, keepBoard, lastDaily, nextDailyAt } from "../../platform/boards";
import { oneAtATime } from "../../platform/one-at-a-time";
import { sendGuessesFirst } from "../../platform/outbox";
import { unsentGuess } from "../../platform/outbox/guesses";
import { patiently, SLOW_MS } from "../../platform/patience";
import { useSettings } from "../../platform/settings";

/** A list's puzzle of today, or of an earlier day. */
export interface Puzzle {
  list: string;
  day?: string;
  boards?: 4;
}

interface Opened {
  gameId?: string;
  unfinishedDay?: string | null;
  heldZone?: string | null;
  /** The server is away, and the board is the one that this browser last saw. */
  isFromStorage?: boolean;
  error?: unknown;
}

/** Begun, if only by a guess that is still unsent, and not yet over. */
export const isUnderWay = (board: Board) =>
  board.status === "playing" && (board.rows.length > 0 || unsentGuess(board.id) !== undefined);

/** Finds the game of a puzzle, and keeps trying while the server is away. */
export function useOpening(puzzle: Puzzle | undefined) {
  const { hard, hints } = useSettings();
  const [opened, setOpened] = useState<Opened>({});
  const [round, setRound] = useState(0);

  /** A game under way keeps its date, so that midnight does not take it away. */
  const dayToOpen = useEffectEvent(() => {
    const { gameId } = opened;
    const board = gameId && queryClient.getQueryData(trpc.game.get.queryKey({ gameId }));
    return (board && isUnderWay(board) && board.day) || undefined;
  });

  const showStored = useEffectEvent(() => {
    const last =
      puzzle && !puzzle.day && !opened.gameId && lastDaily(puzzle.list, puzzle.boards === 4).get();
    if (!last || !(isUnderWay(last.board) || Date.now() < nextDailyAt(last))) return;
    keepBoard(last.board, last.at);
    setOpened({ gameId: last.board.id, isFromStorage: true });
  });

  const { list, day, boards } = puzzle ?? {};
  useEffect(() => {
    if (!list) return;
    const stop = new AbortController();
    const open = oneAtATime(async () => {
      const input = {
        list,
        day: day ?? dayToOpen(),
        boards,
        timeZone: deviceTimeZone(),
        hard,
        hints,
      };
      const timer = setTimeout(() => stop.signal.aborted || showStored(), SLOW_MS);
      try {
        await sendGuessesFirst();
        const board = await patiently((signal) => api.game.start.mutate(input, { signal }));
        if (stop.signal.aborted) return;
        // Meanwhile the player may have begun the stored board, which is then asked for by date.
        if (dayToOpen() && dayToOpen() !== board.day) return void open();
        keepBoard(board);
        setOpened({
          gameId: board.id,
          unfinishedDay: board.unfinishedDay,
          heldZone: board.heldZone,
        });
      } catch (error) {
        if (stop.signal.aborted) return;
        if (!isTemporary(error)) return setOpened({ error });
        setOpened((before) => ({ ...before, error }));
        showStored();
        throw error;
      } finally {
        clearTimeout(timer);
      }
    }, stop.signal);
    addEventListener("online", open, stop);
    void open();
    return () => stop.abort();
  }, [list, day, boards, hard, hints, round]);

  const reopen = () => setRound((count) => count + 1);
  return {
    ...opened,
    /** Asks again which game the puzzle has. */
    reopen,
    /** The same, but lets go of the board first, and so comes to today's. */
    restart() {
      setOpened({});
      reopen();
    },
  };
}
