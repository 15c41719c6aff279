import { expect, test } from "vitest";
import { readGuess } from "../game";
import { headwordOf, separatorsOf } from ".";

test.each([
  ["icecream", "ice cream", "__ _____", "ice cream"],
  ["oclock", "o'clock", "'_____", "o'clock"],
  ["am", "a.m.", "..", "a.m."],
  ["mr", "Mr.", undefined, "Mr."],
  ["monday", "Monday", undefined, "Monday"],
  ["color", "colour", undefined, "color"],
  ["おなかがすく", "おなかが すく", "___ __", "おなかが すく"],
  ["かーてん", "カ-テン", undefined, "かーてん"],
])("%s, written %s, has the separators %j and is shown as %s", (word, written, marks, shown) => {
  const info = { word, spellings: [written] };
  expect(
    separatorsOf(info)
      ?.map((it) => it || "_")
      .join(""),
  ).toBe(marks);
  expect(headwordOf(info)).toBe(shown);
});

test("a guess at a phrase is any letters, typed with or without its separators", () => {
  const rules = { language: "en", length: 6, maxGuesses: 6, hard: false, hints: false };
  const phrase = { ...rules, separators: separatorsOf({ word: "athome", spellings: ["at home"] }) };
  const isAllowed = () => false;
  expect(readGuess(phrase, [], "In Time", isAllowed)).toEqual({ word: "intime" });
  expect(readGuess(rules, [], "intime", isAllowed).refusal?.reason).toBe("unknown-word");
});
