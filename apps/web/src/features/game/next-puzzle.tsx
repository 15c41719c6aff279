"use client";

import { Button, ButtonLink } from "../../ui/button";
import { useNow } from "../../ui/use-now";
import { useGameText } from "./text";

interface NextPuzzleProps {
  /** The page on which to play meanwhile. */
  practice: string;
  /** When the next puzzle begins, by this device's clock. */
  at: number;
  onPlay(): void;
}

/** Counts down to the next daily, and then offers it. */
export function NextPuzzle({ practice, at, onPlay }: NextPuzzleProps) {
  const text = useGameText();
  const now = useNow(1000);

  const seconds = Math.ceil((at - now) / 1000);
  if (seconds <= 0)
    return (
      <Button variant="primary" onClick={onPlay}>
        {text.nextReady}
      </Button>
    );
  const clock = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) =>
    String(Math.floor(part)).padStart(2, "0"),
  );
  return (
    <div className="flex items-center justify-between gap-2 text-sm text-soft">
      <p>
        {text.nextIn}{" "}
        <span role="timer" className="font-bold text-base text-ink tabular-nums">
          {clock.join(":")}
        </span>
      </p>
      <ButtonLink small href={practice}>
        {text.practise}
      </ButtonLink>
    </div>
  );
}
