import { likelihoodOf, WEIGHTS } from "@itsumoji/core/likelihood";
import { ONE_LENGTH_LISTS } from "@itsumoji/core/site";
import { describe, expect, test } from "vitest";
import { listWords } from "../lists";
import { isOffensive } from "../offensive";
import { weightsFile } from ".";

describe.each(ONE_LENGTH_LISTS)("the weights for $id", ({ id, language, length }) => {
  const { guesses, answers } = listWords(id);
  const file = weightsFile(language, length);
  const { weightOf, isFamiliar } = likelihoodOf(file);

  test("were derived with the list: they name only its words, and know its answers", () => {
    const allowed = new Set(guesses);
    const named = file.groups.flatMap(({ words }) => words.split(" "));
    expect(named.filter((word) => !allowed.has(word))).toEqual([]);
    expect(answers.filter((w) => weightOf(w) < WEIGHTS.answer || !isFamiliar(w))).toEqual([]);
  });

  test("call no offensive word familiar", () => {
    expect(guesses.filter((word) => isFamiliar(word) && isOffensive(language, word))).toEqual([]);
  });
});

test.each([
  ["en", ["house", "guano", "tacos", "kutis"], ["house", "tries"], ["kutis", "farls", "moron"]],
  ["ja", ["しゅくだい", "いちりづか", "かくしだい"], ["しゅくだい"], ["かくしだい", "いちりづか"]],
])("in %s, everyday words outweigh rare ones and forms", (language, falling, known, unknown) => {
  const { weightOf, isFamiliar } = likelihoodOf(weightsFile(language, 5));
  const weights = falling.map(weightOf);
  expect(weights).toEqual([...new Set(weights)].sort((a, b) => b - a));
  expect([...known, ...unknown].filter(isFamiliar)).toEqual(known);
});

test("a curator's answer is likely and familiar, and any other new word is neither", () => {
  const { weightOf, isFamiliar } = likelihoodOf(weightsFile("en", 5), ["qqqqq", "house"]);
  expect(["qqqqq", "house", "zzzzq"].map((word) => [weightOf(word), isFamiliar(word)])).toEqual([
    [WEIGHTS.answer, true],
    [WEIGHTS.most, true],
    [WEIGHTS.least, false],
  ]);
});
