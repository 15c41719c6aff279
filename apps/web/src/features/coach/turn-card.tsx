"use client";

import type { Row, WordInfo } from "@itsumoji/core/game";
import type { ReviewedTurn } from "@itsumoji/core/review";
import { ArrowRight } from "lucide-react";
import { memo, useState } from "react";
import { ScoredRow } from "../../ui/board/tile";
import { Button } from "../../ui/button";
import { type Scope, useScopeText } from "../../ui/scope-text";
import { Gloss, type Glossary, WordList } from "../../ui/word-list";
import { NamedWord } from "./named-word";
import { useReasonText } from "./reason-text";
import { useReviewText } from "./text";

/** A turn's skill and luck, each over a bar. The turn is absent while the solver works. */
export function Scores({
  turn,
  className,
}: {
  turn?: Record<"skill" | "luck", number | null>;
  className: string;
}) {
  const text = useReviewText();
  return (
    <dl className={className}>
      {(["skill", "luck"] as const).map((name) => (
        <div key={name} className="flex-1">
          <dt className="float-left pt-1 text-soft text-xs">{text[name]}</dt>
          <dd className="text-right font-bold tabular-nums">
            <span data-score={name}>{turn ? (turn[name] ?? "–") : "…"}</span>
            <span aria-hidden className="block h-1.5 rounded-full bg-wash">
              <span
                className={`block h-full rounded-full ${name === "skill" ? "bg-accent" : "bg-edge"}`}
                style={{ width: `${turn?.[name] ?? 0}%` }}
              />
            </span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface TurnCardProps {
  row: Row;
  /** Absent while the solver works. */
  turn: ReviewedTurn | undefined;
  /** Counts from 1. */
  number: number;
  helped: boolean;
  glossary: Glossary;
  guessInfo: WordInfo | undefined;
  choiceInfo: WordInfo | undefined;
  bestInfo: WordInfo | undefined;
  scope: Scope;
}

/** One guess: its scores, the words before and after it, and what the solver would have done. */
export const TurnCard = memo((props: TurnCardProps) => {
  const { row, turn, number, glossary, scope } = props;
  const text = useReviewText();
  const reasonText = useReasonText();
  const [listed, setListed] = useState<"before" | "after">();
  const scoped = useScopeText();
  const { language } = glossary;
  const isOutdone = turn?.skill !== 100 && turn?.reason.kind !== "best-familiar";
  const hasRarer = turn?.best !== turn?.choice;

  const count = (side: "before" | "after", words: readonly string[]) => (
    <Button
      small
      className={side === listed ? "border-accent text-accent" : undefined}
      aria-expanded={side === listed}
      data-words={side}
      onClick={() => setListed(side === listed ? undefined : side)}
    >
      {text[side](words.length)}
    </Button>
  );

  return (
    <li
      data-turn={number}
      data-skill={turn?.skill}
      className="flex flex-col gap-2.5 rounded-xl border bg-card p-3"
    >
      <div className="flex flex-col gap-x-8 gap-y-2.5 sm:flex-row">
        <div className="flex min-w-0 flex-1 flex-col gap-1.5">
          <h3 className="flex items-center gap-2 font-bold text-sm">
            {text.turn(number)}
            {props.helped && <span className="badge font-normal">{text.helped}</span>}
          </h3>
          <ScoredRow sample row={row} language={language} />
          <Gloss links info={props.guessInfo} language={language} />
        </div>
        <div className="flex flex-1 flex-col justify-center gap-2.5">
          <Scores turn={turn} className="flex gap-4" />
          <div className="flex min-h-9 flex-wrap items-center gap-1.5 text-sm">
            {turn && (
              <>
                {count("before", turn.before)}
                <ArrowRight aria-hidden className="size-4 text-soft" />
                {turn.after.length > 0 ? count("after", turn.after) : <b>{text.solved}</b>}
              </>
            )}
          </div>
        </div>
      </div>
      {turn && listed && <WordList key={listed} words={turn[listed]} glossary={glossary} />}
      <div className="flex flex-col gap-1 border-t pt-2 text-sm">
        {turn && isOutdone && (
          <NamedWord
            part="choice"
            label={hasRarer ? text.familiar : turn.proved ? text.best : text.choice}
            word={turn.choice}
            info={props.choiceInfo}
            language={language}
          />
        )}
        <p>{turn ? reasonText(turn, (sentence) => scoped(scope, sentence)) : text.working}</p>
        {turn && hasRarer && turn.skill < 100 && (
          <NamedWord
            part="best"
            label={text.rarer}
            word={turn.best}
            info={props.bestInfo}
            language={language}
          />
        )}
      </div>
    </li>
  );
});
