"use client";

import { useQuery } from "@tanstack/react-query";
import { type CSSProperties, type ReactNode, useMemo } from "react";
import type { GameView } from "../../platform/game-view";
import { ScoredRow } from "../../ui/board/tile";
import { Figures } from "../../ui/figures";
import { useFrameCount } from "../../ui/frames";
import { Failed } from "../../ui/states";
import { useMeanings } from "../../ui/word-list";
import { askSolver, type SolverWords } from "../../workers/solver";
import { Others } from "./others";
import { useReviewText } from "./text";
import { TurnCard } from "./turn-card";
import { COMPUTED, useGameWords } from "./use-game-words";
import { useHelpGiven } from "./use-help";
import { WordsLeftChart } from "./words-left-chart";

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="flex min-w-0 flex-col gap-2 rounded-xl border bg-card p-3">
      <h3 className="font-bold text-sm">{title}</h3>
      {children}
    </section>
  );
}

function Working() {
  return (
    <p role="status" className="py-10 text-center text-sm text-soft">
      {useReviewText().working}
    </p>
  );
}

function Reviewed({ game, answer, words }: { game: GameView; answer: string; words: SolverWords }) {
  const text = useReviewText();
  const { rules, rows, list } = game;
  const { language } = rules;
  const query = useQuery({
    ...COMPUTED,
    queryKey: ["review", words.key, rules, rows, answer],
    queryFn: () =>
      askSolver(words, (solver) =>
        Promise.all([solver.review(rules, rows), solver.line(rules, answer)]),
      ),
  });
  const [review, line = []] = query.data ?? [];
  // The guesses are drawn while the solver works.
  const rowsDrawn = useFrameCount(rows.length);
  // A frame for each verdict, then for the solver's game, the chart and the rest.
  const drawn = useFrameCount(review ? rows.length + 3 : 0);
  const { steps } = useHelpGiven(game);
  const glossary = useMemo(
    () => ({ answers: words.answers, language, list }),
    [words, language, list],
  );
  const meaningOf = useMeanings(glossary, [
    ...rows.map((row) => row.word),
    ...(review?.turns.map((turn) => turn.choice.word) ?? []),
  ]);
  if (query.error) return <Failed error={query.error} retry={query.refetch} />;

  const turns = review?.turns.slice(0, drawn) ?? [];
  const all = turns[0]?.before.length ?? 0;
  const tile = { "--tile": rules.length > 6 ? "2rem" : "2.4rem" } as CSSProperties;
  const figure = (value: number | null | undefined) => (review ? (value ?? "–") : "…");
  return (
    <div data-review className="flex flex-col gap-3" style={tile}>
      <p role="status" className="sr-only">
        {!review && text.working}
      </p>
      <Figures
        items={[
          { label: text.skill, value: figure(review?.skill) },
          { label: text.luck, value: figure(review?.luck) },
          {
            label: text.solverGuesses,
            value: figure(line.at(-1)?.left === 0 ? line.length : null),
          },
        ]}
      />
      <ol className="flex flex-col gap-3">
        {rows.slice(0, rowsDrawn).map((row, i) => (
          <TurnCard
            key={i}
            row={row}
            glossary={glossary}
            turn={turns[i]}
            guessInfo={meaningOf(row.word)}
            choiceInfo={turns[i] && meaningOf(turns[i].choice.word)}
            number={i + 1}
            helped={steps.some((step) => step.turn === i + 1)}
          />
        ))}
      </ol>
      <div className="grid gap-3 sm:grid-cols-2">
        {drawn > rows.length && (
          <Part title={text.line}>
            <ol data-line className="flex flex-col gap-2 [--tile:2.1rem]">
              {line.map(({ row, left }) => (
                <li key={row.word} className="flex flex-wrap items-center justify-between gap-x-2">
                  <ScoredRow sample row={row} language={language} />
                  <span className="text-soft text-xs">{text.left(left)}</span>
                </li>
              ))}
            </ol>
          </Part>
        )}
        {drawn > rows.length + 1 && (
          <Part title={text.chart}>
            <WordsLeftChart
              own={[all, ...turns.map((turn) => turn.after.length)]}
              solver={[all, ...line.map((turn) => turn.left)]}
            />
          </Part>
        )}
      </div>
      {game.day && drawn > rows.length + 2 && (
        <Part title={text.others}>
          <Others game={game} />
        </Part>
      )}
      <details className="text-sm" hidden={drawn <= rows.length + 2}>
        <summary className="py-2 font-medium">{text.how}</summary>
        <p className="mb-2">{text.howSkill}</p>
        <p>{text.howLuck}</p>
      </details>
    </div>
  );
}

/** A finished game, guess by guess, beside the solver's. */
export function Review({ game }: { game: GameView }) {
  const { words, error, retry } = useGameWords(game);
  if (words && game.answer) return <Reviewed game={game} words={words} answer={game.answer.word} />;
  return error ? <Failed error={error} retry={retry} /> : <Working />;
}
