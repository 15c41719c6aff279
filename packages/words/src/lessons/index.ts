import type { LanguageId } from "@itsumoji/core/language";
import {
  type KanjiFile,
  type Lesson,
  type LessonsFile,
  type Level,
  lessonIn,
  type Topic,
} from "@itsumoji/core/lesson";
import { readJson, readLines } from "../data";

const loaded = new Map<LanguageId, LessonsFile>();

function load(language: LanguageId): LessonsFile {
  const rows = readLines(`lessons/${language}.tsv`).map((line) => line.split("\t"));
  return Object.fromEntries(
    rows.map(([word = "", spelling, level, topic, text = "", translation = ""], order) => [
      word,
      {
        level: Number(level) as Level,
        topic: topic as Topic,
        example: { text, translation },
        order,
        ...(spelling && { spelling }),
      },
    ]),
  );
}

function allLessons(language: LanguageId): LessonsFile {
  const file = loaded.get(language) ?? load(language);
  loaded.set(language, file);
  return file;
}

export const lessonsFile = (language: LanguageId, length: number): LessonsFile =>
  Object.fromEntries(Object.entries(allLessons(language)).filter(([it]) => it.length === length));

/** The level, topic and example of a built-in answer, in whichever list it is met. */
export const lessonOf = (
  language: LanguageId,
  info: { word: string; spellings?: readonly string[] },
): Lesson | undefined => lessonIn(allLessons(language), info);

export const kanjiFile = (): KanjiFile => readJson("lessons/kanji.json.gz");
