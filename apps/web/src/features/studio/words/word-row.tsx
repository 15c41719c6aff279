"use client";

import type { LanguageId } from "@itsumoji/core/language";
import { languages } from "@itsumoji/core/language";
import { type KeyboardEvent, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Inputs } from "../../../platform/api";
import { useCredit } from "../../../ui/credit";
import { languageOf } from "../../../ui/meaning";
import { useStudioText } from "../shared-text";
import type { Admin } from "../types";
import { useWordsText } from "./text";

type Row = Admin["draft"]["words"]["rows"][number];
type Entry = Inputs["admin"]["draft"]["edit"]["before"];
export type SaveEntry = (before: Entry, after: Entry) => Promise<boolean>;

interface CellProps {
  entry: Entry;
  field: "word" | "spellings" | "meanings" | "tags";
  label: string;
  lang: LanguageId;
  save: SaveEntry;
}

const SEPARATORS = { word: "", spellings: "・", meanings: "; ", tags: ", " };

/** Text that turns into a field. It keeps what was typed until the server has taken it. */
function EditableCell({ entry, field, label, lang, save }: CellProps) {
  const text = useWordsText();
  const values = [entry[field] ?? []].flat();
  // `seen` is the entry when typing began, which the server checks against other curators' edits.
  const [edit, setEdit] = useState<{ seen: Entry | null; typed: string }>();
  const opener = useRef<HTMLButtonElement>(null);
  const isSettling = useRef(false);

  function close(refocus: boolean) {
    flushSync(() => setEdit(undefined));
    if (refocus) opener.current?.focus();
  }

  async function settle(keep: boolean, refocus: boolean) {
    if (!edit || isSettling.current) return;
    isSettling.current = true;
    const seen = edit.seen ?? entry;
    const lines = edit.typed
      .split("\n")
      .map((line) => line.replace(/\p{Cc}/gu, " ").trim())
      .filter(Boolean);
    const isSame =
      lines.join("\n") === [seen[field] ?? []].flat().join("\n") || (field === "word" && !lines[0]);
    const after = { ...seen, [field]: field === "word" ? lines.join("") : lines };
    if (!keep || isSame || (await save(seen, after))) close(refocus);
    // The curator is now shown the newer value, so saving again is a choice made in view of it.
    else setEdit({ ...edit, seen: null });
    isSettling.current = false;
  }

  function onKeyDown(event: KeyboardEvent) {
    // Safari ends a composition before its Enter arrives, and marks that Enter only by 229.
    if (event.nativeEvent.isComposing || event.keyCode === 229) return;
    const saves = event.key === "Enter" && (!event.shiftKey || field === "word");
    if (!saves && event.key !== "Escape") return;
    event.preventDefault();
    void settle(saves, true);
  }

  const shown = values.join(SEPARATORS[field]);
  if (edit) {
    return (
      <>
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
        {field !== "word" && (
          <p className="pointer-coarse:hidden text-soft text-xs">{text.editHelp}</p>
        )}
      </>
    );
  }
  return (
    <button
      ref={opener}
      type="button"
      title={text.edit(label, entry.word)}
      aria-label={shown ? undefined : text.edit(label, entry.word)}
      className={`min-h-8 w-full rounded px-1.5 text-left [overflow-wrap:anywhere] hover:bg-wash ${field === "word" ? "font-bold text-base" : ""}`}
      onClick={() => setEdit({ seen: entry, typed: values.join("\n") })}
    >
      {shown ? <span lang={lang}>{shown}</span> : <span className="text-soft">–</span>}
    </button>
  );
}

interface WordRowProps {
  row: Row;
  language: LanguageId;
  hasTags: boolean;
  selected: boolean;
  onSelect(selected: boolean): void;
  save: SaveEntry;
}

export function WordRow({ row, language, hasTags, selected, onSelect, save }: WordRowProps) {
  const [text, studio] = [useWordsText(), useStudioText()];
  useCredit(language);
  const entry = {
    ...row.entry,
    spellings: [...row.entry.spellings],
    meanings: [...row.entry.meanings],
    tags: [...(row.entry.tags ?? [])],
  };
  const badges = [
    row.state && text.states[row.state],
    row.offensive && studio.offensive,
    row.blocked && text.blocked,
  ];
  const cell = { entry, save };
  return (
    <tr
      className={`grid-cols-[2rem_1fr_auto] items-center max-sm:grid max-sm:py-1 [&>td]:px-0.5 [&>td]:py-0 sm:[&>td]:py-1 ${selected ? "bg-wash" : ""}`}
    >
      <td className="text-center">
        <input
          type="checkbox"
          className="size-6 align-middle sm:size-5"
          aria-label={text.select(entry.word)}
          checked={selected}
          onChange={(event) => onSelect(event.target.checked)}
        />
      </td>
      <td>
        <div className="flex flex-wrap items-center">
          <div className="flex-auto">
            <EditableCell {...cell} field="word" label={studio.word} lang={language} />
          </div>
          {badges.map(
            (badge) =>
              badge && (
                <span key={badge} className="badge mr-1">
                  {badge}
                </span>
              ),
          )}
        </div>
      </td>
      {languages[language].hasSpellings && (
        <td className="col-span-2 col-start-2">
          <EditableCell {...cell} field="spellings" label={studio.spelling} lang={language} />
        </td>
      )}
      <td className="col-span-2 col-start-2">
        <EditableCell
          {...cell}
          field="meanings"
          label={studio.meaning}
          lang={languageOf(entry.meanings.join())}
        />
      </td>
      {hasTags && (
        <td className="col-span-2 col-start-2 text-soft">
          <EditableCell
            {...cell}
            field="tags"
            label={studio.tag}
            lang={languageOf(entry.tags.join())}
          />
        </td>
      )}
      <td className="col-start-3 row-start-1">
        <select
          aria-label={text.roleOf(entry.word)}
          className="min-h-8 rounded bg-card px-1"
          value={entry.role}
          onChange={(event) => save(entry, { ...entry, role: event.target.value as Entry["role"] })}
        >
          <option value="answer">{studio.roles.answer}</option>
          <option value="guess">{studio.roles.guess}</option>
        </select>
      </td>
    </tr>
  );
}
