"use client";

import type { Row } from "@itsumoji/core/game";
import { isInKana, type LanguageId } from "@itsumoji/core/language";
import { type CSSProperties, type ReactNode, useState } from "react";
import { useSettings } from "../../platform/settings";
import { columnsOf } from "./separators";
import { OpenRow, ScoredRow } from "./tile";

interface BoardProps {
  language: LanguageId;
  length: number;
  /** What stands fixed after each tile of a phrase. */
  separators?: readonly string[] | undefined;
  /** How many rows to draw in all. */
  height: number;
  rows: readonly Row[];
  /** Rows to draw after the scored ones, such as the one being typed. Each needs a key. */
  openRows?: readonly ReactNode[];
  /** A scored word as it is shown, if a loanword is to be in katakana. */
  written?(word: string): string;
  onPress?(row: Row, position: number): void;
}

/** Draws rows and reports taps; it knows no rules. Put it in a `.board-frame` to fit it to a space. */
export function Board({
  language,
  length,
  separators,
  height,
  rows,
  openRows = [],
  written,
  onPress,
}: BoardProps) {
  const hasRomaji = useSettings().romaji && isInKana(language);
  const [rowsAtFirst] = useState(rows.length);
  const scored = rows.map((row, turn) => (
    <ScoredRow
      key={turn}
      row={row}
      language={language}
      written={written?.(row.word)}
      separators={separators}
      fresh={turn >= rowsAtFirst}
      onPress={onPress && ((position) => onPress(row, position))}
    />
  ));
  const drawn = [...scored, ...openRows].slice(0, height);
  while (drawn.length < height) {
    drawn.push(<OpenRow key={`empty-${drawn.length}`} {...{ length, language, separators }} />);
  }
  return (
    <div
      className="board"
      data-wide={hasRomaji || undefined}
      style={{ "--columns": columnsOf(length, separators), "--rows": height } as CSSProperties}
    >
      {drawn}
    </div>
  );
}
