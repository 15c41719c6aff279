import { expect, test } from "vitest";
import { gameStatus, refuseGuess, replay } from "./game";
import { knownLetters } from "./knowledge";
import { shareGrid } from "./share";

const rules = { language: "en", length: 5, maxGuesses: 2, hard: true, hints: false };
const refusal = (answer, guesses, word) =>
  refuseGuess(rules, replay(rules, answer, guesses), word, (other) => other !== "zzzzz");

test.each([
  ["cynic", ["cecum"], "candy", { reason: "hard-count", letter: "c", count: 2 }],
  ["cynic", ["cecum"], "occur", { reason: "hard-position", letter: "c", position: 1 }],
  ["camel", ["tarse"], "pagle", undefined],
  ["cynic", [], "cat", { reason: "wrong-length", length: 5 }],
  ["cynic", [], "ca1ts", { reason: "bad-letter", letter: "1" }],
  ["cynic", [], "zzzzz", { reason: "unknown-word", word: "zzzzz" }],
  ["cynic", ["cynic"], "cynic", { reason: "game-over" }],
])("answer %s, after %j, guessing %s", (answer, guesses, word, expected) => {
  expect(refusal(answer, guesses, word)).toEqual(expected);
});

test("the last guess can win", () => {
  expect(gameStatus(rules, replay(rules, "cynic", ["crane"]))).toBe("playing");
  expect(gameStatus(rules, replay(rules, "cynic", ["crane", "cynic"]))).toBe("won");
  expect(gameStatus(rules, replay(rules, "cynic", ["crane", "crane"]))).toBe("lost");
});

test("a key keeps its strongest mark", () => {
  expect(knownLetters(replay(rules, "those", ["geese", "eerie", "elder"])).get("e")).toBe(
    "correct",
  );
});

test("the share grid holds only squares", () => {
  expect(shareGrid(replay(rules, "abide", ["speed", "abide"]))).toBe("⬜⬜🟨⬜🟨\n🟩🟩🟩🟩🟩");
});
