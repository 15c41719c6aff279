"use client";

import { isWinning, type Row } from "@itsumoji/core/game";
import { Check } from "lucide-react";
import { useState } from "react";
import type { ListShape } from "../../platform/lists";
import { useScript } from "../../ui/board/script";
import { useGameText } from "./text";

type Boards = readonly (readonly Row[])[];

/** Which board is large. A solved one stays so only while the player has just asked for it. */
export function useShownBoard(boards: Boards, turns: number) {
  const [choice, choose] = useState({ board: 0, turns: -1 });
  const unsolved = boards.findIndex((rows) => !rows.some(isWinning));
  const stays = choice.turns === turns || !boards[choice.board]?.some(isWinning);
  const last = boards.findIndex((rows) => rows.length === turns);
  const shown = stays ? choice.board : unsolved >= 0 ? unsolved : last;
  return { shown, show: (board: number) => choose({ board, turns }) };
}

interface BoardPickerProps extends ReturnType<typeof useShownBoard> {
  shape: ListShape;
  height: number;
  boards: Boards;
}

/** Thirty-six rows do not fit a phone, so all four boards are shown small, beside the chosen one. */
export function BoardPicker({ shape, height, boards, shown, show }: BoardPickerProps) {
  const text = useGameText();
  const script = useScript();
  return (
    <div className="grid min-h-0 grid-cols-2 grid-rows-2 gap-1">
      {boards.map((rows, i) => (
        <button
          key={i}
          type="button"
          aria-pressed={i === shown}
          aria-label={rows.some(isWinning) ? text.fourSolved(i + 1) : text.fourBoard(i + 1)}
          onClick={() => show(i)}
          className="relative grid min-h-0 rounded-lg border-2 border-line bg-card p-0.5 aria-pressed:border-accent"
        >
          <span
            aria-hidden
            lang={shape.language}
            translate="no"
            className="small-board"
            style={{ gridTemplate: `repeat(${height}, 1fr) / repeat(${shape.length}, 1fr)` }}
          >
            {rows.flatMap(({ word, marks }, turn) =>
              marks.map((mark, at) => (
                <span
                  key={`${turn}-${at}`}
                  data-look={mark}
                  data-letter={script(word.charAt(at))}
                />
              )),
            )}
          </span>
          <span
            aria-hidden
            hidden={rows.length === height}
            className={`absolute -right-0.5 -bottom-0.5 grid size-4 place-items-center rounded-tl-md rounded-br-lg font-bold text-[0.625rem] ${rows.some(isWinning) ? "bg-correct text-on-correct" : "bg-wash text-soft"}`}
          >
            {rows.some(isWinning) ? <Check className="size-3" /> : i + 1}
          </span>
        </button>
      ))}
    </div>
  );
}
