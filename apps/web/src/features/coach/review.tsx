"use client";

import { useMemo } from "react";
import type { GameView } from "../../platform/game-view";
import { Failed } from "../../ui/states";
import { GameReview, Part, Working } from "./game-review";
import { Others } from "./others";
import { useReviewText } from "./text";
import { useGameWords } from "./use-game-words";
import { useHelpGiven } from "./use-help";

/** The review of a game that was played here. */
export function Review({ game }: { game: GameView }) {
  const text = useReviewText();
  const { words, name, error, retry } = useGameWords(game);
  const { steps } = useHelpGiven(game);
  const guesses = useMemo(() => game.rows.map(({ word }) => word), [game.rows]);
  if (!words || !game.answer) return error ? <Failed error={error} retry={retry} /> : <Working />;
  return (
    <GameReview
      words={words}
      listName={name}
      rules={game.rules}
      guesses={guesses}
      answer={game.answer.word}
      helped={steps.map(({ turn }) => turn)}
    >
      {game.day && (
        <Part title={text.others}>
          <Others game={game} />
        </Part>
      )}
    </GameReview>
  );
}
