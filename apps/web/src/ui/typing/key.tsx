"use client";

import type { Mark } from "@itsumoji/core/game";
import { kanaForms } from "@itsumoji/core/language";
import { Delete } from "lucide-react";
import type { ComponentProps, ReactNode, SyntheticEvent, Touch, TouchEvent } from "react";
import { defineText } from "../../platform/text";
import { commitComposition } from "./text-input";
import type { Draft } from "./use-draft";

export interface KeyboardProps {
  draft: Draft;
  /** The strongest mark of each letter guessed so far. */
  known: ReadonlyMap<string, Mark>;
  /** The letters that can still stand in each place, if the keys are to show that. */
  places?: readonly (readonly string[])[];
  onSubmit(): void;
}

/** A kana's mark on the keys. One that the hints allow in no form and no place is as good as absent. */
export function lookOf(kana: string, { known, places }: Pick<KeyboardProps, "known" | "places">) {
  const forms = kanaForms(kana);
  const isRuledOut = places?.every((place) => !forms.some((form) => place.includes(form)));
  return known.get(kana) ?? (isRuledOut ? "absent" : undefined);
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

type KeyProps = { name: string; mark?: Mark; onPress?(): void } & ComponentProps<"button">;

/** A key takes no focus, and takes it from any button: a later Enter submits the row. */
function refuseFocus(event: SyntheticEvent): void {
  event.preventDefault();
  commitComposition();
  if (document.activeElement?.matches("a, button")) (document.activeElement as HTMLElement).blur();
}

/** Not a scroll, nor a finger that slid off. */
function isTap({ cancelable, changedTouches, currentTarget }: TouchEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  const isOnKey = ({ clientX: x, clientY: y }: Touch) =>
    x >= left && x <= right && y >= top && y <= bottom;
  return cancelable && Array.from(changedTouches).some(isOnKey);
}

export function Key({ name, mark, onPress, className = "", children, ...rest }: KeyProps) {
  return (
    <button
      type="button"
      // Whoever has a Tab key can type, and would not want fifty stops on the way past.
      tabIndex={-1}
      className={`key ${className}`}
      data-key={name}
      data-look={mark}
      onMouseDown={refuseFocus}
      onClick={onPress}
      // A touch does not wait for its click, which comes later, and never when two thumbs overlap.
      onTouchStart={({ currentTarget }) => currentTarget.toggleAttribute("data-down", true)}
      onTouchCancel={({ currentTarget }) => currentTarget.removeAttribute("data-down")}
      onTouchEnd={(event) => {
        const tapped = isTap(event);
        event.currentTarget.removeAttribute("data-down");
        if (!tapped) return;
        refuseFocus(event);
        onPress?.();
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
    <Key name="enter" className={className} onPress={onSubmit}>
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
      onPress={draft.erase}
    >
      <Delete aria-hidden size={20} />
    </Key>
  );
}
