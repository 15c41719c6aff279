"use client";

import type { WordInfo } from "@itsumoji/core/game";
import { type ReactNode, useEffect } from "react";
import { BUILT_IN_SHAPES } from "../../platform/lists";
import type { Mode } from "../../platform/modes";
import { Empty, Failed, Loading } from "../../ui/states";
import { GamePlaceholder } from "./game-frame";
import { drawAnswers, type LocalGame, type LocalTable, useLocalGame } from "./local-game";
import { useGameText } from "./text";
import { Toolbar } from "./toolbar";

interface LocalGameLoaderProps {
  list: string;
  mode: Mode;
  /** How many answers to draw, or the one to play. */
  answers: number | WordInfo;
  children(table: LocalTable, game: LocalGame): ReactNode;
}

/** Loads a list's words, then resumes the stored game or begins one. */
export function LocalGameLoader({ list, mode, answers, children }: LocalGameLoaderProps) {
  const text = useGameText();
  const isDrawn = typeof answers === "number";
  const { table, error, retry } = useLocalGame(isDrawn ? mode : "set-word", list);
  const saved =
    isDrawn || table?.saved?.answers[0]?.word === answers.word ? table?.saved : undefined;
  const isTooSmall = table && isDrawn && table.answers.length < Math.max(answers, 1);

  useEffect(() => {
    if (table && !saved && !isTooSmall)
      table.begin(isDrawn ? drawAnswers(table.answers, answers) : [answers]);
  });

  if (table && saved) return children(table, saved);
  return (
    <GamePlaceholder
      toolbar={
        <Toolbar
          list={table?.list ?? (BUILT_IN_SHAPES.has(list) ? { id: list } : undefined)}
          mode={mode}
        />
      }
    >
      {error ? (
        <Failed error={error} retry={retry} />
      ) : isTooSmall ? (
        <Empty>{text.noWords}</Empty>
      ) : (
        <Loading />
      )}
    </GamePlaceholder>
  );
}
