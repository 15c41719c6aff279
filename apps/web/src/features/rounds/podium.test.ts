import { expect, test } from "vitest";
import { isLevel, podiumOf } from "./podium";

const ranked = (...rows) => rows.map(([rank, points], i) => ({ name: "ABCDEF"[i], rank, points }));
const names = (players) => players.map(({ name }) => name).join("");

function shown(players) {
  const { steps, level } = podiumOf(players);
  return [steps.map(({ rank, sharing }) => rank + names(sharing)).join(" "), names(level)];
}

test("everyone who shares a rank stands on its step", () => {
  expect(shown(ranked([1, 9], [1, 9], [1, 9], [1, 9], [5, 8]))).toEqual(["1ABCD", ""]);
  expect(shown(ranked([1, 9], [2, 8], [3, 7], [3, 7]))).toEqual(["1A 2B 3CD", ""]);
  expect(shown(ranked([1, 9], [1, 9], [3, 7]))).toEqual(["1AB 3C", ""]);
});

test("those whom only time keeps off the podium are named", () => {
  expect(shown(ranked([1, 9], [2, 8], [3, 8], [4, 8], [5, 8], [6, 7]))).toEqual(["1A 2B 3C", "DE"]);
});

test("nobody stands on it with nothing solved", () => {
  expect(shown(ranked([null, 0], [null, 0]))).toEqual(["", ""]);
});

test("a time is shown only where it decided a rank", () => {
  const players = ranked([1, 9], [2, 9], [3, 8], [3, 8], [null, 0], [null, 0]);
  expect(names(players.filter((it) => isLevel(it, players)))).toBe("AB");
});
