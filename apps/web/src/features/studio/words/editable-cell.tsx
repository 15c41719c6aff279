"use client";

import { type KeyboardEvent, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Inputs } from "../../../platform/api";
import { useWordsText } from "./text";

export type Entry = Inputs["admin"]["draft"]["edit"]["before"];
export type SaveEntry = (before: Entry, after: Entry) => Promise<boolean>;

/** One part of an entry, as lines of text. */
export interface Part {
  readonly label: string;
  readonly lang: string;
  /** What stands between its lines when it is shown. A part without one has a single line. */
  readonly separator?: string;
  read(entry: Entry): readonly string[];
  write(entry: Entry, lines: string[]): Entry;
}

interface CellProps {
  entry: Entry;
  part: Part;
  className?: string;
  save: SaveEntry;
  /** Told when typing begins and ends. */
  onTyping(part: string, isTyping: boolean): void;
}

/** Text that turns into a field. It keeps what was typed until the server has taken it. */
export function EditableCell({ entry, part, className = "", save, onTyping }: CellProps) {
  const text = useWordsText();
  const { label, lang, separator } = part;
  // `seen` is the entry when typing began, which the server checks against other curators' edits.
  const [edit, setEdit] = useState<{ seen: Entry | null; typed: string }>();
  const opener = useRef<HTMLButtonElement>(null);
  const isSettling = useRef(false);

  function open() {
    setEdit({ seen: entry, typed: part.read(entry).join("\n") });
    onTyping(label, true);
  }

  function close(refocus: boolean) {
    flushSync(() => setEdit(undefined));
    if (refocus) opener.current?.focus();
    onTyping(label, false);
  }

  async function settle(keep: boolean, refocus: boolean) {
    if (!edit || isSettling.current) return;
    isSettling.current = true;
    const seen = edit.seen ?? entry;
    const lines = edit.typed.split("\n").map((line) => line.replace(/\p{Cc}/gu, " ").trim());
    const after = part.write(seen, lines);
    const isSame = part.read(after).join("\n") === part.read(seen).join("\n");
    if (!keep || isSame || (await save(seen, after))) close(refocus);
    // The curator is now shown the newer value, so saving again is a choice made in view of it.
    else setEdit({ ...edit, seen: null });
    isSettling.current = false;
  }

  function onKeyDown(event: KeyboardEvent) {
    // Safari ends a composition before its Enter arrives, and marks that Enter only by 229.
    if (event.nativeEvent.isComposing || event.keyCode === 229) return;
    const saves = event.key === "Enter" && !(event.shiftKey && separator);
    if (!saves && event.key !== "Escape") return;
    event.preventDefault();
    void settle(saves, true);
  }

  const shown = part.read(entry).filter(Boolean).join(separator);
  if (edit) {
    return (
      <div className="min-w-0 flex-1">
        {!edit.seen && <p className="px-1.5 pb-1 text-soft">{shown}</p>}
        <textarea
          // biome-ignore lint/a11y/noAutofocus: it stands in for the button that was just pressed
          autoFocus
          lang={lang}
          aria-label={text.edit(label, entry.word)}
          className="input field-sizing-content min-h-9 min-w-0 resize-none px-1.5 py-1"
          value={edit.typed}
          onFocus={({ target }) =>
            target.setSelectionRange(target.value.length, target.value.length)
          }
          onChange={(event) => setEdit({ ...edit, typed: event.target.value })}
          onKeyDown={onKeyDown}
          onBlur={() => edit.seen && settle(true, false)}
        />
        {separator && <p className="pointer-coarse:hidden text-soft text-xs">{text.editHelp}</p>}
      </div>
    );
  }
  return (
    <button
      ref={opener}
      type="button"
      title={text.edit(label, entry.word)}
      aria-label={shown ? undefined : text.edit(label, entry.word)}
      className={`min-h-8 w-full rounded px-1.5 text-left [overflow-wrap:anywhere] hover:bg-wash ${className}`}
      onClick={open}
    >
      {shown ? <span lang={lang}>{shown}</span> : <span className="text-soft">–</span>}
    </button>
  );
}
