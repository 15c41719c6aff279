"use client";

import { isSurplus, isWinning } from "@itsumoji/core/game";
import type { Clue } from "@itsumoji/core/solver";
import { foldWord, tilesOf } from "@itsumoji/core/tiles";
import { Pencil, X } from "lucide-react";
import { type CSSProperties, useRef, useState } from "react";
import { useMarkText } from "../../ui/board/mark-text";
import { Tile } from "../../ui/board/tile";
import { IconButton } from "../../ui/button";
import { Notice } from "../../ui/states";
import { TileWord } from "../../ui/word-list";
import { mapParts, partsOf } from "./board-clues";
import { asWon, cycleHint, cycleMark, possibleHints, withWord } from "./clue-edits";
import { useSolverText } from "./text";
import type { Source } from "./use-source";
import { WordForm } from "./word-form";

interface ClueRowProps {
  clue: Clue;
  /** Counts from 1. */
  number: number;
  shape: Source;
  hints: boolean;
  /** No word fits once this row is added to those above it. */
  contradicts: boolean;
  /** With several boards, the one on which none fits. */
  badBoard: number | undefined;
  onChange(clue: Clue): void;
  onRemove(): void;
}

type TilesProps = Pick<ClueRowProps, "clue" | "shape" | "hints" | "onChange">;

function Tiles({ clue, shape, hints, onChange }: TilesProps) {
  const text = useSolverText();
  const marks = useMarkText();
  const hintButton = (letter: string, i: number) => {
    const hint = clue.hints?.[i];
    const badge = hint && marks.badge(letter, hint);
    const name = hint ? marks.tile("", undefined, hint) : clue.hints ? text.noHint : text.unsetHint;
    return (
      <button
        type="button"
        data-hint-key={i}
        aria-label={text.hint(letter, name)}
        disabled={clue.marks[i] === "correct" || possibleHints(letter).length === 0}
        className={`h-7 whitespace-nowrap rounded-md border text-[11px] disabled:invisible ${hint ? "border-ink bg-ink font-bold text-paper" : "border-edge border-dashed text-soft"}`}
        onClick={() => onChange(cycleHint(clue, i))}
      >
        {badge ?? (clue.hints ? "–" : "+")}
      </button>
    );
  };

  return (
    <div dir="auto" className="flex flex-1 gap-[3px]">
      {tilesOf(clue.word).map((letter, i) => (
        <div key={i} className="flex w-(--tile) flex-col gap-1">
          <button
            type="button"
            className="touch-manipulation"
            onClick={() => onChange(cycleMark(clue, i))}
          >
            <Tile
              letter={letter}
              language={shape.language}
              mark={clue.marks[i]}
              surplus={isSurplus({ word: foldWord(clue.word, shape.locale), marks: clue.marks }, i)}
            />
          </button>
          {hints && hintButton(letter, i)}
        </div>
      ))}
    </div>
  );
}

/** One guess on each board, two boards abreast where the words are short enough. */
function BoardTiles({ clue, onChange, ...rest }: TilesProps) {
  const text = useSolverText();
  const { length } = rest.shape;
  const abreast = length > 5 ? 1 : 2;
  const size = `min(2.75rem, (100cqw / ${abreast} - 0.5rem) / ${length} - 2.4px)`;
  return (
    <div
      className={`grid gap-x-4 gap-y-1 ${abreast > 1 ? "grid-cols-2" : ""}`}
      style={{ "--tile": size } as CSSProperties}
    >
      {partsOf(clue).map((part, i) => {
        const change = (changed: Clue) =>
          onChange(mapParts(clue, (it, board) => (board === i ? changed : it)));
        return (
          <fieldset key={i} aria-label={text.board(i + 1)} className="min-w-0">
            <div className="flex h-7 items-center justify-between text-soft text-xs">
              {part ? text.board(i + 1) : text.onBoard(i + 1, text.boardSolved)}
              {part && !isWinning(part) && (
                <button
                  type="button"
                  aria-label={text.onBoard(i + 1, text.allCorrect)}
                  className="h-7 px-1 underline underline-offset-2 hover:text-ink"
                  onClick={() => change(asWon(part))}
                >
                  {text.allCorrect}
                </button>
              )}
            </div>
            {part && <Tiles {...rest} clue={part} onChange={change} />}
          </fieldset>
        );
      })}
    </div>
  );
}

/** A guess whose tiles, and the hints under them, change when they are tapped. */
export function ClueRow({
  clue,
  number,
  shape,
  hints,
  contradicts,
  badBoard,
  onChange,
  onRemove,
}: ClueRowProps) {
  const text = useSolverText();
  const [isEditing, setEditing] = useState(false);
  const editButton = useRef<HTMLButtonElement>(null);
  const endEditing = () => {
    setEditing(false);
    editButton.current?.focus();
  };

  const problem = text.contradiction(number);
  const size = clue.boards ? "2.5rem" : `min(3.25rem, (100cqw - 5rem) / ${shape.length} - 3px)`;
  return (
    <li
      aria-label={text.row(number)}
      data-contradicts={contradicts || undefined}
      className="flex flex-col gap-2 rounded-lg outline-accent outline-offset-4 data-contradicts:my-1 data-contradicts:outline-2"
    >
      <div className="flex items-start" style={{ "--tile": size } as CSSProperties}>
        {clue.boards ? (
          <p className="flex h-(--tile) flex-1 items-center gap-2 text-sm text-soft">
            {number}
            <TileWord word={clue.word} language={shape.language} />
          </p>
        ) : (
          <Tiles clue={clue} shape={shape} hints={hints} onChange={onChange} />
        )}
        <div className="flex h-(--tile) items-center">
          <IconButton
            ref={editButton}
            icon={Pencil}
            label={text.edit(number)}
            aria-expanded={isEditing}
            onClick={() => setEditing(!isEditing)}
          />
          <IconButton icon={X} label={text.remove(number)} onClick={onRemove} />
        </div>
      </div>
      {clue.boards && <BoardTiles clue={clue} shape={shape} hints={hints} onChange={onChange} />}
      {isEditing && (
        <WordForm
          key={clue.word}
          shape={shape}
          word={clue.word}
          onCancel={endEditing}
          onWord={(word) => {
            onChange(mapParts(clue, (part) => withWord(part, word)));
            endEditing();
          }}
        />
      )}
      {contradicts && (
        <Notice tone="error">
          {badBoard === undefined ? problem : text.onBoard(badBoard + 1, problem)}
        </Notice>
      )}
    </li>
  );
}
