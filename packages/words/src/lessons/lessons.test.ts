import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { foreignLetter, intendedWords, languages } from "@itsumoji/core/language";
import {
  kanjiIn,
  LEVELS,
  plainExample,
  readExample,
  spokenText,
  TOPICS,
  writtenText,
} from "@itsumoji/core/lesson";
import { describe, expect, test } from "vitest";
import { builtInLists, isOffensive, listAnswers, listWords } from "..";
import { kanjiFile, lessonOf } from ".";

const { ja } = languages;
const KANJI = /[\p{sc=Han}々]/u;

function lessonsOf(language) {
  const answers = builtInLists.flatMap((it) =>
    it.language === language ? listAnswers(it.id) : [],
  );
  const once = new Map(answers.map((info) => [info.word, info]));
  return [...once.values()].map((info) => ({ ...info, ...lessonOf(language, info) }));
}
const failing = (lessons, holds) =>
  lessons.filter((it) => !holds(it)).map(({ word, example }) => `${word} ${example?.text}`);

/** A verb or adjective keeps all but its ending. する and 来る change more. */
function isFormOf({ word, spellings: [spelling = word] }, marked) {
  const said = ja.normalize(spokenText(marked));
  if (said === word || writtenText(marked) === spelling) return true;
  const stem = word.replace(/(する|くる|いい|[うくぐすつぬぶむるい])$/, "");
  const written = spelling.replace(/[^\p{sc=Han}]/gu, "");
  return (
    stem !== word &&
    said.startsWith(stem) &&
    [...written].every((it) => writtenText(marked).includes(it))
  );
}

describe.each(["ja", "en"])("every answer in %s", (language) => {
  const lessons = lessonsOf(language);

  test("has a level, a topic, and a short example with a translation", () => {
    const translation = language === "ja" ? /^[^\p{sc=Han}]*[a-z]/iu : /[ぁ-ヺ\p{sc=Han}]/u;
    const isWhole = ({ level, topic, example }) =>
      LEVELS.includes(level) &&
      TOPICS.includes(topic) &&
      translation.test(example.translation) &&
      plainExample(example.text).length <= (language === "ja" ? 36 : 80) &&
      !/[[\]{}|]/.test(plainExample(example.text) + example.translation);
    expect(failing(lessons, isWhole)).toEqual([]);
  });

  test("stands in its example, or a form of it does, and only in the gap", () => {
    const standsOnce = (lesson) => {
      const { before, word, after } = readExample(lesson.example.text);
      const rest = `${writtenText(before)} ${writtenText(after)}`.toLowerCase();
      if (language === "ja") {
        const isRepeated = lesson.word.length > 2 && rest.includes(writtenText(word));
        return isFormOf(lesson, word) && !isRepeated;
      }
      return (
        writtenText(word).toLowerCase() === lesson.word &&
        !rest.split(/[^a-z]/).includes(lesson.word)
      );
    };
    expect(failing(lessons, standsOnce)).toEqual([]);
  });
});

describe("Japanese", () => {
  const lessons = lessonsOf("ja");
  const rubiesOf = ({ example }) => Object.values(readExample(example.text)).flat();

  test("has furigana over every kanji of an example, and a meaning for every kanji of a word", () => {
    const hasReading = ({ text, reading }) =>
      reading ? /^[ぁ-ゖー]+$/.test(reading) : !KANJI.test(text);
    expect(failing(lessons, (it) => rubiesOf(it).every(hasReading))).toEqual([]);
    const file = kanjiFile();
    const isExplained = ({ word, spellings: [spelling = ""] }) =>
      kanjiIn(spelling, word, file).length === new Set(spelling.match(/(?!々)\p{sc=Han}/gu)).size;
    expect(failing(lessons, isExplained)).toEqual([]);
  });

  const hasMecab = process.env.CI || !spawnSync("mecab", ["--version"]).error;
  test.runIf(hasMecab)("has the furigana that MeCab gives, or ones that were read again", () => {
    const input = `${lessons.map(({ example }) => plainExample(example.text)).join("\n")}\n`;
    const format = ["-F", "%m\t%f[7]\n", "-U", "%m\t%m\n", "-E", "\f"];
    const analysed = execFileSync("mecab", format, {
      input,
      encoding: "utf8",
      maxBuffer: 1e8,
    }).split("\f");
    const reviewed = readFileSync(
      new URL("../../curation/ja/furigana.txt", import.meta.url),
      "utf8",
    );
    const agrees = (lesson, i) => {
      const tokens = analysed[i]
        .trim()
        .split("\n")
        .map((line) => line.split("\t"));
      const said = tokens.map(([text, reading]) => (KANJI.test(text) ? reading : text)).join("");
      return ja.normalize(said) === ja.normalize(spokenText(rubiesOf(lesson)));
    };
    const differing = lessons.filter((it, i) => !agrees(it, i)).map(({ example }) => example.text);
    expect(differing.sort()).toEqual(
      reviewed
        .split(/\r?\n/)
        .filter((line) => /^[^#]/.test(line))
        .sort(),
    );
  });
});

test.each([
  ["ja-starter", "ja", 550, 1],
  ["ja-basic", "ja", 550, 2],
  ["en-starter", "en", 600, 1],
])("%s is a course of words that can be played", (id, language, least, level) => {
  const answers = listAnswers(id);
  const isFit = (info) =>
    /^.{2,10}$/.test(info.word) &&
    !foreignLetter(languages[language], info.word) &&
    !isOffensive(language, info.word) &&
    info.meanings.length > 0 &&
    lessonOf(language, info).level === level;
  expect(answers.length).toBeGreaterThanOrEqual(least);
  expect(failing(answers, isFit)).toEqual([]);
});

test("a course's Japanese word types back from its romaji, and is in one course only", () => {
  const words = ["ja-starter", "ja-basic"].flatMap((id) => listWords(id).answers);
  expect(new Set(words).size).toBe(words.length);
  const typesBack = (word) => intendedWords(ja, ja.romanize(word), (it) => it === word)[0] === word;
  expect(words.filter((word) => !typesBack(word))).toEqual([]);
});
