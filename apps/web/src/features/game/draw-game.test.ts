import { expect, test } from "vitest";
import { drawGame } from "./draw-game";

const WORDS = ["ox", "cat", "dog", "eel", "hen", "goat", "lamb"].map((word) => ({ word }));

test("four boards get four different words of a length that has enough", () => {
  const { length, answers } = drawGame(WORDS, 4);
  expect([length, answers.map(({ word }) => word).sort()]).toEqual([
    3,
    ["cat", "dog", "eel", "hen"],
  ]);
  expect(drawGame(WORDS, 5)).toBeUndefined();
});

test("the adversary gets a length and no word, unless there are no words", () => {
  expect(drawGame(WORDS.slice(5), 0)).toEqual({ length: 4, answers: [] });
  expect(drawGame([], 0)).toBeUndefined();
});
