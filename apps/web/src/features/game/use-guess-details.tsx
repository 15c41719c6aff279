"use client";

import type { Row } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import { useState } from "react";
import type { GameView } from "../../platform/game-view";
import { useMarkText } from "../../ui/board/mark-text";
import { Tile } from "../../ui/board/tile";
import { Dialog } from "../../ui/dialog";
import { useGameExtras } from "./extras";

/** What a tap on a scored tile opens: its hint explained, and the word's meaning. */
export function useGuessDetails(language: LanguageId, list: GameView["list"] | undefined) {
  const { WordCard } = useGameExtras();
  const text = useMarkText();
  const [tapped, setTapped] = useState<{ row: Row; position: number }>();
  const open = (row: Row, position: number) => setTapped({ row, position });
  if (!tapped) return { open, dialog: null };

  const { row, position } = tapped;
  const [letter, mark, hint] = [
    row.word.charAt(position),
    row.marks[position],
    row.hints?.[position],
  ];
  const dialog = (
    <Dialog
      title={
        <span lang={language} translate="no">
          {row.word}
        </span>
      }
      onClose={() => setTapped(undefined)}
    >
      <div className="flex items-center gap-3 text-sm [--tile:2.75rem]">
        <span aria-hidden>
          <Tile sample letter={letter} language={language} mark={mark} hint={hint} />
        </span>
        <div>
          <p className="font-bold">
            {text.tile(letter.toUpperCase(), text.verdict(row, position))}
          </p>
          {hint && <p>{text.explain(letter, hint)}</p>}
        </div>
      </div>
      {WordCard && list && <WordCard word={row.word} language={language} list={list} />}
    </Dialog>
  );
  return { open, dialog };
}
