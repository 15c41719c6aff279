"use client";

import { fold, languages } from "@itsumoji/core/language";
import { headwordOf } from "@itsumoji/core/phrase";
import { useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { useState } from "react";
import { listFileOptions } from "../../platform/lists";
import { defineText, grouped } from "../../platform/text";
import { Button } from "../../ui/button";
import { TextField } from "../../ui/fields";
import { Headword } from "../../ui/headword";
import { Meaning } from "../../ui/meaning";
import { Scroller } from "../../ui/scroller";
import { Pending } from "../../ui/states";
import type { Rounds } from "./round";

const useText = defineText({
  en: {
    search: "Search the list",
    found: "Words found",
    more: (count: number) => `Search to see ${grouped(count)} more.`,
    none: "No word matches.",
    remove: (word: string) => `Take out ${word}`,
    full: (most: number) => `A round has up to ${most} words.`,
  },
  ja: {
    search: "リストを検索",
    found: "見つかった単語",
    more: (count) => `ほかに${grouped(count)}語あります。検索で絞り込めます。`,
    none: "当てはまる単語はありません。",
    remove: (word) => `「${word}」を外す`,
    full: (most) => `1ラウンドは${most}問までです。`,
  },
});

const SHOWN = 60;

interface WordPickerProps {
  choices: Rounds["choices"];
  /** In the order of play. */
  picked: readonly string[];
  onChange(picked: string[]): void;
}

export function WordPicker({ choices: { list, mostWords }, picked, onChange }: WordPickerProps) {
  const text = useText();
  const [search, setSearch] = useState("");
  const { data: file, error, refetch } = useQuery(listFileOptions(list.id, list.version));
  if (!file) return <Pending error={error} retry={refetch} />;
  const [letters, folded] = [languages[list.language].read(search), fold(search)];
  const found = file.answers
    .filter(
      ({ word, spellings, meanings }) =>
        word.includes(letters) || fold([...spellings, ...meanings].join("\n")).includes(folded),
    )
    .sort((a, b) => Number(b.word === letters) - Number(a.word === letters));
  const without = (word: string) => picked.filter((it) => it !== word);
  const written = (word: string) =>
    headwordOf(file.answers.find((it) => it.word === word) ?? { word, spellings: [] });
  const isFull = picked.length >= mostWords;
  return (
    <div className="flex flex-col gap-2">
      <TextField
        label={text.search}
        type="search"
        autoCapitalize="none"
        maxLength={100}
        value={search}
        onChange={setSearch}
        // Enter would make the round.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <Scroller label={text.found}>
        <div className="flex max-h-60 flex-col">
          {found.slice(0, SHOWN).map(({ word, spellings, ...info }) => (
            <label
              key={word}
              className="flex min-h-10 shrink-0 items-center gap-2 border-b px-2 text-sm hover:bg-wash"
            >
              <input
                type="checkbox"
                className="size-5 shrink-0"
                checked={picked.includes(word)}
                disabled={isFull && !picked.includes(word)}
                onChange={({ target }) =>
                  onChange(target.checked ? [...picked, word] : without(word))
                }
              />
              <span lang={list.language} className="whitespace-nowrap">
                <Headword word={word} spellings={spellings} />
              </span>
              <span className="min-w-0 truncate text-soft">
                <Meaning info={{ word, spellings, ...info }} language={list.language} />
              </span>
            </label>
          ))}
          {(found.length > SHOWN || found.length === 0) && (
            <p className="p-2 text-sm text-soft">
              {found.length ? text.more(found.length - SHOWN) : text.none}
            </p>
          )}
        </div>
      </Scroller>
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {picked.map((word) => (
          <Button
            key={word}
            small
            aria-label={text.remove(written(word))}
            onClick={() => onChange(without(word))}
          >
            <span lang={list.language}>{written(word)}</span>
            <X aria-hidden />
          </Button>
        ))}
      </div>
      {isFull && <p className="text-soft text-xs">{text.full(mostWords)}</p>}
    </div>
  );
}
