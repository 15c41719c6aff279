import {
  type DefinitionsFile,
  definingList,
  definitionEntry,
  definitionIn,
} from "@itsumoji/core/definition";
import type { WordInfo } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import type { BuiltInListId, Locale } from "@itsumoji/core/site";
import { readData, splitLines } from "../data";
import { listAnswers } from "../lists";

/** Which column of a line in `data/definitions` is in each locale. The word is first. */
const COLUMNS: Record<Locale, number> = { ja: 1, en: 2 };

const loaded = new Map<string, DefinitionsFile>();

function load(list: BuiltInListId, locale: Locale): DefinitionsFile {
  const rows = splitLines(readData(`definitions/${list}.tsv`)).map((line) => line.split("\t"));
  const texts = new Map(rows.map((row) => [row[0], row[COLUMNS[locale]]]));
  return Object.fromEntries(
    listAnswers(list).flatMap((info) => {
      const text = texts.get(info.word);
      return text ? [[info.word, definitionEntry(text, info)]] : [];
    }),
  );
}

/** Reads a list's definitions on first use, and keeps them. */
export function definitionsFile(list: BuiltInListId, locale: Locale): DefinitionsFile {
  const key = `${list} ${locale}`;
  const file = loaded.get(key) ?? load(list, locale);
  loaded.set(key, file);
  return file;
}

/** The definition of a built-in answer, in any list. A curator's own meaning leaves it with none. */
export function definitionOf(
  language: LanguageId,
  info: WordInfo,
  locale: Locale,
): string | undefined {
  const list = definingList(language, info.word.length);
  return list && definitionIn(definitionsFile(list, locale), info);
}
