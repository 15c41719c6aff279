"use client";

import { gameStatus, replay, type WordInfo } from "@itsumoji/core/game";
import type { GameView } from "../../platform/game-view";
import { queuePractice } from "../../platform/practice-queue";
import { defineText } from "../../platform/text";
import { Button } from "../../ui/button";
import { GameScreen } from "./game-screen";
import type { LocalGame, LocalTable } from "./local-game";
import { LocalGameLoader } from "./local-game-loader";
import { useGameText } from "./text";
import { useGuessEntry } from "./use-guess-entry";

const useReplacedText = defineText({
  en: "Your word was taken out of the list, so this is a new one.",
  ja: "遊んでいたことばが出題停止になったため、別の問題に替えました。",
});

/** Unlimited games, scored in the browser and uploaded when they end. */
export function PracticeGame({ list }: { list: string }) {
  return (
    <LocalGameLoader list={list} mode="practice" answers={1}>
      {(table, game) => {
        const [answer] = game.answers;
        return answer && <Playing key={game.id} table={table} game={game} answer={answer} />;
      }}
    </LocalGameLoader>
  );
}

interface PlayingProps {
  table: LocalTable;
  game: LocalGame;
  answer: WordInfo;
}

function Playing({ table, game, answer }: PlayingProps) {
  const text = useGameText();
  const replaced = useReplacedText();
  const { list, rules } = table;
  const { help = [] } = game;

  const viewAfter = (guesses: string[]): GameView => {
    const rows = replay(rules, answer.word, guesses);
    const status = gameStatus(rules, rows);
    return {
      id: game.id,
      kind: "practice",
      assisted: game.assisted,
      list,
      rules,
      rows,
      status,
      answer: status === "playing" ? undefined : answer,
      practice: {
        answer,
        help,
        takeHelp: (taken) => table.change({ assisted: true, help: [...help, taken] }),
      },
    };
  };
  const view = viewAfter(game.guesses);

  const finish = (ended: GameView) => {
    queuePractice({
      id: game.id,
      list: list.id,
      version: list.version,
      answer: answer.word,
      guesses: ended.rows.map((row) => row.word),
      hard: rules.hard,
      hints: rules.hints,
      assisted: game.assisted,
      finishedAt: new Date().toISOString(),
    });
  };

  const entry = useGuessEntry(rules, list.id, (typed) => {
    const { word, refusal } = table.read(typed, view.rows);
    if (refusal) return refusal;
    const guesses = [...game.guesses, word];
    const after = viewAfter(guesses);
    if (after.status !== "playing") finish(after);
    table.change({ guesses });
    return undefined;
  });

  return (
    <GameScreen
      shape={rules}
      mode="practice"
      game={view}
      entry={entry}
      notice={game.replaces && game.guesses.length === 0 && replaced}
      next={
        <Button variant="primary" onClick={table.discard}>
          {text.again}
        </Button>
      }
    />
  );
}
