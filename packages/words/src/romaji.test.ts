import { intendedWords, languages } from "@itsumoji/core/language";
import { expect, test } from "vitest";
import cases from "../../core/src/fixtures/romaji.json";
import { listWords } from "./lists";

const { ja } = languages;

function readerOf(list) {
  const allowed = new Set(listWords(list).guesses);
  return (typed, options?) => intendedWords(ja, typed, (word) => allowed.has(word), options);
}

test.each(["ja", "ja-4", "ja-3"])("every answer of %s types back from its romaji", (list) => {
  const read = readerOf(list);
  const lost = listWords(list).answers.filter((word) => read(ja.romanize(word)).join() !== word);
  expect(lost, "add these to AS_TYPED in core's hepburn.ts").toEqual([]);
  const first = (word) => read(ja.romanize(word), { imeStyle: true })[0];
  expect(listWords(list).answers.filter((word) => first(word) !== word)).toEqual([]);
});

test.each(cases.words.cases)("$typed is $word", ({ list, typed, word }) => {
  expect(readerOf(list)(typed)).toEqual([word]);
});
