"use client";

import { foreignLetter } from "@itsumoji/core/language";
import { useEffect, useEffectEvent, useRef } from "react";
import { hasKanji } from "../../platform/spellings";
import { defineText } from "../../platform/text";
import { type Draft, useWatch } from "./use-draft";

const useText = defineText({ en: { label: "Type your guess" }, ja: { label: "ことばを入力" } });

/** Safari ends a composition before it sends the key that ended it, and marks that key so. */
const IME_KEY_CODE = 229;

const isDialogOpen = () => document.querySelector("dialog[open]") !== null;
const hasMouse = () => matchMedia("(pointer: fine)").matches;

interface TextInputProps {
  draft: Draft;
  onSubmit(): void;
  /** Text that was pasted or composed is too long for the row, or is not letters. */
  onOverflow(text: string): void;
  /** Kanji were committed or pasted. `reading` is as much of their kana as was seen on the way. */
  onSpelling(spelling: string, reading: string): void;
}

/** Has an IME hand over what it is composing, as it does for a field that loses the focus. */
export function commitComposition(): void {
  const field = document.querySelector<HTMLElement>("input[data-composing]");
  field?.blur();
  field?.focus({ preventScroll: true });
}

/**
 * Takes a physical keyboard, paste and the system's IME into a draft. It is an unseen field that
 * covers its positioned parent, so a tap on the row brings up a phone's own keyboard.
 */
export function TextInput({ draft, onSubmit, onOverflow, onSpelling }: TextInputProps) {
  const letters = useWatch(draft, (shown) => shown.letters);
  const field = useRef<HTMLInputElement>(null);
  /** The composition as it last stood in kana, in case the IME converts it to kanji. */
  const reading = useRef("");

  const isForUs = ({ target }: Event) =>
    target === field.current ||
    !(isDialogOpen() || (target instanceof Element && target.closest("input, textarea, select")));

  const take = (text: string) => {
    if (field.current) field.current.value = "";
    if (hasKanji(text) && draft.language.hasSpellings) onSpelling(text.trim(), reading.current);
    else if (!draft.paste(text)) onOverflow(text);
  };

  // An IME only composes into a focused field. On a phone, focus would cover our keys with its own.
  const focusIfMouse = () => hasMouse() && field.current?.focus({ preventScroll: true });

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.isComposing || event.keyCode === IME_KEY_CODE) return;
    const { key, target } = event;
    if (key === "Escape" && !isDialogOpen()) return field.current?.focus({ preventScroll: true });
    if (!isForUs(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Enter") {
      if (target instanceof Element && target.closest("a, summary, button:not([data-key])")) return;
      if (!event.repeat) onSubmit();
    } else if (key === "Backspace") {
      draft.erase();
    } else if (key.length === 1 && isTypeable(draft, key)) {
      draft.type(key);
    } else {
      return;
    }
    event.preventDefault();
    field.current?.focus({ preventScroll: true });
  });

  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    if (!isForUs(event)) return;
    event.preventDefault();
    take(event.clipboardData?.getData("text").slice(0, 100) ?? "");
  });

  // A button that is clicked does not keep the focus, so any dialog that it opens gives it back here.
  const onClick = useEffectEvent(({ detail, target }: MouseEvent) => {
    const isButton = target instanceof Element && target.closest("button:not([data-key])");
    if (detail > 0 && isButton && !isDialogOpen()) focusIfMouse();
  });
  const onMount = useEffectEvent(() => document.activeElement === document.body && focusIfMouse());

  useEffect(() => {
    onMount();
    const listening = new AbortController();
    document.addEventListener("keydown", (event) => onKeyDown(event), listening);
    document.addEventListener("paste", (event) => onPaste(event), listening);
    const { signal } = listening;
    document.addEventListener("click", (event) => onClick(event), { capture: true, signal });
    return () => listening.abort();
  }, []);

  return (
    <>
      <input
        ref={field}
        aria-label={useText().label}
        lang={draft.language.id}
        autoComplete="off"
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
        className="absolute inset-0 size-full cursor-text text-base opacity-0"
        onCompositionStart={({ currentTarget }) =>
          currentTarget.toggleAttribute("data-composing", true)
        }
        onCompositionUpdate={({ data }) => {
          if (!hasKanji(data)) reading.current = data;
          draft.preview(reading.current);
        }}
        onCompositionEnd={({ data, currentTarget }) => {
          currentTarget.removeAttribute("data-composing");
          draft.preview("");
          take(data);
          reading.current = "";
        }}
        onInput={({ nativeEvent, currentTarget }) => {
          if (nativeEvent.isComposing || !currentTarget.value) return;
          if (currentTarget.value.length > 1 || hasKanji(currentTarget.value))
            return take(currentTarget.value);
          if (isTypeable(draft, currentTarget.value)) draft.type(currentTarget.value);
          currentTarget.value = "";
        }}
      />
      <span className="sr-only" aria-live="polite" lang={draft.language.id}>
        {letters}
      </span>
    </>
  );
}

/** A letter, or a key that goes towards one: romaji, the apostrophe of `n'` or `t'i`, or a voicing mark. */
function isTypeable({ language, shown }: Draft, key: string): boolean {
  if (key === "'") return /^[ntd]$/.test(shown().pending);
  const { letters } = language.compose(key);
  return key.trim() !== "" && !foreignLetter(language, letters.replace(/[\u3099\u309a]/, ""));
}
