"use client";

import type { ReactNode } from "react";
import { isTemporary } from "../../platform/api";
import { BUILT_IN_SHAPES } from "../../platform/lists";
import type { LocalMode } from "../../platform/modes";
import { OfflinePractice } from "../../ui/offline-practice";
import { Empty, Failed, Loading } from "../../ui/states";
import { GamePlaceholder } from "./game-frame";
import { type LocalTable, useLocalGame } from "./local-game";
import { useGameText } from "./text";
import { Toolbar } from "./toolbar";
import { useReplacement } from "./use-replacement";

interface LocalGameLoaderProps {
  list: string;
  mode: LocalMode;
  /** How many answers to draw. */
  answers: number;
  children(table: LocalTable): ReactNode;
}

/** Loads a list's words, then resumes the stored game or begins one. */
export function LocalGameLoader({ list, mode, answers, children }: LocalGameLoaderProps) {
  const text = useGameText();
  const { table, list: summary, isTooSmall, error, retry } = useLocalGame(mode, list, answers);

  // A game that is begun is played to its end, and counts.
  const isBegun = table !== undefined && table.game.guesses.length > 0;
  const isReplaced = useReplacement(table && !isBegun ? summary?.replacedBy : null, `/${mode}`);

  if (table && !isReplaced) return children(table);
  return (
    <GamePlaceholder
      toolbar={
        <Toolbar
          list={summary ?? (BUILT_IN_SHAPES.has(list) ? { id: list } : undefined)}
          mode={mode}
        />
      }
    >
      {error ? (
        <Failed error={error} retry={retry}>
          {isTemporary(error) && <OfflinePractice except={list} />}
        </Failed>
      ) : isTooSmall ? (
        <Empty>{text.noWords}</Empty>
      ) : (
        <Loading />
      )}
    </GamePlaceholder>
  );
}
