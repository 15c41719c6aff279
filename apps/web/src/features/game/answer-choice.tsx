"use client";

import { isWinning } from "@itsumoji/core/game";
import { Check, X } from "lucide-react";
import type { GameView } from "../../platform/game-view";
import { useGameText } from "./text";

interface AnswerChoiceProps {
  game: GameView;
  chosen: number;
  onChoose(board: number): void;
}

/** The words of four boards at a glance. The chosen one is explained below. */
export function AnswerChoice({ game, chosen, onChoose }: AnswerChoiceProps) {
  const text = useGameText();
  return (
    <div className="grid grid-cols-2 gap-1.5">
      {game.boards?.map(({ rows, answer }, i) => (
        <button
          key={i}
          type="button"
          aria-pressed={i === chosen}
          onClick={() => onChoose(i)}
          className="flex min-h-9 items-center gap-1.5 rounded-lg border-2 border-line bg-card px-2 text-left font-bold text-sm [overflow-wrap:anywhere] aria-pressed:border-accent"
        >
          {rows.some(isWinning) ? (
            <Check
              aria-hidden
              className="size-4 shrink-0 rounded-full bg-correct p-0.5 text-on-correct"
            />
          ) : (
            <X aria-label={text.missed} role="img" className="size-4 shrink-0 text-accent" />
          )}
          <span lang={game.rules.language} translate="no">
            {answer?.spellings[0] ?? answer?.word}
          </span>
        </button>
      ))}
    </div>
  );
}
