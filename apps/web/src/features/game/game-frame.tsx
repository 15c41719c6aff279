"use client";

import { knownLetters, type Row } from "@itsumoji/core/game";
import type { ReactNode } from "react";
import { Keyboard } from "../../ui/typing/keyboard";
import { useGameText } from "./text";
import type { GuessEntry } from "./use-guess-entry";
import { usePlaces } from "./use-places";

/** A board of more rows than this is short of height on a phone. */
const ROOMY_ROWS = 8;

interface GameFrameProps {
  toolbar: ReactNode;
  entry: GuessEntry;
  /** The rows whose marks the keys show. */
  rows: readonly Row[];
  /** How many rows the board must fit. */
  height?: number;
  /** Stands over the board, where no message covers it. */
  above?: ReactNode;
  /** Shown while there is no refusal to show. */
  notice?: ReactNode;
  /** Puts messages at the top of the board, clear of a row being typed near its foot. */
  messagesOnTop?: boolean;
  /** What a screen reader says of the newest guess. */
  announcement?: string;
  /** Said after it, once a lost game shows its answer. */
  answer?: string;
  /** Takes the place of the keys once the game is over. */
  result?: ReactNode;
  children: ReactNode;
}

/** Toolbar, board and keys, which together fill the screen with no scrolling. */
export function GameFrame(props: GameFrameProps) {
  const { entry, result } = props;
  const text = useGameText();
  const known = knownLetters(props.rows);
  const places = usePlaces(entry.shape, props.rows);
  const message = entry.message ?? (props.notice || entry.readAs(props.rows.at(-1)?.word));
  return (
    <main
      className="game-frame"
      data-playing={result ? undefined : ""}
      data-tall={(props.height ?? 0) > ROOMY_ROWS ? "" : undefined}
    >
      <div className="[grid-area:toolbar]">{props.toolbar}</div>
      <div className="my-1.5 flex min-h-0 flex-col [grid-area:board]">
        {props.above}
        <div className={`relative flex min-h-0 grow flex-col ${result ? "" : "basis-0"}`}>
          {props.children}
          <div
            role="alert"
            className={`pointer-events-none absolute inset-x-2 z-20 flex justify-center ${props.messagesOnTop ? "top-1" : "bottom-1"}`}
          >
            {message && (
              // A new element for each refusal, so that a screen reader says the same one again.
              <p
                key={entry.refusals}
                className="pointer-events-auto flex flex-wrap items-center justify-center gap-x-3 gap-y-1 rounded-lg border border-accent bg-card px-3 py-2 text-center font-medium text-sm shadow-lg"
              >
                {message}
              </p>
            )}
          </div>
        </div>
      </div>
      <p className="sr-only" role="status">
        {props.announcement}
        {props.announcement && props.answer && `. ${text.wordWas(props.answer)}`}
      </p>
      <div className={`flex min-h-0 flex-col [grid-area:keys] ${result ? "" : "justify-center"}`}>
        {result || (
          <Keyboard draft={entry.draft} known={known} places={places} onSubmit={entry.submit} />
        )}
      </div>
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
