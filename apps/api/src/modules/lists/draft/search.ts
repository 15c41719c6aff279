import type { Entry } from "@itsumoji/core/game";
import { fold, type LanguageId, languages } from "@itsumoji/core/language";
import { isOffensive } from "@itsumoji/words";
import { definitionOf } from "@itsumoji/words/definitions";
import { lessonOf } from "@itsumoji/words/lessons";
import { sameEntry } from "../words/entries";
import { isUnknown, typedWord } from "../words/from-dictionary";
import { type Draft, type DraftSource, openDraft } from "./draft";

export const FILTERS = [
  "all",
  "answer",
  "guess",
  "changed",
  "no-meaning",
  "unknown",
  "offensive",
] as const;

export interface Search {
  readonly search: string;
  readonly filter: (typeof FILTERS)[number];
  readonly tag?: string;
}

const PAGE_SIZE = 50;
const TAGS_SHOWN = 500;

const foldedTexts = new WeakMap<Entry, string>();

/** The shipped definitions that serve an entry, which its corrections stand in for. */
const shippedOf = (language: LanguageId, entry: Entry) => ({
  ja: definitionOf(language, entry, "ja"),
  en: definitionOf(language, entry, "en"),
});

function textOf({ language }: DraftSource, entry: Entry): string {
  let text = foldedTexts.get(entry);
  if (text === undefined) {
    const { ja, en } = { ...shippedOf(language, entry), ...entry.corrections };
    text = fold([...entry.spellings, ...entry.meanings, ja, en].join("\n"));
    foldedTexts.set(entry, text);
  }
  return text;
}

function stateOf(draft: Draft, entry: Entry): "added" | "changed" | null {
  const published = draft.published.get(entry.word);
  if (!published) return "added";
  return sameEntry(published, entry) ? null : "changed";
}

/** Entries that hold the text in their word (kana or romaji), spellings or glosses, best first. */
export function matching(source: DraftSource, { search, filter, tag }: Search): readonly Entry[] {
  const draft = openDraft(source);
  const tests: Record<Search["filter"], (entry: Entry) => boolean> = {
    all: () => true,
    answer: ({ role }) => role === "answer",
    guess: ({ role }) => role === "guess",
    changed: (entry) => stateOf(draft, entry) !== null,
    "no-meaning": ({ meanings, corrections }) =>
      meanings.length === 0 && !corrections?.ja && !corrections?.en,
    unknown: ({ word }) => isUnknown(source, word),
    offensive: ({ word }) => isOffensive(source.language, word),
  };
  const filtered = draft.sorted.filter(
    (entry) => (!tag || entry.tags?.includes(tag)) && tests[filter](entry),
  );
  const text = fold(search);
  if (!text) return filtered;
  // A half-typed syllable, as in "shukud", is left off. More than that is an English word.
  const language = languages[source.language];
  const { letters, pending } = language.compose(search);
  const typed = letters && pending.length <= 2 ? letters : language.read(search);
  const [starts, holds, means]: [Entry[], Entry[], Entry[]] = [[], [], []];
  for (const entry of filtered) {
    if (entry.word.startsWith(typed)) starts.push(entry);
    else if (entry.word.includes(typed)) holds.push(entry);
    else if (textOf(source, entry).includes(text)) means.push(entry);
  }
  return pending ? [...means, ...starts, ...holds] : [...starts, ...holds, ...means];
}

export function searchDraft(source: DraftSource, query: Search & { readonly page: number }) {
  const draft = openDraft(source);
  const found = matching(source, query);
  const pages = Math.max(1, Math.ceil(found.length / PAGE_SIZE));
  const page = Math.min(query.page, pages);
  const rows = found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((entry) => ({
    entry,
    shipped: { ...shippedOf(source.language, entry), ...lessonOf(source.language, entry) },
    state: stateOf(draft, entry),
    offensive: isOffensive(source.language, entry.word),
  }));
  const { revision } = source;
  const tags = draft.tags.slice(0, TAGS_SHOWN);
  return { revision, tags, size: draft.entries.size, total: found.length, page, pages, rows };
}

/** The word that has this spelling or meaning: the list's own, answers first, or the dictionary's. */
export function findTyped(source: DraftSource, typed: string): string {
  const { published, entries } = openDraft(source);
  const text = fold(typed);
  const found = [...published.values(), ...entries.values()].filter((entry) =>
    textOf(source, entry)
      .split(/\s*[\n,;]\s*/)
      .includes(text),
  );
  return (found.find(({ role }) => role === "answer") ?? found[0] ?? typedWord(source, typed)).word;
}
