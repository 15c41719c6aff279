import type { Entry, WordInfo } from "@itsumoji/core/game";
import { type LanguageId, languages } from "@itsumoji/core/language";
import { plainExample } from "@itsumoji/core/lesson";
import type { Locale } from "@itsumoji/core/site";
import { findWord, listAnswers, listWords } from "@itsumoji/words";
import { definitionOf } from "@itsumoji/words/definitions";
import { lessonOf } from "@itsumoji/words/lessons";
import { builtInList } from "../built-in-list";

const asLines = (lines: readonly string[]) => lines.map((line) => `${line}\n`).join("");

function describeGuess(language: LanguageId, word: string, info = findWord(language, word)) {
  const { spellings = [], meanings = [] } = info ?? {};
  const romaji = languages[language].romanize?.(word);
  return { word, role: "guess", spellings, meanings, romaji };
}

function describeAnswer(language: LanguageId, info: WordInfo) {
  const define = (locale: Locale) => definitionOf(language, info, locale);
  const { example, ...lesson } = lessonOf(language, info) ?? {};
  return {
    ...describeGuess(language, info.word, info),
    role: "answer",
    definition: { en: define("en"), ja: define("ja") },
    ...lesson,
    example: example && { ...example, text: plainExample(example.text), marked: example.text },
  };
}

export function exportWords(options: { list: string; role?: Entry["role"]; json?: boolean }): void {
  const list = builtInList(options.list);
  const answers = new Map(listAnswers(list.id).map((info) => [info.word, info]));
  const roleOf = (word: string) => (answers.has(word) ? "answer" : "guess");
  const words = listWords(list.id).guesses.filter(
    (it) => !options.role || roleOf(it) === options.role,
  );
  const describe = (word: string, info = answers.get(word)) =>
    info ? describeAnswer(list.language, info) : describeGuess(list.language, word);
  const asJson = () => JSON.stringify(words.map((word) => describe(word)));
  process.stdout.write(asLines(options.json ? [asJson()] : words));
}
