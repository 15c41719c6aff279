"use client";

import { type Row, replayBoards, type WordInfo } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import type { BoardsTurn } from "@itsumoji/core/review";
import { type CSSProperties, useMemo } from "react";
import { MODES } from "../../platform/modes";
import { useSettings } from "../../platform/settings";
import { sharedLink } from "../../platform/shared-link";
import { defineText, grouped } from "../../platform/text";
import { ScoredRow } from "../../ui/board/tile";
import { useFrameCount } from "../../ui/frames";
import { useProductName } from "../../ui/page";
import { ShareButton } from "../../ui/share-button";
import { Failed } from "../../ui/states";
import { Gloss, TileWord, useMeanings } from "../../ui/word-list";
import { scopeOf } from "../../workers/solver-words";
import type { ReviewProps } from "./game-review";
import { NamedWord } from "./named-word";
import { ReviewSummary } from "./review-summary";
import { useReviewText } from "./text";
import { Scores } from "./turn-card";
import { useSolver } from "./use-game-words";

const useText = defineText({
  en: {
    guesses: "Guesses",
    board: (board: number) => `Board ${board}`,
    narrowed: (before: number, after: number) => `${grouped(before)} → ${grouped(after)}`,
    proved: "A best guess: no other word does better here.",
    asGood: "As good as the solver’s choice.",
    howSkill:
      "Skill compares your guess with the solver’s choice for all the boards together, knowing only what you knew. 100 is as good, and 0 wastes the turn. Late in a game that choice is proved, and earlier it is an estimate.",
  },
  ja: {
    guesses: "回数",
    board: (board) => `盤面${board}`,
    narrowed: (before, after) => `${grouped(before)}語 → ${grouped(after)}語`,
    proved: "最善手です。これより良い一手はありません。",
    asGood: "ソルバーの一手と互角です。",
    howSkill:
      "実力は、あなたの回答を、すべての盤面を考えに入れたソルバーの一手と比べた点数です。互角なら100、1回分を無駄にすると0です。ソルバーの一手は、終盤では最善と証明され、序盤では見積もりによります。",
  },
});

interface TurnProps {
  word: string;
  /** Counts from 1. */
  number: number;
  /** This guess on each board. A board that was solved earlier has none. */
  rows: readonly (Row | undefined)[];
  /** Absent while the solver works. */
  turn: BoardsTurn | undefined;
  helped: boolean;
  language: LanguageId;
  meaningOf(word: string): WordInfo | undefined;
}

function Turn({ word, number, rows, turn, helped, language, meaningOf }: TurnProps) {
  const [text, own] = [useReviewText(), useText()];
  const named = (part: "choice" | "best", label: string, it: string) => (
    <NamedWord part={part} label={label} word={it} info={meaningOf(it)} language={language} />
  );
  const hasRarer = turn?.best !== turn?.choice;
  const left = (board: number) => {
    const [before = 0, after = 0] = [turn?.before[board], turn?.after[board]];
    return !turn ? (
      "…"
    ) : after === 0 ? (
      <b className="text-ink">{text.solved}</b>
    ) : (
      own.narrowed(before, after)
    );
  };
  return (
    <li
      data-turn={number}
      data-skill={turn?.skill}
      className="flex flex-col gap-2.5 rounded-xl border bg-card p-3"
    >
      <div className="flex flex-col gap-x-8 gap-y-2 sm:flex-row">
        <div className="min-w-0 flex-1">
          <h3 className="flex flex-wrap items-baseline gap-x-2 font-bold text-sm">
            {text.turn(number)}
            <span className="text-lg">
              <TileWord word={word} language={language} />
            </span>
            {helped && <span className="badge font-normal">{text.helped}</span>}
          </h3>
          <Gloss links info={meaningOf(word)} language={language} />
        </div>
        <Scores turn={turn} className="flex flex-1 gap-4" />
      </div>
      <ul className="grid grid-cols-2 gap-x-3.5 gap-y-1.5">
        {rows.map(
          (row, board) =>
            row && (
              <li key={board} className="flex flex-col gap-0.5">
                <p className="flex flex-wrap gap-x-1.5 text-soft text-xs tabular-nums">
                  {own.board(board + 1)} <span>{left(board)}</span>
                </p>
                <ScoredRow sample row={row} language={language} />
              </li>
            ),
        )}
      </ul>
      <div className="flex flex-col gap-1 border-t pt-2 text-sm">
        {!turn && <p>{text.working}</p>}
        {turn?.skill === 100 && <p>{turn.proved ? own.proved : own.asGood}</p>}
        {turn && turn.skill < 100 && (
          <>
            {turn.choice !== word &&
              named(
                "choice",
                hasRarer ? text.familiar : turn.proved ? text.best : text.choice,
                turn.choice,
              )}
            {hasRarer && named("best", text.rarer, turn.best)}
          </>
        )}
      </div>
    </li>
  );
}

interface BoardsReviewProps extends ReviewProps {
  answers: readonly string[];
  /** Where a shared review leads. */
  path: string;
}

/** A finished game of several boards, guess by guess. */
export function BoardsReview(props: BoardsReviewProps) {
  const { words, listName, rules, guesses, answers, helped = [] } = props;
  const [text, own] = [useReviewText(), useText()];
  const title = [useProductName(), listName, MODES.four.names[useSettings().locale]];
  const { boards, status } = useMemo(
    () => replayBoards(rules, answers, guesses),
    [rules, answers, guesses],
  );
  const query = useSolver(words, ["boards-review", rules, guesses, answers], (solver) =>
    solver.reviewBoards(rules, guesses, answers),
  );
  const review = query.data;
  const drawn = useFrameCount(guesses.length);
  const meaningOf = useMeanings(words, [
    ...guesses,
    ...(review?.turns.flatMap(({ choice, best }) => [choice, best]) ?? []),
  ]);
  if (query.error) return <Failed error={query.error} retry={query.refetch} />;

  const scope = scopeOf(words, listName);
  const withoutWords = () =>
    [
      title.join(" "),
      text.scores(review?.skill ?? null, review?.luck ?? null),
      ...(review?.turns.map(({ after }) => after.map((count) => count || "✅").join(" · ")) ?? []),
      `#${title[0]}`,
      sharedLink(props.path),
    ].join("\n");
  const tile = `min(2.1rem, (100cqw - 2.25rem) / ${2 * rules.length} - 2px)`;
  return (
    <div data-review className="@container flex flex-col gap-3">
      <ReviewSummary
        review={review}
        scope={scope}
        third={{
          label: own.guesses,
          value: `${status === "won" ? guesses.length : "X"}/${rules.maxGuesses}`,
        }}
      />
      <ol
        className="flex flex-col gap-3"
        style={{ "--tile": tile, "--gap": "2px" } as CSSProperties}
      >
        {guesses.slice(0, drawn).map((word, i) => (
          <Turn
            key={i}
            word={word}
            number={i + 1}
            rows={boards.map(({ rows }) => rows[i])}
            turn={review?.turns[i]}
            helped={helped.includes(i + 1)}
            language={rules.language}
            meaningOf={meaningOf}
          />
        ))}
      </ol>
      {review && (
        <>
          {props.children}
          <ShareButton text={withoutWords}>{text.shareScores}</ShareButton>
          <details className="text-sm">
            <summary className="py-2 font-medium">{text.how}</summary>
            <p className="mb-2">{own.howSkill}</p>
            <p>{text.howLuck}</p>
          </details>
        </>
      )}
    </div>
  );
}
