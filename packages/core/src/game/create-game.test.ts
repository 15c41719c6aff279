import { expect, test } from "vitest";
import { parseClues } from "../solver";
import { createGame } from "./public";

test("a Japanese game takes romaji and katakana, gives hints, and ends with a grid", () => {
  const game = createGame({ answer: "コンニャク", allowed: ["ぱすぽーと", "こんびにか"] });
  expect(game.guess("pasupooto")).toEqual({
    ok: true,
    word: "ぱすぽーと",
    marks: Array(5).fill("absent"),
    hints: [null, null, null, null, null],
  });
  expect(game.guess("コンビニカ").hints).toEqual([null, null, "vowel", null, "row"]);
  expect([game.guess("konnyaku").word, game.status]).toEqual(["こんにゃく", "won"]);
  expect(game.guess("pasupooto")).toEqual({ ok: false, reason: "game-over" });
  const pasted = parseClues(`${game.rows.map(({ word }) => word).join(" ")}\n${game.share()}`);
  expect(pasted).toEqual(game.rows.map(({ word, marks }) => ({ word, marks })));
});

test.each([
  [{ answer: "crane" }, "cr4ne", { reason: "bad-letter", letter: "4" }],
  [{ answer: "crane" }, "cranes", { reason: "wrong-length", length: 5 }],
  [{ answer: "crane", allowed: ["SLATE"] }, "zzzzz", { reason: "unknown-word" }],
  [{ answer: "1+2=3", allowed: ["2+1=3"] }, "1+1=3", { reason: "unknown-word" }],
  [
    { answer: "おおさか", allowed: ["おおどり", "おーどり"] },
    "ōdori",
    { reason: "ambiguous-word" },
  ],
])("in %j, %s is refused and costs no turn", (options, typed, refusal) => {
  const game = createGame(options);
  expect(game.guess(typed)).toMatchObject({ ok: false, ...refusal });
  expect(game.rows).toEqual([]);
});

test("hard mode and the limit hold in any writing", () => {
  const game = createGame({ answer: "balık", locale: "tr", hard: true, maxGuesses: 2 });
  expect(game.guess("IRMAK").marks.join()).toBe("present,absent,absent,present,correct");
  expect(game.guess("KALEM")).toMatchObject({ reason: "hard-position", position: 5 });
  expect([game.guess("KAYIK").ok, game.status]).toEqual([true, "lost"]);
});

test.each([[{ answer: "a" }], [{}], [{ answer: "crane", maxGuesses: 0 }]])(
  "%j is refused",
  (options) => expect(() => createGame(options)).toThrow(RangeError),
);
