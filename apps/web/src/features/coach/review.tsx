"use client";

import { useMemo } from "react";
import { answersOf, type GameView } from "../../platform/game-view";
import { dailyPath, practicePath } from "../../platform/modes";
import { Failed } from "../../ui/states";
import { BoardsReview } from "./boards-review";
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
  const answers = answersOf(game).map(({ word }) => word);
  const [answer] = answers;
  if (!words || !answer) return error ? <Failed error={error} retry={retry} /> : <Working />;
  const shared = {
    words,
    listName: name,
    rules: game.rules,
    guesses,
    helped: steps.map(({ turn }) => turn),
    children: game.day && (
      <Part title={text.others}>
        <Others game={game} />
      </Part>
    ),
  };
  if (!game.boards) return <GameReview {...shared} answer={answer} />;
  const path = (game.day ? dailyPath : practicePath)(game.list.id, true);
  return <BoardsReview {...shared} answers={answers} path={path} />;
}
