import { useEffect, useEffectEvent } from "react";
import { type Board, nextDailyAt } from "../../platform/boards";
import { useIsPast } from "../../ui/use-is-past";
import { isUnderWay } from "./use-opening";

/**
 * Takes a page for today's puzzle into the next day. An empty board moves on at once, a finished
 * one when its tab is picked up again, and one under way when the player asks for today's.
 */
export function useMidnight(seen: { board: Board; at: number } | undefined, onMoveOn: () => void) {
  const board = seen?.board;
  const isBehind = board?.day && board.day < board.today;
  const nextAt = !seen ? Number.POSITIVE_INFINITY : isBehind ? 0 : nextDailyAt(seen);
  const isPast = useIsPast(nextAt);

  const moveOn = useEffectEvent(onMoveOn);
  useEffect(() => {
    if (isPast && board?.status === "playing" && !isUnderWay(board)) moveOn();
  });

  const isOver = board?.status !== "playing";
  useEffect(() => {
    const stop = new AbortController();
    const moveOnIfPast = () => Date.now() >= nextAt && moveOn();
    if (isOver) document.addEventListener("visibilitychange", moveOnIfPast, stop);
    // The logo, the menu and the toolbar link to today's puzzle, and the router finds itself there.
    const followLink = ({ target }: Event) => {
      const link = target instanceof Element && target.closest("a");
      if (link && link.pathname === location.pathname) moveOnIfPast();
    };
    document.addEventListener("click", followLink, { capture: true, signal: stop.signal });
    return () => stop.abort();
  }, [isOver, nextAt]);

  return { nextAt, isPast };
}
