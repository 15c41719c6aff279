"use client";

import { type Rules, readGuess } from "@itsumoji/core/game";
import { skipToken, useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import type { GameView } from "../../platform/game-view";
import { puzzleWordsOptions } from "../../platform/puzzle-words";
import { useSettings } from "../../platform/settings";
import { stored, useStored } from "../../platform/storage";
import { defineText } from "../../platform/text";
import { Button } from "../../ui/button";
import { Ending } from "./ending";
import { useGuessEntry } from "./use-guess-entry";

const EXTRA_GUESSES = 6;
const GAMES_KEPT = 10;

const useText = defineText({
  en: {
    title: "Out of guesses",
    lead: `This game counts as lost, but you can have ${EXTRA_GUESSES} more guesses before you look.`,
    keepGoing: "Keep going",
    show: "Show the answer",
    left: (count: number) => `Extra guesses left: ${count}`,
  },
  ja: {
    title: "回数を使い切りました",
    lead: `成績は不正解になりますが、答えを見る前に、あと${EXTRA_GUESSES}回まで続けられます。`,
    keepGoing: "延長して続ける",
    show: "答えを見る",
    left: (count) => `延長：あと${count}回`,
  },
});

/** Guesses after a loss, which only this browser keeps and which count for nothing. */
interface Extra {
  id: string;
  stage: "offered" | "playing" | "over";
  guesses: string[];
}

const extras = stored<Extra[]>("overtime", (all) =>
  all.every(({ guesses }) => guesses.every((word) => typeof word === "string")),
);

function keep(extra: Extra): void {
  const others = (extras.get() ?? []).filter(({ id }) => id !== extra.id);
  extras.set([...others, extra].slice(-GAMES_KEPT));
}

interface OvertimeGame extends Pick<GameView, "id" | "list" | "status"> {
  readonly turns: number;
  /** The game's own answers, which are words whatever the list holds. */
  readonly answers?: readonly string[];
  /** Whether these further guesses finish the game. */
  isSolvedBy(guesses: readonly string[]): boolean;
}

/**
 * Lets a player go on after the last guess, before the answer is shown. It is offered only in a
 * browser that saw the last turn, so an old game opens on its answer.
 */
export function useOvertime(shape: Omit<Rules, "hard" | "hints">, game: OvertimeGame | undefined) {
  const settings = useSettings();
  const kept = useStored(extras)?.find(({ id }) => id === game?.id);
  const isLastTurn = game?.status === "playing" && game.turns === shape.maxGuesses - 1;
  const prepare = useEffectEvent(
    () => game && !kept && keep({ id: game.id, stage: "offered", guesses: [] }),
  );
  useEffect(() => {
    if (isLastTurn) prepare();
  }, [isLastTurn]);

  // A round's deadline can end a game that has guesses to spare.
  const extra = game?.status === "lost" && game.turns >= shape.maxGuesses ? kept : undefined;
  const guesses = extra?.guesses ?? [];
  const isSolved = guesses.length > 0 && game?.isSolvedBy(guesses) === true;
  const isSpent = isSolved || guesses.length >= EXTRA_GUESSES;
  const stage = !extra || isSpent ? "over" : extra.stage;

  const { data: words } = useQuery({
    ...puzzleWordsOptions(game?.list.id ?? "", game?.list.version, shape.length),
    ...(stage === "over" && { queryFn: skipToken }),
  });
  const entry = useGuessEntry(shape, game?.list.id, (typed) => {
    const isWord = (word: string) =>
      Boolean(words?.guesses.includes(word) || game?.answers?.includes(word));
    // Nothing is at stake, so any letters will do until the list's words have come.
    const isAllowed = (word: string) => !words || words.anyLetters || isWord(word);
    const rules = { ...shape, hard: false, hints: false };
    const { word, refusal } = readGuess(rules, [], typed, isAllowed, isWord, settings);
    if (extra && !refusal) keep({ ...extra, guesses: [...guesses, word] });
    return refusal;
  });

  return {
    stage,
    guesses,
    isSolved,
    entry,
    moveTo: (next: Extra["stage"]) => extra && keep({ ...extra, stage: next }),
  };
}

export type Overtime = ReturnType<typeof useOvertime>;

/** Stands where the result will, until the player has chosen. */
export function OvertimeOffer({
  overtime,
  children,
}: {
  overtime: Overtime;
  children?: ReactNode;
}) {
  const text = useText();
  return (
    <Ending headline={text.title}>
      <p className="text-sm text-soft">{text.lead}</p>
      <div className="grid grid-cols-2 gap-2">
        <Button variant="primary" onClick={() => overtime.moveTo("playing")}>
          {text.keepGoing}
        </Button>
        <Button onClick={() => overtime.moveTo("over")}>{text.show}</Button>
      </div>
      {children}
    </Ending>
  );
}

/** Above the board while the extra guesses are played. */
export function OvertimeBar({ overtime }: { overtime: Overtime }) {
  const text = useText();
  if (overtime.stage !== "playing") return null;
  return (
    <p className="mb-1 flex justify-center gap-3 text-sm">
      {text.left(EXTRA_GUESSES - overtime.guesses.length)}
      <button type="button" className="link" onClick={() => overtime.moveTo("over")}>
        {text.show}
      </button>
    </p>
  );
}
