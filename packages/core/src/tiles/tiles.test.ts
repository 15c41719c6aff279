import { expect, test } from "vitest";
import { checkGuess } from "..";
import { createCoach } from "../review";
import { checkTree, formatClue, parseClue, writeTree } from "../solver";

const marksOf = (...args) =>
  formatClue(checkGuess(...args))
    .split(":")
    .slice(1)
    .join(":");

test.each([
  ["σωστα", "λογος", undefined, "yrrrr"],
  ["ילדים", "שלומי", undefined, "ygrry"],
  ["KİTAP", "kitap", { locale: "tr" }, "ggggg"],
  ["BALIK", "balık", { locale: "tr" }, "ggggg"],
  ["BALIK", "balık", undefined, "gggrg"],
  ["அம்மா", "அப்பா", undefined, "grr"],
  ["ㅅㅏㄹㅏㅁ", "ㄱㅏㅇㅡㄹ", undefined, "rgyrr"],
  ["STRAẞE", "straße", undefined, "gggggg"],
  ["3²=9", "2²=4", undefined, "rggr"],
  ["ĳzer", "ĲZER", undefined, "gggg"],
  ["cafe\u0301", "CAFÉ", undefined, "gggg"],
  ["がっこう", "カンコク", { hints: true }, "rrgr:s--v"],
])("%s against %s with %j shows %s", (guess, answer, options, marks) => {
  expect(marksOf(guess, answer, options)).toBe(marks);
});

test.each([[true], ["hints"], [{ hint: true }], [{ locale: "no such" }]])(
  "checkGuess refuses %j as its options",
  (options) => expect(() => checkGuess("がっこう", "かんこく", options)).toThrow(RangeError),
);

test.each([
  ["1+2=3 2+1=3 3-1=2 2*3=6 6/3=2"],
  ["KİTAP BALIK ÇİÇEK KALEM IRMAK", "tr"],
  ["λογος σωστα κηπος σπιτι"],
  ["שלומי מלכים ילדים ספרים"],
  ["ㅅㅏㄹㅏㅁ ㄱㅏㅇㅡㄹ ㅎㅏㄴㅡㄹ ㄱㅜㄹㅡㅁ"],
  ["அம்மா அப்பா தம்பி மரம்"],
])("%s are solved, reviewed and checked, and come back as written", async (list, locale) => {
  const guesses = list.split(" ");
  const rules = { guesses, locale, hard: true };
  const coach = createCoach(rules);
  const { games, total } = await coach.solver.playOut({ strategy: "optimal" });
  expect(games.map(({ answer }) => answer)).toEqual(guesses);
  expect(checkTree(writeTree(games, rules), rules).total).toBe(total);
  for (const { answer, guesses: played } of games) {
    const clues = played.map((word) => parseClue(`${word}:${marksOf(word, answer, { locale })}`));
    expect(coach.solver.candidates(clues).candidates).toEqual([answer]);
    const { skill, turns } = await coach.review(played.map((it) => it.toLocaleLowerCase(locale)));
    expect([skill, turns.map(({ row }) => row.word)]).toEqual([100, played]);
  }
});
