"use client";

import { type Mark, shareGrid } from "@itsumoji/core/game";
import { givesHints } from "@itsumoji/core/language";
import { type Clue, formatClue, MAX_BOARDS } from "@itsumoji/core/solver";
import { ChartLine, RotateCcw, Undo2 } from "lucide-react";
import { useCallback, useMemo, useState } from "react";
import { reviewPath } from "../../platform/address";
import { Button, ButtonLink } from "../../ui/button";
import { Failed, Loading, Notice } from "../../ui/states";
import { scopeOf } from "../../workers/solver-words";
import { areAllSolved, mapParts, onBoards, partsOf } from "./board-clues";
import { asWon, newClue, solvedGame } from "./clue-edits";
import { ClueRow } from "./clue-row";
import { type Marked, withGrid } from "./marked-text";
import { hasHints, maxClues, type Position } from "./position";
import { Remaining } from "./remaining";
import { Suggestions } from "./suggestions";
import { useSolverText } from "./text";
import { useAdvice } from "./use-advice";
import type { Change } from "./use-position";
import { type Source, strayLetter } from "./use-source";
import { WordForm } from "./word-form";

const SHOWN_CHARACTERS = 100;

interface WorkbenchProps {
  source: Source;
  position: Position & { unread: readonly string[] };
  change: Change;
  undo: (() => void) | undefined;
}

/** The rows of a position beside the advice on it. */
export function Workbench({ source, position, change: changePosition, undo }: WorkbenchProps) {
  const text = useSolverText();
  const { language, length } = source;
  const { boards } = position;
  const maxGuesses = source.maxGuesses + boards - 1;
  const hints = position.hints && givesHints(language);
  const fits = ({ word, marks }: Clue) => marks.length === length && !strayLetter(source, word);
  const clues = onBoards(position.clues.filter(fits), boards).map((clue) =>
    mapParts(clue, ({ word, marks, hints: given }) => ({
      word: source.spell?.(word) ?? word,
      marks,
      hints: hints ? given : undefined,
    })),
  );
  const unread = [...position.unread, ...position.clues.filter((it) => !fits(it)).map(formatClue)];

  // The search for an opener is the longest of all, so merely opening the page does not start it.
  const [wantsOpener, setWantsOpener] = useState(false);
  const chosen = position.strategy ?? "optimal";
  const isOpening = clues.length === 0 && !position.strategy && !wantsOpener;
  const advice = useAdvice(source, {
    rules: { language, length, maxGuesses, hard: position.hard, hints },
    strategy: isOpening ? "entropy" : chosen,
    // Boards are all alike at first, so one stands for them, and is quicker.
    boards: clues.length === 0 && (isOpening || chosen !== "optimal") ? 1 : boards,
    clues,
  });
  const { report, fitting, again } = advice;
  const fallback = report?.fallback;
  const scope = useMemo(() => scopeOf(source, source.name, fallback), [source, fallback]);
  const isFull = clues.length >= maxClues(boards);
  const game = boards === 1 ? solvedGame(clues, source.locale) : undefined;
  const solved = boards === 1 ? game !== undefined : areAllSolved(clues);

  // A row that was just added has no colours yet, so it is too early to say that it contradicts.
  const [added, setAdded] = useState<string>();
  const last = clues.at(-1);
  const isWaiting = last !== undefined && last.word === added && !solved;
  const contradiction = advice.isCurrent && !solved ? report?.contradiction : undefined;
  const isHeld = isWaiting && contradiction === clues.length - 1;
  const { digest } = source;
  const change = (edited: readonly Clue[]) => {
    setAdded(undefined);
    changePosition({ clues: edited, file: digest });
  };
  /** Rows of a pasted grid that have no words yet. */
  const [pasted, setPasted] = useState<readonly Mark[][]>([]);
  const add = useCallback(
    (word: string) => {
      const [marks, ...later] = pasted;
      setAdded(marks ? undefined : word);
      setPasted(later);
      changePosition(({ clues, boards }) => ({
        // With no parts, a clue is given a new row on each open board.
        clues: [
          ...clues,
          marks ? { word, marks } : { ...newClue(word, clues), ...(boards > 1 && { boards: [] }) },
        ],
        file: digest,
      }));
    },
    [changePosition, digest, pasted],
  );
  function addMarked(marked: Marked) {
    const now =
      "grid" in marked
        ? withGrid(clues, marked.grid)
        : { clues: [...clues, ...marked.clues], waiting: [] };
    setAdded(undefined);
    setPasted(now.waiting.slice(0, maxClues(boards)));
    changePosition({
      clues: now.clues,
      boards: Math.min(MAX_BOARDS, Math.max(boards, ...now.clues.map((it) => partsOf(it).length))),
      hints: position.hints || hasHints(now.clues),
      file: digest,
    });
  }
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
        {digest && position.file && position.file !== digest && <Notice>{text.otherFile}</Notice>}
        {clues.length > 0 && (
          <ol className="flex flex-col gap-2">
            {clues.map((clue, i) => (
              <ClueRow
                key={i}
                clue={clue}
                hints={hints}
                shape={source}
                number={i + 1}
                contradicts={contradiction === i && !isHeld}
                badBoard={report?.badBoard}
                onChange={(changed) => change(clues.with(i, changed))}
                onRemove={() => change(clues.toSpliced(i, 1))}
              />
            ))}
          </ol>
        )}
        {isWaiting && (
          <div data-waiting className="flex flex-wrap items-center gap-2 text-sm">
            <p role="status" className="w-full text-soft">
              {text.colour}
            </p>
            {boards === 1 && (
              <Button small onClick={() => change(clues.with(-1, asWon(last)))}>
                {text.won}
              </Button>
            )}
            {isHeld && (
              <Button small onClick={() => setAdded(undefined)}>
                {text.coloured}
              </Button>
            )}
          </div>
        )}
        {pasted.length > 0 && !solved && (
          <div data-pasted className="flex flex-col gap-1 text-sm">
            <p role="status" className="text-soft">
              {text.pasted(pasted.length)}
            </p>
            <p aria-hidden className="whitespace-pre leading-tight">
              {shareGrid(pasted.map((marks) => ({ marks })))}
            </p>
          </div>
        )}
        {!isFull && !solved && (
          <WordForm shape={source} onWord={add} onMarked={addMarked} needsWords={boards > 1} />
        )}
        {(undo || clues.length > 0) && (
          <div className="-my-1 flex justify-between">
            <Button small variant="quiet" disabled={!undo} onClick={undo}>
              <Undo2 aria-hidden />
              {text.undo}
            </Button>
            <Button
              small
              variant="quiet"
              disabled={clues.length + pasted.length === 0}
              onClick={() => {
                setPasted([]);
                change([]);
              }}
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
        ) : !report || !fitting ? (
          <Loading />
        ) : solved ? (
          <>
            <Notice tone="success">{text.solved}</Notice>
            {source.list && game && (
              <ButtonLink
                variant="primary"
                href={reviewPath({
                  list: source.list.id,
                  guesses: game,
                  answer: game.length >= maxGuesses ? game.at(-1) : undefined,
                  hard: position.hard,
                  hints,
                  limit: game.length > maxGuesses ? game.length : undefined,
                })}
              >
                <ChartLine aria-hidden />
                {text.review}
              </ButtonLink>
            )}
          </>
        ) : (
          fitting.chances.length > 0 && (
            <>
              {report.fallback && <Notice>{text.fallback}</Notice>}
              <Suggestions
                report={report}
                count={fitting.chances.length}
                boards={boards}
                scope={scope}
                source={source}
                isSearching={advice.isSearching}
                onStop={advice.stop}
                onDeeper={chosen === "optimal" ? searchOn : undefined}
                onPick={add}
              />
              <Remaining fitting={fitting} scope={scope} source={source} />
            </>
          )
        )}
      </div>
    </>
  );
}
