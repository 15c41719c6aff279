"use client";

import type { Suggestion } from "@itsumoji/core/solver";
import { memo } from "react";
import { Button } from "../../ui/button";
import { Section } from "../../ui/page";
import { Gloss, type Glossary, TileWord, useMeanings } from "../../ui/word-list";
import type { Report } from "../../workers/solver.worker";
import { useSolverText } from "./text";

interface SuggestionsProps {
  report: Report;
  glossary: Glossary;
  isSearching: boolean;
  onStop(): void;
  /** Absent where the strategy has nothing more to find. */
  onDeeper: (() => void) | undefined;
  onPick(word: string): void;
}

/** The ranked guesses, with how far the search for them has come. */
export const Suggestions = memo((props: SuggestionsProps) => {
  const { report, glossary, isSearching, onDeeper } = props;
  const text = useSolverText();
  const { suggestions, candidates, strategy, proved } = report;
  const { language } = glossary;
  // While the ranking still moves, asking the server about each new word would be a waste.
  const meaningOf = useMeanings(glossary, isSearching ? [] : suggestions.map(({ word }) => word));
  const isLone = candidates.length === 1;

  const figure = ({ value }: Suggestion) =>
    text.value[strategy](
      strategy === "letters"
        ? value.toPrecision(3)
        : (strategy === "optimal" ? value / candidates.length : value).toFixed(2),
    );
  const status = isSearching
    ? text.searching
    : isLone
      ? text.lone
      : proved
        ? text.proved
        : onDeeper && text.unproved;

  return (
    <Section
      title={text.suggestions}
      actions={<span className="badge">{text.remaining(candidates.length)}</span>}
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
          {(isSearching || (onDeeper && !proved)) && (
            <Button small className="shrink-0" onClick={isSearching ? props.onStop : onDeeper}>
              {isSearching ? text.stop : text.deeper}
            </Button>
          )}
        </div>
      )}
      <ol className="-mx-2">
        {suggestions.map((suggestion) => (
          <li key={suggestion.word} className="border-t">
            <button
              type="button"
              data-suggestion={suggestion.word}
              className="flex min-h-13 w-full flex-col justify-center px-2 py-1.5 text-left hover:bg-wash"
              onClick={() => props.onPick(suggestion.word)}
            >
              <span className="flex w-full flex-wrap items-center gap-x-2">
                <TileWord word={suggestion.word} language={language} />
                {candidates.includes(suggestion.word) && (
                  <span className="badge">{text.candidate}</span>
                )}
                {!isLone && (
                  <span className="ml-auto text-sm tabular-nums">
                    {suggestion.losses && (
                      <span className="mr-2 text-accent text-xs">
                        {text.losses(suggestion.losses)}
                      </span>
                    )}
                    {figure(suggestion)}
                  </span>
                )}
              </span>
              <span className="line-clamp-1">
                <Gloss info={meaningOf(suggestion.word)} language={language} />
              </span>
            </button>
          </li>
        ))}
      </ol>
      <p className="text-soft text-xs">
        {text.pick} {!isLone && text.valueHelp[strategy]}
      </p>
    </Section>
  );
});
