"use client";

import type { WordInfo } from "@itsumoji/core/game";
import { type LanguageId, languages } from "@itsumoji/core/language";
import { skipToken, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { trpc } from "../platform/api";
import { useSettings } from "../platform/settings";
import { defineText, formatChance, grouped } from "../platform/text";
import { Button } from "./button";
import { Meaning } from "./meaning";

const PAGE = 20;

const useText = defineText({
  en: { more: (left: number) => `Show more (${grouped(left)} left)` },
  ja: { more: (left) => `もっと見る（残り${grouped(left)}語）` },
});

/** Where meanings come from: the answers at hand, then the server, if it knows the list. */
export interface Glossary {
  readonly language: LanguageId;
  readonly answers: readonly WordInfo[];
  readonly list?: { readonly id: string; readonly version: number };
}

const indexes = new WeakMap<Glossary["answers"], ReadonlyMap<string, WordInfo>>();

function indexOf(answers: Glossary["answers"]) {
  const index = indexes.get(answers) ?? new Map(answers.map((info) => [info.word, info]));
  indexes.set(answers, index);
  return index;
}

/** Finds the meanings of up to 50 words. With no network, only answers have one. */
export function useMeanings({ answers, list }: Glossary, words: readonly string[]) {
  const known = indexOf(answers);
  const missing = [...new Set(words)].filter((word) => !known.has(word)).sort();
  const { data } = useQuery(
    trpc.words.lookUp.queryOptions(
      list && missing.length > 0
        ? { list: list.id, version: list.version, words: missing }
        : skipToken,
      { staleTime: "static", retry: false, placeholderData: (previous) => previous },
    ),
  );
  return (word: string) => known.get(word) ?? data?.find((info) => info.word === word);
}

interface GlossProps {
  info: WordInfo | undefined;
  language: LanguageId;
  /** As `Meaning` takes it. */
  links?: boolean;
}

/** A word's spelling and first meaning, in small print. */
export function Gloss({ info, language, links }: GlossProps) {
  const { romaji } = useSettings();
  if (!info) return null;
  const [spelling] = info.spellings;
  const { romanize } = languages[language];
  return (
    <span className="text-soft text-xs [overflow-wrap:anywhere]">
      {spelling && spelling !== info.word && <span lang={language}>{spelling} </span>}
      {romaji && romanize && <i>{romanize(info.word)} </i>}
      <Meaning info={info} language={language} links={links} />
    </span>
  );
}

/** A word as it is on the tiles. */
export function TileWord({ word, language }: { word: string; language: LanguageId }) {
  return (
    <b lang={language} translate="no" className="whitespace-nowrap uppercase tracking-wide">
      {word}
    </b>
  );
}

interface WordListProps {
  words: readonly string[];
  glossary: Glossary;
  /** Each word's chance of being the answer, in their order. */
  chances?: readonly number[] | undefined;
}

function Lines({ words, glossary, chances }: WordListProps) {
  const meaningOf = useMeanings(glossary, words);
  return words.map((word, i) => (
    <li key={word} data-candidate={word} className="flex items-baseline gap-3 border-t py-1.5">
      <span className="min-w-[4.2em] shrink-0 text-sm">
        <TileWord word={word} language={glossary.language} />
      </span>
      <Gloss links info={meaningOf(word)} language={glossary.language} />
      {chances && (
        <span data-chance className="ml-auto text-xs tabular-nums">
          {formatChance(chances[i] ?? 0)}
        </span>
      )}
    </li>
  ));
}

/** Words with their meanings, a page at a time. */
export function WordList({ words, glossary, chances }: WordListProps) {
  const text = useText();
  const [pages, setPages] = useState(1);
  const left = words.length - pages * PAGE;
  return (
    <div className="flex flex-col">
      <ul>
        {Array.from({ length: pages }, (_, i) => (
          <Lines
            key={i}
            words={words.slice(i * PAGE, (i + 1) * PAGE)}
            chances={chances?.slice(i * PAGE, (i + 1) * PAGE)}
            glossary={glossary}
          />
        ))}
      </ul>
      {left > 0 && (
        <Button small onClick={() => setPages(pages + 1)}>
          {text.more(left)}
        </Button>
      )}
    </div>
  );
}
