"use client";

import type { Row } from "@itsumoji/core/game";
import { asWritten, type LanguageId, languages } from "@itsumoji/core/language";
import { skipToken, useQueries } from "@tanstack/react-query";
import { useState } from "react";
import { trpc } from "../../platform/api";
import type { GameView } from "../../platform/game-view";
import { useMarkText } from "../../ui/board/mark-text";
import { Tile } from "../../ui/board/tile";
import { Dialog } from "../../ui/dialog";
import { useGameExtras } from "./extras";

/** Gives a guess with katakana where its own spelling has them. The answer plays no part. */
function useWritten(
  language: LanguageId,
  list: GameView["list"] | undefined,
  rows: readonly Row[],
) {
  const words = languages[language].hasSpellings ? [...new Set(rows.map(({ word }) => word))] : [];
  const found = useQueries({
    queries: words.map((word) =>
      trpc.words.lookUp.queryOptions(
        list ? { list: list.id, version: list.version, words: [word] } : skipToken,
        { staleTime: "static" },
      ),
    ),
  });
  return (word: string) => asWritten(word, found[words.indexOf(word)]?.data?.[0]?.spellings[0]);
}

/** How scored rows are written, and what a tap on a tile opens: its hint, and the word's meaning. */
export function useGuessDetails(
  language: LanguageId,
  list: GameView["list"] | undefined,
  rows: readonly Row[],
) {
  const written = useWritten(language, list, rows);
  const { WordCard } = useGameExtras();
  const text = useMarkText();
  const [tapped, setTapped] = useState<{ row: Row; position: number }>();
  const onPress = (row: Row, position: number) => setTapped({ row, position });
  /** For the `Board`. */
  const board = { written, onPress };
  if (!tapped) return { board, dialog: null };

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
          {written(row.word)}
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
  return { board, dialog };
}
