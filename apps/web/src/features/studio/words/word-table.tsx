"use client";

import type { LanguageId } from "@itsumoji/core/language";
import { languages } from "@itsumoji/core/language";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useState } from "react";
import { IconButton } from "../../../ui/button";
import { Empty } from "../../../ui/states";
import { useStudioText } from "../shared-text";
import type { Admin } from "../types";
import type { SaveEntry } from "./editable-cell";
import { useWordsText } from "./text";
import { type Row, WordRow } from "./word-row";

/** Some words, or everything that the search found at this revision of the draft. */
export type Selection = readonly string[] | { readonly revision: number };

interface WordTableProps {
  found: Admin["draft"]["words"];
  language: LanguageId;
  selection: Selection;
  onSelect(selection: Selection): void;
  onPage(page: number): void;
  save: SaveEntry;
}

interface Held {
  readonly row: Row;
  readonly place: number;
  readonly part: string;
}

/** A row that is being typed in keeps its place, even if it is no longer among those found. */
function useHeldRows(found: readonly Row[]) {
  const [held, setHeld] = useState<Held[]>([]);
  const rows = [...found];
  for (const { row, place } of held) {
    if (!rows.some((it) => it.entry.word === row.entry.word)) rows.splice(place, 0, row);
  }
  const hold = (one: Held, isTyping: boolean) =>
    setHeld((all) => [
      ...all.filter((it) => it.row.entry.word !== one.row.entry.word || it.part !== one.part),
      ...(isTyping ? [one] : []),
    ]);
  return { rows, hold };
}

export function WordTable({ found, language, selection, onSelect, onPage, save }: WordTableProps) {
  const [text, studio] = [useWordsText(), useStudioText()];
  const { page, pages } = found;
  const { rows, hold } = useHeldRows(found.rows);
  if (rows.length === 0) return <Empty>{text.noMatch}</Empty>;
  const hasTags = found.tags.length > 0;
  const onThisPage = rows.map(({ entry }) => entry.word);
  const chosen = "revision" in selection ? onThisPage : selection;
  const toggle = (words: string[], on: boolean) =>
    onSelect([...chosen.filter((word) => !words.includes(word)), ...(on ? words : [])]);
  const pager = (
    <div className="flex items-center justify-between text-sm text-soft">
      <span>{text.count(found.total)}</span>
      {pages > 1 && (
        <span className="flex items-center gap-1 tabular-nums">
          <IconButton
            icon={ChevronLeft}
            label={text.previous}
            onClick={() => onPage(page > 1 ? page - 1 : pages)}
          />
          {text.page(page, pages)}
          <IconButton
            icon={ChevronRight}
            label={text.next}
            onClick={() => onPage((page % pages) + 1)}
          />
        </span>
      )}
    </div>
  );
  return (
    <div className="flex flex-col gap-1">
      {pager}
      <div className="card px-2 py-1">
        <table className="table-plain sm:table-fixed">
          <thead>
            <tr className="grid-cols-[2rem_1fr_auto] items-center max-sm:grid">
              <td className="w-8 px-0.5 text-center">
                <input
                  type="checkbox"
                  className="size-6 align-middle sm:size-5"
                  aria-label={text.selectPage}
                  checked={onThisPage.every((word) => chosen.includes(word))}
                  onChange={(event) => toggle(onThisPage, event.target.checked)}
                />
              </td>
              <th scope="col" className="sm:w-1/5">
                {studio.word}
              </th>
              {languages[language].hasSpellings && (
                <th scope="col" className="max-sm:sr-only sm:w-1/5">
                  {studio.spelling}
                </th>
              )}
              <th scope="col" className="max-sm:sr-only">
                {studio.meaning}
              </th>
              {hasTags && (
                <th scope="col" className="max-sm:sr-only sm:w-1/6">
                  {studio.tag}
                </th>
              )}
              <th scope="col" className="sm:w-44">
                {text.role}
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, place) => (
              <WordRow
                key={row.entry.word}
                row={row}
                language={language}
                hasTags={hasTags}
                save={save}
                onTyping={(part, isTyping) => hold({ row, place, part }, isTyping)}
                selected={chosen.includes(row.entry.word)}
                onSelect={(on) => toggle([row.entry.word], on)}
              />
            ))}
          </tbody>
        </table>
      </div>
      {pages > 1 && pager}
    </div>
  );
}
