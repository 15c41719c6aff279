"use client";

import { memo } from "react";
import { formatChance } from "../../platform/text";
import { Button } from "../../ui/button";
import { Section } from "../../ui/page";
import { type Scope, useScopeText } from "../../ui/scope-text";
import { Gloss, TileWord, useMeanings } from "../../ui/word-list";
import type { RankedGuess, Report } from "../../workers/advise";
import { useSolverText } from "./text";
import type { Source } from "./use-source";

interface SuggestionsProps {
  report: Report;
  /** How many words fit. */
  count: number;
  boards: number;
  scope: Scope;
  source: Source;
  isSearching: boolean;
  onStop(): void;
  /** Absent where the strategy has nothing more to find. */
  onDeeper: (() => void) | undefined;
  onPick(word: string): void;
}

/** The ranked guesses, with how far the search for them has come. */
export const Suggestions = memo((props: SuggestionsProps) => {
  const { report, count, scope, source, isSearching, onDeeper } = props;
  const text = useSolverText();
  const { suggestions, best, strategy, proved, isEstimate } = report;
  const scoped = useScopeText();
  const { language } = source;
  // While the ranking still moves, asking the server about each new word would be a waste.
  const meaningOf = useMeanings(
    source,
    isSearching ? [] : [...suggestions, ...(best ? [best] : [])].map(({ word }) => word),
  );
  const isLone = count === 1;

  const line = ({ word, figure, risk, chance }: RankedGuess, note?: string) => (
    <button
      type="button"
      {...{ [note ? "data-best" : "data-suggestion"]: word }}
      className={`flex min-h-13 w-full flex-col justify-center px-2 py-1.5 text-left hover:bg-wash ${note ? "border-t border-dashed pl-6" : ""}`}
      onClick={() => props.onPick(word)}
    >
      {note && <span className="text-soft text-xs">{note}</span>}
      <span className="flex w-full flex-wrap items-center gap-x-2">
        <TileWord word={word} language={language} />
        {chance > 0 && !isLone && (
          <span className="badge">{text.chance(formatChance(chance))}</span>
        )}
        {!isLone && (
          <span className="ml-auto text-sm tabular-nums">
            {risk > 0 && (
              <span className="mr-2 text-accent text-xs">{text.risk(formatChance(risk))}</span>
            )}
            {text.value[strategy](
              strategy === "letters" ? figure.toPrecision(3) : figure.toFixed(2),
            )}
          </span>
        )}
      </span>
      <span className="line-clamp-1">
        <Gloss info={meaningOf(word)} language={language} />
      </span>
    </button>
  );
  const status = isSearching
    ? text.searching
    : isLone
      ? scoped(scope, text.lone)
      : proved
        ? best
          ? text.provedFamiliar
          : text.proved
        : isEstimate
          ? text.estimated
          : onDeeper && text.unproved;

  return (
    <Section
      title={text.suggestions}
      actions={<span className="badge">{text.remaining(count, scope.of !== "allowed")}</span>}
    >
      {status && (
        <div className="-mt-2 flex min-h-10 items-center gap-3">
          <div className="flex min-w-0 flex-1 flex-col gap-1">
            <p role="status" className="text-soft text-xs">
              {status}
            </p>
            {isSearching && (
              <progress
                className="h-1.5 w-full appearance-none overflow-hidden rounded-full bg-wash [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-wash [&::-webkit-progress-value]:bg-accent"
                aria-label={text.searching}
                value={Math.max(0.02, report.progress ?? 0)}
              />
            )}
          </div>
          {(isSearching || (onDeeper && !proved && !isEstimate)) && (
            <Button small className="shrink-0" onClick={isSearching ? props.onStop : onDeeper}>
              {isSearching ? text.stop : text.deeper}
            </Button>
          )}
        </div>
      )}
      <ol className="-mx-2">
        {suggestions.map((guess, i) => (
          // By place, so that a new ranking changes text and builds no elements.
          <li key={i} className="border-t">
            {line(guess)}
            {i === 0 && best && line(best, text.rarer)}
          </li>
        ))}
      </ol>
      <p className="text-soft text-xs">
        {text.pick} {!isLone && text.valueHelp[strategy]}{" "}
        {props.boards > 1 && `${text.independent} `}
        {suggestions.some(({ risk }) => risk > 0) && text.riskFirst}
      </p>
    </Section>
  );
});
