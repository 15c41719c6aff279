"use client";

import type { Mark } from "@itsumoji/core/game";
import { Delete } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { defineText } from "../../platform/text";
import type { Draft } from "./use-draft";

export interface KeyboardProps {
  draft: Draft;
  /** The strongest mark of each letter guessed so far. */
  known: ReadonlyMap<string, Mark>;
  onSubmit(): void;
}

export const useKeyText = defineText({
  en: {
    keyboard: "Keyboard",
    enter: "Enter",
    backspace: "Delete",
    modifiers: { ゛: "Voicing mark", ゜: "P mark", 小: "Small kana" },
    cycle: "Voiced or small",
  },
  ja: {
    keyboard: "キーボード",
    enter: "決定",
    backspace: "1文字消す",
    modifiers: { ゛: "濁点", ゜: "半濁点", 小: "小さい文字" },
    cycle: "濁点・半濁点・小さい文字",
  },
});

type KeyProps = { name: string; mark?: Mark } & ComponentProps<"button">;

export function Key({ name, mark, className = "", children, ...rest }: KeyProps) {
  return (
    <button
      type="button"
      // Whoever has a Tab key can type, and would not want fifty stops on the way past.
      tabIndex={-1}
      className={`key ${className}`}
      data-key={name}
      data-look={mark}
      onMouseDown={(event) => {
        // A key takes no focus, and takes it from any button: a later Enter submits the row.
        event.preventDefault();
        if (document.activeElement?.matches("a, button"))
          (document.activeElement as HTMLElement).blur();
      }}
      {...rest}
    >
      {children ?? name}
    </button>
  );
}

/** Small chips for those of a key's other letters that have been guessed. */
export function Pips({
  letters,
  known,
}: {
  letters: string[];
  known: KeyboardProps["known"];
}): ReactNode {
  const guessed = letters.filter((letter) => known.has(letter));
  if (guessed.length === 0) return null;
  return (
    <span className="key-pips" aria-hidden>
      {guessed.map((letter) => (
        <span key={letter} data-look={known.get(letter)} data-letter={letter} />
      ))}
    </span>
  );
}

export function EnterKey({ onSubmit, className }: { onSubmit(): void; className: string }) {
  return (
    <Key name="enter" className={className} onClick={onSubmit}>
      {useKeyText().enter}
    </Key>
  );
}

export function BackspaceKey({ draft, className = "" }: { draft: Draft; className?: string }) {
  return (
    <Key
      name="backspace"
      className={`action ${className}`}
      aria-label={useKeyText().backspace}
      onClick={draft.erase}
    >
      <Delete aria-hidden size={20} />
    </Key>
  );
}
