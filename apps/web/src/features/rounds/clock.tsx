"use client";

import { useEffect, useEffectEvent } from "react";
import { useNow } from "../../ui/use-now";
import { useRoundText } from "./text";

const TICK_MS = 250;
const HURRY_SECONDS = 10;

interface ClockProps {
  /** It counts down to this or, with none, up from `since`. Both are the server's times. */
  until?: string | null;
  since?: string | null;
  /** How far the server's clock is ahead of this device's, which may be wrong. */
  skew: number;
  onTimeUp?(): void;
  className?: string;
}

export const skewOf = (serverNow: string, receivedAt: number) => Date.parse(serverNow) - receivedAt;

export function Clock({ until, since, skew, onTimeUp, className = "" }: ClockProps) {
  const text = useRoundText();
  const now = useNow(TICK_MS);
  const ms = until ? Date.parse(until) - (now + skew) : now + skew - Date.parse(since ?? "");
  const seconds = Math.max(0, until ? Math.ceil(ms / 1000) : Math.floor(ms / 1000));
  const isUp = Boolean(until) && seconds === 0;
  const timeUp = useEffectEvent(() => onTimeUp?.());
  useEffect(() => {
    if (isUp) timeUp();
  }, [isUp]);
  return (
    <span
      role="timer"
      aria-label={until ? text.timeLeft : text.timeTaken}
      className={`font-bold tabular-nums ${until && seconds <= HURRY_SECONDS ? "text-accent" : ""} ${className}`}
    >
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
