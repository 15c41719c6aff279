import type { WordInfo } from "@itsumoji/core/game";
import {
  type DefinitionsFile,
  definitionIn,
  homophoneKey,
  type Reader,
} from "@itsumoji/core/gloss";
import type { LanguageId } from "@itsumoji/core/language";
import type { Locale } from "@itsumoji/core/site";
import { readLines } from "../data";
import { builtInLists, listAnswers } from "../lists";

/** Which column of a line in `data/definitions` is in each locale. The word is first. */
const COLUMNS: Record<Locale, number> = { ja: 1, en: 2 };

const loaded = new Map<string, DefinitionsFile>();

/** Where two lists define one word, the earlier list's definition serves both. */
function load(language: LanguageId, locale: Locale): DefinitionsFile {
  const file = new Map<string, DefinitionsFile[string]>();
  for (const { id } of builtInLists.filter((list) => list.language === language)) {
    const rows = readLines(`definitions/${id}.tsv`).map((line) => line.split("\t"));
    const texts = new Map(rows.map((row) => [row[0], row[COLUMNS[locale]]]));
    for (const info of listAnswers(id)) {
      const [text, [spelling]] = [texts.get(info.word), info.spellings];
      const first = file.get(info.word);
      const key = first && first[1] !== spelling ? homophoneKey(info) : info.word;
      if (text && !file.has(key)) file.set(key, spelling ? [text, spelling] : [text]);
    }
  }
  return Object.fromEntries(file);
}

/** Reads a language's definitions on first use, and keeps them. */
export function definitionsFile(language: LanguageId, locale: Locale): DefinitionsFile {
  const key = `${language} ${locale}`;
  const file = loaded.get(key) ?? load(language, locale);
  loaded.set(key, file);
  return file;
}

/** The shipped definition of a built-in answer, in any list. */
export const definitionOf = (language: LanguageId, info: WordInfo, locale: Locale) =>
  definitionIn(definitionsFile(language, locale), info);

/** What `chooseGlosses`, a nudge or a prompt needs to explain this word in a locale. */
export const readerOf = (language: LanguageId, info: WordInfo, locale: Locale): Reader => ({
  locale,
  definition: definitionOf(language, info, locale),
});
