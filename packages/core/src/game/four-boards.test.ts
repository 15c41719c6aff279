import { expect, test } from "vitest";
import { replayBoards } from "./four-boards";

const rules = { language: "en", length: 3, maxGuesses: 3, hard: false, hints: false };
const play = (...guesses) => replayBoards(rules, ["cat", "dog"], guesses);

test("a solved board takes no more guesses", () => {
  const { boards, status } = play("cat", "cow");
  expect(boards.map(({ rows, solved }) => [rows.length, solved])).toEqual([
    [1, true],
    [2, false],
  ]);
  expect(status).toBe("playing");
});

test("every board must be solved within the limit", () => {
  expect(play("cat", "cow", "dog").status).toBe("won");
  expect(play("cat", "cow", "pig").status).toBe("lost");
});
