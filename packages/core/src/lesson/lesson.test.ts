import { expect, test } from "vitest";
import { furigana, kanjiIn, lessonIn, plainExample, readExample, spokenText } from ".";

const KANJI = {
  学: ["study", "がく まな"],
  校: ["school", "こう"],
  人: ["person", "じん にん ひと"],
  今: ["now", "こん いま"],
  日: ["day", "にち ひ"],
  物: ["thing", "ぶつ もの"],
  怪: ["mystery", "かい け"],
};
const shown = (rubies) =>
  rubies.map(({ text, reading }) => (reading ? `${text}(${reading})` : text)).join("");

test.each([
  ["学校", "がっこう", "学(がっ)校(こう)"],
  ["人々", "ひとびと", "人(ひと)々(びと)"],
  ["今日", "きょう", "今日(きょう)"],
  ["物の怪", "もののけ", "物(もの)の怪(け)"],
  ["消しゴム", "けしごむ", "消(け)しゴム"],
  ["学ぶ", "ならう", "学ぶ(ならう)"],
  ["ケーキ", "けーき", "ケーキ"],
])("%s gets its furigana", (spelling, word, expected) => {
  expect(shown(furigana(spelling, word, KANJI))).toBe(expected);
});

test("a kanji is given a reading only where it has one of its own", () => {
  expect(kanjiIn("学校", "がっこう", KANJI)).toEqual([
    { kanji: "学", meaning: "study", reading: "がっ" },
    { kanji: "校", meaning: "school", reading: "こう" },
  ]);
  expect(kanjiIn("今日", "きょう", KANJI).map((it) => it.reading)).toEqual([undefined, undefined]);
});

test("an example is read around its word", () => {
  const text = "毎朝[まいあさ]六時[ろくじ]に{起[お]きた}。";
  const { before, word, after } = readExample(text);
  expect([before, word, after].map(shown)).toEqual([
    "毎朝(まいあさ)六時(ろくじ)に",
    "起(お)きた",
    "。",
  ]);
  expect([plainExample(text), spokenText(word)]).toEqual(["毎朝六時に起きた。", "おきた"]);
  expect(plainExample("A [plain] one {")).toBe("A [plain] one {");
});

test.each([
  ["はし", "箸", "橋", false],
  ["こと", "コト", "琴", false],
  ["はし", "箸", "はし", true],
  ["こども", "子供", "子ども", true],
  ["かばん", "かばん", "鞄", true],
  ["はし", "箸", undefined, true],
])("the lesson of %s (%s) is lent to %s: %s", (word, spelling, theirs, isLent) => {
  const file = { [word]: { level: 1, spelling } };
  expect(lessonIn(file, { word, spellings: theirs ? [theirs] : [] })?.level === 1).toBe(isLent);
  expect(lessonIn(file, { word: "constructor" })).toBeUndefined();
});
