"use client";

import { gameStatus, puzzleShape, readGuess, replay, type WordInfo } from "@itsumoji/core/game";
import { givesHints } from "@itsumoji/core/language";
import { ratingOfGame } from "@itsumoji/core/learning";
import { separatorsOf } from "@itsumoji/core/phrase";
import { useMemo, useState } from "react";
import type { RecallProps } from "../../platform/recall";
import { useSettings } from "../../platform/settings";
import { stored, useStored } from "../../platform/storage";
import { defineText } from "../../platform/text";
import { Board } from "../../ui/board/board";
import { useMarkText } from "../../ui/board/mark-text";
import { Button } from "../../ui/button";
import { DraftRow } from "./draft-row";
import { Ending } from "./ending";
import { GameFrame } from "./game-frame";
import { useGameText } from "./text";
import { useAnnouncement } from "./use-announcement";
import { useGuessEntry } from "./use-guess-entry";

const useText = defineText({
  en: {
    hint: "First letter",
    initial: (letter: string) => `It begins with ${letter.toUpperCase()}.`,
    giveUp: "Show the word",
    ends: {
      good: "You remembered it!",
      hard: "You got there.",
      again: "Here it is, for tomorrow.",
    },
  },
  ja: {
    hint: "最初の文字",
    initial: (letter) => `「${letter.toUpperCase()}」で始まります。`,
    giveUp: "答えを見る",
    ends: { good: "覚えていました！", hard: "思い出せました。", again: "明日もう一度復習します。" },
  },
});

/** A game under way. It is removed as it ends, so a card never opens on an old result. */
interface Begun {
  answers: Pick<WordInfo, "word">[];
  reps?: number;
  guesses: string[];
  assisted: boolean;
}

/** Two tries tell what is remembered, and the marks of two more may bring it back. */
const MAX_GUESSES = 4;

/** Plays a word from its clue. Any letters are a guess, so that a near miss gets its marks. */
export function RecallGame({ card, toolbar, clue, onEnd, result }: RecallProps) {
  const { word: answer, language, listId, reps } = card;
  const [text, gameText, marks, settings] = [
    useText(),
    useGameText(),
    useMarkText(),
    useSettings(),
  ];
  const rules = {
    ...puzzleShape({ language, length: "any", maxGuesses: MAX_GUESSES }, answer.length),
    separators: separatorsOf(card),
    hard: false,
    hints: settings.hints && givesHints(language),
  };
  const store = useMemo(
    () => stored<Begun>(`set-word.${listId}`, (it) => it.guesses.every((word) => word.length > 0)),
    [listId],
  );
  const saved = useStored(store);
  const isResumed =
    saved?.answers?.[0]?.word === answer &&
    (saved.reps ?? reps) === reps &&
    gameStatus(rules, replay(rules, answer, saved.guesses)) === "playing";
  const [ended, setEnded] = useState<Begun & { rating: keyof typeof text.ends }>();
  const game =
    ended ??
    (isResumed ? saved : { answers: [{ word: answer }], reps, guesses: [], assisted: false });
  const rows = replay(rules, answer, game.guesses);

  function end(guesses: string[]) {
    const won = guesses.includes(answer);
    const rating = ratingOfGame({ won, guesses: guesses.length, assisted: game.assisted });
    setEnded({ ...game, guesses, rating });
    onEnd(rating);
    store.set(undefined);
  }

  const entry = useGuessEntry(rules, listId, (typed) => {
    const isAnswer = (word: string) => word === answer;
    const { word, refusal } = readGuess(rules, rows, typed, () => true, isAnswer, settings);
    if (refusal) return refusal;
    const guesses = [...game.guesses, word];
    if (gameStatus(rules, replay(rules, answer, guesses)) !== "playing") end(guesses);
    else store.set({ ...game, guesses });
    return undefined;
  });
  const announcement = useAnnouncement(answer, rows.length, () =>
    gameText.scored(rows.length, rows.slice(-1).map(marks.row).join("")),
  );

  const asking = (
    <div className="mb-1.5 flex shrink-0 flex-col items-center px-2 text-center">
      {clue}
      <p className="flex items-center gap-2 text-sm" role="status">
        {game.assisted ? (
          text.initial(answer.charAt(0))
        ) : (
          <Button
            small
            variant="quiet"
            className="underline"
            onClick={() => store.set({ ...game, assisted: true })}
          >
            {text.hint}
          </Button>
        )}
        <Button small variant="quiet" className="underline" onClick={() => end(game.guesses)}>
          {text.giveUp}
        </Button>
      </p>
    </div>
  );
  return (
    <GameFrame
      toolbar={toolbar}
      above={!ended && asking}
      entry={entry}
      rows={rows}
      messagesOnTop={rows.length >= MAX_GUESSES / 2}
      announcement={announcement}
      result={ended && <Ending headline={text.ends[ended.rating]}>{result}</Ending>}
    >
      <section
        aria-label={gameText.board}
        aria-busy={false}
        className={ended ? "board-flow mb-2" : "board-frame min-h-0 grow basis-0"}
      >
        <Board
          {...rules}
          height={ended ? rows.length : MAX_GUESSES}
          rows={rows}
          openRows={ended ? [] : [<DraftRow key="draft" entry={entry} rows={rows} />]}
        />
      </section>
    </GameFrame>
  );
}
