import type { Entry } from "@itsumoji/core/game";
import { type LanguageId, languages } from "@itsumoji/core/language";
import type { Locale } from "@itsumoji/core/site";
import { builtInLists, findBuiltInList, findWord, listWords } from "@itsumoji/words";
import { definitionOf } from "@itsumoji/words/definitions";
import { InputError } from "../input-error";

const asLines = (lines: readonly string[]) => lines.map((line) => `${line}\n`).join("");

function describe(language: LanguageId, word: string, role: Entry["role"]) {
  const { spellings = [], meanings = [] } = findWord(language, word) ?? {};
  const define = (locale: Locale) => definitionOf(language, { word, spellings, meanings }, locale);
  const definition = role === "answer" ? { en: define("en"), ja: define("ja") } : undefined;
  const romaji = languages[language].romanize?.(word);
  return { word, role, spellings, meanings, romaji, definition };
}

export function exportWords(options: { list: string; role?: Entry["role"]; json?: boolean }): void {
  const list = findBuiltInList(options.list);
  if (!list) {
    const known = builtInLists.map(({ id }) => id).join(", ");
    throw new InputError(`there is no built-in list "${options.list}". The lists are ${known}`);
  }
  const { guesses, answers } = listWords(list.id);
  const isAnswer = new Set(answers);
  const roleOf = (word: string) => (isAnswer.has(word) ? "answer" : "guess");
  const words = guesses.filter((word) => !options.role || roleOf(word) === options.role);
  const asJson = () => JSON.stringify(words.map((it) => describe(list.language, it, roleOf(it))));
  process.stdout.write(asLines(options.json ? [asJson()] : words));
}
