"use client";

import { isSurplus } from "@itsumoji/core/game";
import type { Clue } from "@itsumoji/core/solver";
import { foldWord, tilesOf } from "@itsumoji/core/tiles";
import { Pencil, X } from "lucide-react";
import { type CSSProperties, useRef, useState } from "react";
import { useMarkText } from "../../ui/board/mark-text";
import { Tile } from "../../ui/board/tile";
import { IconButton } from "../../ui/button";
import { Notice } from "../../ui/states";
import { cycleHint, cycleMark, possibleHints, withWord } from "./clue-edits";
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
  onChange(clue: Clue): void;
  onRemove(): void;
}

/** A guess whose tiles, and the hints under them, change when they are tapped. */
export function ClueRow({
  clue,
  number,
  shape,
  hints,
  contradicts,
  onChange,
  onRemove,
}: ClueRowProps) {
  const text = useSolverText();
  const marks = useMarkText();
  const [isEditing, setEditing] = useState(false);
  const editButton = useRef<HTMLButtonElement>(null);
  const endEditing = () => {
    setEditing(false);
    editButton.current?.focus();
  };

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

  const size = `min(3.25rem, (100cqw - 5rem) / ${shape.length} - 3px)`;
  return (
    <li
      aria-label={text.row(number)}
      data-contradicts={contradicts || undefined}
      className="flex flex-col gap-2 rounded-lg outline-accent outline-offset-4 data-contradicts:my-1 data-contradicts:outline-2"
    >
      <div className="flex items-start" style={{ "--tile": size } as CSSProperties}>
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
                  surplus={isSurplus(
                    { word: foldWord(clue.word, shape.locale), marks: clue.marks },
                    i,
                  )}
                />
              </button>
              {hints && hintButton(letter, i)}
            </div>
          ))}
        </div>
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
      {isEditing && (
        <WordForm
          key={clue.word}
          shape={shape}
          word={clue.word}
          onCancel={endEditing}
          onWord={(word) => {
            onChange(withWord(clue, word));
            endEditing();
          }}
        />
      )}
      {contradicts && <Notice tone="error">{text.contradiction(number)}</Notice>}
    </li>
  );
}
