"use client";

import { DICTIONARY_LOCALE, localeOf } from "@itsumoji/core/gloss";
import { type LanguageId, languages } from "@itsumoji/core/language";
import { lettersOf } from "@itsumoji/core/phrase";
import { LOCALE_NAMES, LOCALES, type Locale } from "@itsumoji/core/site";
import { GraduationCap } from "lucide-react";
import { useState } from "react";
import { Badges } from "../../../ui/badges";
import { IconButton } from "../../../ui/button";
import { useCredit } from "../../../ui/credit";
import { useStudioText } from "../shared-text";
import type { Admin } from "../types";
import { EditableCell, type Entry, type Part, type SaveEntry } from "./editable-cell";
import { LessonDialog } from "./lesson-dialog";
import { useWordsText } from "./text";

export type Row = Admin["draft"]["words"]["rows"][number];

interface WordRowProps {
  row: Row;
  language: LanguageId;
  hasTags: boolean;
  selected: boolean;
  onSelect(selected: boolean): void;
  onTyping(part: string, isTyping: boolean): void;
  save: SaveEntry;
}

function useParts({ entry, shipped }: Row, language: LanguageId) {
  const [text, studio] = [useWordsText(), useStudioText()];
  const lines = (field: "spellings" | "meanings" | "tags") => ({
    read: (it: Entry) => it[field] ?? [],
    write(it: Entry, typed: string[]) {
      // An empty line holds the place of a spelling that has no meaning.
      const isPaired = field === "meanings" && typed.length === it.spellings.length;
      return { ...it, [field]: isPaired && typed.some(Boolean) ? typed : typed.filter(Boolean) };
    },
  });
  const letters: Omit<Part, "label" | "lang"> = {
    read: (it) => [it.word],
    write: (it, typed) => ({ ...it, word: typed.join("") || it.word }),
  };
  // With no column for spellings, the word stands as it is written: "ice cream", or "May" and "may".
  const asWritten: typeof letters = {
    ...(entry.spellings.length > 1 && { separator: ", " }),
    read: (it) => (it.spellings.length > 0 ? it.spellings : [it.word]),
    write(it, typed) {
      const spellings = typed.filter(Boolean);
      const word = languages[language].read(lettersOf(spellings[0] ?? ""));
      return word ? { ...it, word, spellings: spellings.join() === word ? [] : spellings } : it;
    },
  };
  return {
    word: {
      label: studio.word,
      lang: language,
      ...(languages[language].hasSpellings ? letters : asWritten),
    },
    spellings: { label: studio.spelling, lang: language, separator: "・", ...lines("spellings") },
    meanings: {
      label: studio.meaning,
      lang: entry.writtenIn ?? DICTIONARY_LOCALE,
      separator: "; ",
      ...lines("meanings"),
    },
    tags: {
      label: studio.tag,
      lang: localeOf(entry.tags?.join() ?? ""),
      separator: ", ",
      ...lines("tags"),
    },
    // Emptying a correction brings back the shipped definition.
    definition: (locale: Locale): Part => ({
      label: text.definitions[locale],
      lang: locale,
      read: (it) => [it.corrections?.[locale] ?? shipped[locale] ?? ""],
      write(it, typed) {
        const written = typed.join(" ").trim();
        const own = written && written !== shipped[locale] ? written : undefined;
        return { ...it, corrections: { ...it.corrections, [locale]: own } };
      },
    }),
  };
}

export function WordRow({ row, language, hasTags, selected, onSelect, ...editing }: WordRowProps) {
  const [text, studio] = [useWordsText(), useStudioText()];
  const [showsLesson, setShowsLesson] = useState(false);
  useCredit(language);
  const parts = useParts(row, language);
  const { save, onTyping } = editing;
  const entry = {
    ...row.entry,
    spellings: [...row.entry.spellings],
    meanings: [...row.entry.meanings],
    tags: [...(row.entry.tags ?? [])],
  };
  function showLesson(shows: boolean) {
    setShowsLesson(shows);
    onTyping(text.lesson, shows);
  }
  const badges = [
    row.state && text.states[row.state],
    row.offensive && studio.offensive,
    row.blocked && text.blocked,
  ];
  const cell = { entry, ...editing };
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
            <EditableCell {...cell} part={parts.word} className="font-bold text-base" />
          </div>
          <Badges items={badges} className="badge mr-1" />
        </div>
      </td>
      {languages[language].hasSpellings && (
        <td className="col-span-2 col-start-2">
          <EditableCell {...cell} part={parts.spellings} />
        </td>
      )}
      <td className="col-span-2 col-start-2">
        <EditableCell {...cell} part={parts.meanings} />
        {LOCALES.map((locale) => (
          <div key={locale} className="flex items-baseline">
            <span lang={locale} className="w-14 shrink-0 pl-1.5 text-soft text-xs">
              {LOCALE_NAMES[locale]}
            </span>
            <EditableCell
              {...cell}
              part={parts.definition(locale)}
              className={entry.corrections?.[locale] ? "" : "text-soft"}
            />
          </div>
        ))}
      </td>
      {hasTags && (
        <td className="col-span-2 col-start-2 text-soft">
          <EditableCell {...cell} part={parts.tags} />
        </td>
      )}
      <td className="col-start-3 row-start-1 whitespace-nowrap [&>*]:align-middle">
        <select
          aria-label={text.roleOf(entry.word)}
          className="min-h-8 rounded bg-card px-1"
          value={entry.role}
          onChange={(event) => save(entry, { ...entry, role: event.target.value as Entry["role"] })}
        >
          <option value="answer">{studio.roles.answer}</option>
          <option value="guess">{studio.roles.guess}</option>
        </select>
        <IconButton
          icon={GraduationCap}
          label={text.edit(text.lesson, entry.word)}
          onClick={() => showLesson(true)}
        />
        {showsLesson && (
          <LessonDialog
            entry={entry}
            shipped={row.shipped}
            language={language}
            save={save}
            onClose={() => showLesson(false)}
          />
        )}
      </td>
    </tr>
  );
}
