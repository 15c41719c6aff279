"use client";

import { FOUR_BOARDS, replayBoards, type WordInfo } from "@itsumoji/core/game";
import type { GameView } from "../../platform/game-view";
import { queuePractice } from "../../platform/practice-queue";
import { defineText } from "../../platform/text";
import { Button } from "../../ui/button";
import { GameScreen } from "./game-screen";
import type { LocalTable } from "./local-game";
import { LocalGameLoader } from "./local-game-loader";
import { useGameText } from "./text";
import { useGuessEntry } from "./use-guess-entry";

const useReplacedText = defineText({
  en: "Your word was taken out of the list, so this is a new one.",
  ja: "遊んでいたことばが出題停止になったため、別の問題に替えました。",
});

type Kind = "practice" | "four";

/** Unlimited games on one board or four, scored in the browser and uploaded when they end. */
export function PracticeGame({ list, kind = "practice" }: { list: string; kind?: Kind }) {
  return (
    <LocalGameLoader list={list} mode={kind} answers={kind === "four" ? FOUR_BOARDS.boards : 1}>
      {(table) => {
        const [answer] = table.game.answers;
        return answer && <Playing key={table.game.id} table={table} kind={kind} answer={answer} />;
      }}
    </LocalGameLoader>
  );
}

interface PlayingProps {
  table: LocalTable;
  kind: Kind;
  /** Of the first board. */
  answer: WordInfo;
}

function Playing({ table, kind, answer }: PlayingProps) {
  const text = useGameText();
  const replaced = useReplacedText();
  const { list, rules, game } = table;
  const { help = [] } = game;
  const words = game.answers.map(({ word }) => word);

  const viewAfter = (guesses: string[]): GameView => {
    const { boards, rows, status } = replayBoards(rules, words, guesses);
    const shown = boards.map(({ rows }, i) => ({
      rows,
      answer: status === "playing" ? undefined : game.answers[i],
    }));
    return {
      id: game.id,
      kind,
      assisted: game.assisted,
      list,
      rules,
      rows,
      status,
      ...(kind === "four" ? { boards: shown } : shown[0]),
      practice: {
        answer,
        help,
        takeHelp: (taken) => table.change({ assisted: true, help: [...help, taken] }),
      },
    };
  };
  const view = viewAfter(game.guesses);

  const entry = useGuessEntry(rules, list.id, (typed) => {
    const { word, refusal } = table.read(typed, view.rows);
    if (refusal) return refusal;
    const guesses = [...game.guesses, word];
    if (viewAfter(guesses).status !== "playing") {
      queuePractice({
        id: game.id,
        list: list.id,
        version: list.version,
        answer: answer.word,
        ...(kind === "four" && { otherAnswers: words.slice(1) }),
        guesses,
        hard: rules.hard,
        hints: rules.hints,
        assisted: game.assisted,
        finishedAt: new Date().toISOString(),
      });
    }
    table.change({ guesses });
    return undefined;
  });

  return (
    <GameScreen
      shape={rules}
      mode={kind}
      game={view}
      entry={entry}
      notice={game.replaces && game.guesses.length === 0 && replaced}
      next={
        <Button variant="primary" onClick={table.discard}>
          {kind === "four" ? text.playAgain : text.again}
        </Button>
      }
    />
  );
}
