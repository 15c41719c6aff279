"use client";

import { isWinning } from "@itsumoji/core/game";
import { givesHints } from "@itsumoji/core/language";
import { formatClue } from "@itsumoji/core/solver";
import { RotateCcw, Undo2 } from "lucide-react";
import { memo, useCallback, useState } from "react";
import { Button } from "../../ui/button";
import { useFrameLater } from "../../ui/frames";
import { Section } from "../../ui/page";
import { Failed, Loading, Notice } from "../../ui/states";
import { WordList } from "../../ui/word-list";
import { newClue } from "./clue-edits";
import { ClueRow } from "./clue-row";
import { MAX_CLUES, type Position } from "./position";
import { Suggestions } from "./suggestions";
import { useSolverText } from "./text";
import { useAdvice } from "./use-advice";
import type { Change } from "./use-position";
import type { Source } from "./use-source";
import { WordForm } from "./word-form";

const SHOWN_CHARACTERS = 100;

interface WorkbenchProps {
  source: Source;
  position: Position & { unread: readonly string[] };
  change: Change;
  undo: (() => void) | undefined;
}

const Remaining = memo(({ words, glossary }: { words: readonly string[]; glossary: Source }) => {
  const text = useSolverText();
  // The suggestions are drawn first, and this longer list in a later frame.
  const shown = useFrameLater(words);
  return (
    <Section title={<span role="status">{text.remaining(shown.length)}</span>}>
      <WordList key={shown.length} words={shown} glossary={glossary} />
    </Section>
  );
});

/** The rows of a position beside the advice on it. */
export function Workbench({ source, position, change, undo }: WorkbenchProps) {
  const text = useSolverText();
  const { language, length, maxGuesses } = source;
  const hints = position.hints && givesHints(language);
  const fits = ({ word }: { word: string }) => [...word].length === length;
  const clues = position.clues.filter(fits).map((it) => (hints ? it : { ...it, hints: undefined }));
  const unread = [...position.unread, ...position.clues.filter((it) => !fits(it)).map(formatClue)];

  // The search for an opener is the longest of all, so merely opening the page does not start it.
  const [wantsOpener, setWantsOpener] = useState(false);
  const chosen = position.strategy ?? "optimal";
  const isOpening = clues.length === 0 && !position.strategy && !wantsOpener;
  const advice = useAdvice(source, {
    rules: { language, length, maxGuesses, hard: position.hard, hints },
    strategy: isOpening ? "entropy" : chosen,
    clues,
  });
  const { report, again } = advice;
  const isFull = clues.length >= MAX_CLUES;
  const isSolved = clues.some(isWinning);
  const add = useCallback(
    (word: string) =>
      change((now) => ({ clues: [...now.clues, newClue(word, now.clues)].slice(0, MAX_CLUES) })),
    [change],
  );
  const searchOn = useCallback(() => {
    setWantsOpener(true);
    again();
  }, [again]);

  return (
    <>
      <div className="@container flex min-w-0 flex-col gap-3">
        {unread.length > 0 && (
          <Notice tone="error">
            <span className="[overflow-wrap:anywhere]">
              {text.unread(unread.join(", ").slice(0, SHOWN_CHARACTERS))}
            </span>
          </Notice>
        )}
        {clues.length > 0 && (
          <ol className="flex flex-col gap-2">
            {clues.map((clue, i) => (
              <ClueRow
                key={i}
                clue={clue}
                hints={hints}
                shape={source}
                number={i + 1}
                contradicts={report?.contradiction === i}
                onChange={(changed) => change({ clues: clues.with(i, changed) })}
                onRemove={() => change({ clues: clues.toSpliced(i, 1) })}
              />
            ))}
          </ol>
        )}
        {!isFull && !isSolved && <WordForm shape={source} onWord={add} />}
        {(undo || clues.length > 0) && (
          <div className="-my-1 flex justify-between">
            <Button small variant="quiet" disabled={!undo} onClick={undo}>
              <Undo2 aria-hidden />
              {text.undo}
            </Button>
            <Button
              small
              variant="quiet"
              disabled={clues.length === 0}
              onClick={() => change({ clues: [] })}
            >
              <RotateCcw aria-hidden />
              {text.clear}
            </Button>
          </div>
        )}
      </div>
      <div
        data-advice
        aria-busy={!advice.isCurrent}
        className="flex min-w-0 flex-col gap-3 md:col-start-2 md:row-span-2 md:row-start-1"
      >
        {advice.error ? (
          <Failed error={advice.error} retry={again} />
        ) : !report ? (
          <Loading />
        ) : isSolved && report.contradiction === undefined ? (
          <Notice tone="success">{text.solved}</Notice>
        ) : (
          report.candidates.length > 0 && (
            <>
              {report.fallback && <Notice>{text.fallback}</Notice>}
              <Suggestions
                report={report}
                glossary={source}
                isSearching={advice.isSearching}
                onStop={advice.stop}
                onDeeper={chosen === "optimal" ? searchOn : undefined}
                onPick={add}
              />
              <Remaining words={report.candidates} glossary={source} />
            </>
          )
        )}
      </div>
    </>
  );
}
