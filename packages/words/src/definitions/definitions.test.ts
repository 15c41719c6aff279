import { fold, kanaToRomaji } from "@itsumoji/core/language";
import { givesAway, soundsLike } from "@itsumoji/core/nudge";
import { describe, expect, test } from "vitest";
import { builtInLists, findWord, listAnswers, listWords } from "..";
import { readLines } from "../data";
import { wordOfLine } from "../word-line";
import { definitionOf } from ".";

const katakanaIn = (text) =>
  (text.match(/[ァ-ヺ][ァ-ヺー]+/g) ?? []).map((run) => kanaToRomaji(fold(run)));
const wordsIn = (text) => text.toLowerCase().match(/[a-z]+/g) ?? [];

/** Whether a text holds a word in the other language's script, or for English a part of it. */
const RESEMBLES = {
  en: (text, { word }) =>
    text.toLowerCase().includes(word) ||
    wordsIn(text).some((token) => token.length > 3 && word.includes(token)) ||
    katakanaIn(text).some((romaji) => soundsLike(word, romaji, 1)),
  ja: (text, { spellings }) =>
    wordsIn(text)
      .flatMap((token, i, all) => [token, token.replace(/s$/, ""), token + (all[i + 1] ?? "")])
      .some((token) => katakanaIn(spellings[0] ?? "").some((it) => soundsLike(token, it, 2))),
};

const leaks = (text, info, language) =>
  givesAway(text, info, language) || RESEMBLES[language](text, info);

test.each([
  ["ja", "しゅくだい", "先生が出す宿題"],
  ["ja", "しゅくだい", "shukudai, or homework"],
  ["ja", "ふりかえる", "後ろを振り返ること"],
  ["ja", "ぺにしりん", "the drug penicillin"],
  ["ja", "だんぼーる", "ダンボールの箱"],
  ["en", "melon", "マスクの、メロン"],
  ["en", "milky", "like milk"],
])("the check of definitions finds a leak: %s %s %s", (language, word, text) => {
  expect(leaks(text, findWord(language, word), language)).toBe(true);
});

describe.each(builtInLists)("$id", ({ id, language }) => {
  const answers = listAnswers(id);
  const defined = (locale) => answers.map((info) => [info, definitionOf(language, info, locale)]);

  test("has one line for each answer that no earlier list defines", () => {
    const earlier = builtInLists.slice(
      0,
      builtInLists.findIndex((list) => list.id === id),
    );
    const defined = new Set(earlier.flatMap((list) => listWords(list.id).answers));
    const lines = readLines(`definitions/${id}.tsv`);
    expect(lines.map(wordOfLine)).toEqual(
      answers.map(({ word }) => word).filter((word) => !defined.has(word)),
    );
  });

  test.each([
    ["ja", /^(?=.*[ぁ-ヺ\p{sc=Han}])(?!.*[a-z]{4}).{1,40}$/u],
    ["en", /^[\p{sc=Latin}\p{P}\d °=+]{2,90}$/u],
  ])("defines every answer in a short phrase of %s", (locale, phrase) => {
    expect(defined(locale).filter(([, text = ""]) => !phrase.test(text))).toEqual([]);
  });

  test.each(["ja", "en"])("gives no answer away in %s", (locale) => {
    expect(defined(locale).filter(([info, text]) => leaks(text, info, language))).toEqual([]);
  });
});

test("a definition serves the shipped sense, and yields to any other", () => {
  const shipped = findWord("ja", "りょうしん");
  const define = (changes) => definitionOf("ja", { ...shipped, ...changes }, "ja");
  const [first, second] = shipped.meanings;
  expect(define({})).toBe("父と母");
  expect(define({ spellings: ["両親"], meanings: [first] })).toBe("父と母");
  expect(define({ spellings: [], meanings: [] })).toBe("父と母");
  expect(define({ spellings: ["良心"], meanings: [second] })).toBeUndefined();
  expect(define({ meanings: ["mum and dad"], writtenIn: "en" })).toBeUndefined();
  expect(definitionOf("en", findWord("en", "aahed"), "ja")).toBeUndefined();
  expect(
    definitionOf("en", { word: "constructor", spellings: [], meanings: [] }, "ja"),
  ).toBeUndefined();
});
