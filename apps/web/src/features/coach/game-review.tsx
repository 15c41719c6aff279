"use client";

import { type Rules, replay, shareGrid } from "@itsumoji/core/game";
import { type CSSProperties, type ReactNode, useMemo } from "react";
import { sharedLink } from "../../platform/shared-link";
import { ScoredRow } from "../../ui/board/tile";
import { useFrameCount } from "../../ui/frames";
import { useProductName } from "../../ui/page";
import { ShareButton } from "../../ui/share-button";
import { Failed } from "../../ui/states";
import { useMeanings } from "../../ui/word-list";
import type { SolverWords } from "../../workers/solver";
import { scopeOf } from "../../workers/solver-words";
import { ReviewSummary } from "./review-summary";
import { useReviewText } from "./text";
import { TurnCard } from "./turn-card";
import { useSolver } from "./use-game-words";
import { WordsLeftChart } from "./words-left-chart";

export function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="flex min-w-0 flex-col gap-2 rounded-xl border bg-card p-3">
      <h3 className="font-bold text-sm">{title}</h3>
      {children}
    </section>
  );
}

export function Working() {
  return (
    <p role="status" className="py-10 text-center text-sm text-soft">
      {useReviewText().working}
    </p>
  );
}

export interface ReviewProps {
  words: SolverWords;
  listName: string;
  rules: Rules;
  guesses: readonly string[];
  /** The turns, from 1, before which help was taken. */
  helped?: readonly number[];
  /** Goes above the button that shares the review. */
  children?: ReactNode;
}

interface GameReviewProps extends ReviewProps {
  answer: string;
  /** Goes under the game's scores, once it has them. */
  withScores?(scores: { skill: number; luck: number | null }): ReactNode;
}

/** A finished game, guess by guess, beside the solver's. */
export function GameReview(props: GameReviewProps) {
  const { words, listName, rules, guesses, answer, helped = [] } = props;
  const text = useReviewText();
  const product = useProductName();
  const { language } = rules;
  const rows = useMemo(() => replay(rules, answer, guesses), [rules, answer, guesses]);
  const scope = useMemo(() => scopeOf(words, listName), [words, listName]);
  const query = useSolver(words, ["review", rules, guesses, answer], (solver) =>
    solver.review(rules, guesses, answer),
  );
  const review = query.data;
  // The solver's own game can meet harder positions than the player's, so the verdicts come first.
  const played = useSolver(
    words,
    ["solver-game", rules, answer],
    (solver) => solver.play(rules, answer),
    review !== undefined,
  );
  const line = played.data ?? [];
  // The guesses are drawn while the solver works.
  const rowsDrawn = useFrameCount(rows.length);
  // A frame for each verdict, then for the solver's game, the chart and the rest.
  const drawn = useFrameCount(review ? rows.length + (played.data ? 3 : 0) : 0);
  const meaningOf = useMeanings(words, [
    ...guesses,
    ...(review?.turns.flatMap(({ choice, best }) => [choice, best]) ?? []),
  ]);
  const failed = [query, played].find(({ error }) => error);
  if (failed) return <Failed error={failed.error} retry={failed.refetch} />;

  const turns = review?.turns.slice(0, drawn) ?? [];
  const all = turns[0]?.before.length ?? 0;
  const tile = (rem: number) =>
    ({ "--tile": `min(${rem}rem, (100cqw - 2rem) / ${rules.length} - 4px)` }) as CSSProperties;
  const solverGuesses = line.at(-1)?.left === 0 ? line.length : "–";
  /** The scores, the marks and the counts, none of which tells a letter. */
  const withoutWords = () =>
    [
      `${product} ${listName}`,
      text.scores(review?.skill ?? null, review?.luck ?? null),
      ...rows.map(
        (row, i) => `${shareGrid([row])} ${text.left(review?.turns[i]?.after.length ?? 0)}`,
      ),
      `#${product}`,
      sharedLink(words.list ? `/play/${words.list.id}` : "/"),
    ].join("\n");
  return (
    <div data-review className="@container flex flex-col gap-3">
      <ReviewSummary
        review={review}
        scope={scope}
        third={{ label: text.solverGuesses, value: played.data && review ? solverGuesses : "…" }}
      />
      {props.withScores && (
        <div className="min-h-9">
          {review && props.withScores({ skill: review.skill, luck: review.luck })}
        </div>
      )}
      <ol className="flex flex-col gap-3" style={tile(2.4)}>
        {rows.slice(0, rowsDrawn).map((row, i) => (
          <TurnCard
            key={i}
            row={row}
            glossary={words}
            scope={scope}
            turn={turns[i]}
            guessInfo={meaningOf(row.word)}
            choiceInfo={turns[i] && meaningOf(turns[i].choice)}
            bestInfo={turns[i] && meaningOf(turns[i].best)}
            number={i + 1}
            helped={helped.includes(i + 1)}
          />
        ))}
      </ol>
      <div className="grid gap-3 sm:grid-cols-2">
        {played.data && drawn > rows.length && (
          <Part title={text.line}>
            <ol data-line className="flex flex-col gap-2" style={tile(2.1)}>
              {line.map(({ row, left }) => (
                <li key={row.word} className="flex flex-wrap items-center justify-between gap-x-2">
                  <ScoredRow sample row={row} language={language} />
                  <span className="text-soft text-xs">{text.left(left)}</span>
                </li>
              ))}
            </ol>
          </Part>
        )}
        {played.data && drawn > rows.length + 1 && (
          <Part title={text.chart}>
            <WordsLeftChart
              own={[all, ...turns.map((turn) => turn.after.length)]}
              solver={[all, ...line.map((turn) => turn.left)]}
            />
          </Part>
        )}
      </div>
      {drawn > rows.length + 2 && (
        <>
          {props.children}
          <ShareButton text={withoutWords}>{text.shareScores}</ShareButton>
        </>
      )}
      <details className="text-sm" hidden={drawn <= rows.length + 2}>
        <summary className="py-2 font-medium">{text.how}</summary>
        <p className="mb-2">{text.howSkill}</p>
        <p>{text.howLuck}</p>
      </details>
    </div>
  );
}
