"use client";

import { knownLetters, type Row } from "@itsumoji/core/game";
import type { ReactNode } from "react";
import { Keyboard } from "../../ui/typing/keyboard";
import type { GuessEntry } from "./use-guess-entry";

interface GameFrameProps {
  toolbar: ReactNode;
  entry: GuessEntry;
  /** The rows whose marks the keys show. */
  rows: readonly Row[];
  /** Shown while there is no refusal to show. */
  notice?: ReactNode;
  /** Puts messages at the top of the board, clear of a row being typed near its foot. */
  messagesOnTop?: boolean;
  /** What a screen reader says of the newest guess. */
  announcement?: string;
  /** Takes the place of the keys once the game is over. */
  result?: ReactNode;
  children: ReactNode;
}

/** Toolbar, board and keys, which together fill the screen with no scrolling. */
export function GameFrame(props: GameFrameProps) {
  const { entry, result } = props;
  const known = knownLetters(props.rows);
  const message = entry.message ?? props.notice;
  return (
    <main
      className={`mx-auto flex w-full max-w-lg flex-col px-1.5 pb-1.5 ${result ? "" : "h-[calc(100dvh-2.75rem)] max-h-200 min-h-120"}`}
    >
      {props.toolbar}
      <div className={`relative my-1.5 flex min-h-0 flex-col ${result ? "" : "grow basis-0"}`}>
        {props.children}
        <div
          role="alert"
          className={`pointer-events-none absolute inset-x-2 z-20 flex justify-center ${props.messagesOnTop ? "top-1" : "bottom-1"}`}
        >
          {message && (
            <p className="pointer-events-auto flex flex-wrap items-center justify-center gap-x-3 gap-y-1 rounded-lg border border-accent bg-card px-3 py-2 text-center font-medium text-sm shadow-lg">
              {message}
            </p>
          )}
        </div>
      </div>
      <p className="sr-only" role="status">
        {props.announcement}
      </p>
      {result || <Keyboard draft={entry.draft} known={known} onSubmit={entry.submit} />}
    </main>
  );
}

/** Stands in for a game that is loading or could not be loaded. */
export function GamePlaceholder({
  toolbar,
  children,
}: {
  toolbar: ReactNode;
  children: ReactNode;
}) {
  return (
    <main className="mx-auto w-full max-w-lg px-1.5">
      {toolbar}
      {children}
    </main>
  );
}
