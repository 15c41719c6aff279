import { expect, test } from "vitest";
import { reviewPath } from "../../platform/address";
import { checkGame, readAddress, splitWords } from "./outside-game";

const EN = { language: "en", length: 5, maxGuesses: 3, guesses: ["slate", "crony", "guano"] };
const JA = { language: "ja", length: 4, maxGuesses: 8, guesses: ["こーひー", "おおさか"] };
const check = (search, words = EN) => checkGame(readAddress(search, "ja"), words);

test.each([
  "?list=en&guesses=slate,crony,guano",
  encodeURI("?list=ja&guesses=しゅくだい&answer=ありがとう&hard=1&hints=1&limit=10"),
])("%s is written as it was read", (search) => {
  expect(reviewPath(readAddress(search, "ja-3"))).toBe(`/review${search}`);
});

test("the answer is the last guess unless it is given, and other games' words are taken", () => {
  expect(check("?guesses=SLATE+ｃｒｏｎｙ").game).toMatchObject({ answer: "crony", unknown: [] });
  expect(check("?guesses=slate&answer=Tacos").game).toMatchObject({
    guesses: ["slate"],
    answer: "tacos",
    unknown: ["tacos"],
  });
});

test.each(["slate. crony.", "1. slate\n2) crony", "slate; crony", "① slate → ② crony。"])(
  "%j is two guesses",
  (typed) => expect(splitWords(typed)).toEqual(["slate", "crony"]),
);

test("romaji keeps its apostrophes and hyphens", () => {
  expect(splitWords("kin'youbi・ko-hi-")).toEqual(["kin'youbi", "ko-hi-"]);
});

test("the list decides ambiguous romaji", () => {
  expect(check("?guesses=koohii、オオサカ", JA).game.guesses).toEqual(["こーひー", "おおさか"]);
});

test.each([
  ["?guesses=,", { kind: "no-guess" }],
  ["?guesses=slate,crony,slate,guano&limit=x", { kind: "too-many", count: 4, limit: 3 }],
  ["?guesses=slate,guano,crony&answer=guano", { kind: "after-win", word: "guano" }],
  ["?guesses=slate,crony,guano", { kind: "won-or-lost", word: "guano" }],
  ["?guesses=slate,cron", { turn: 2, refusal: { reason: "wrong-length" } }],
  ["?guesses=slate&answer=gu4no", { turn: undefined, refusal: { reason: "bad-letter" } }],
  ["?guesses=slate,crony,guano&hard=1", { turn: 2, refusal: { reason: "hard-position" } }],
])("%s is refused", (search, problem) => {
  expect(check(search).problem).toMatchObject(problem);
});
