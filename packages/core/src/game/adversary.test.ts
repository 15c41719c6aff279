import fc from "fast-check";
import { expect, test } from "vitest";
import { kanaHint } from "../language";
import { playAdversary } from "./adversary";
import { isWinning, scoreRow } from "./marks";

const word = fc.string({ unit: fc.constantFrom(..."かがきさしん"), minLength: 3, maxLength: 3 });
const games = [
  fc.uniqueArray(word, { minLength: 1, maxLength: 40, size: "max" }),
  fc.array(word, { minLength: 1, maxLength: 6 }),
  fc.constantFrom(kanaHint, undefined),
];

test("the adversary's marks fit every word that it could end on", () => {
  fc.assert(
    fc.property(...games, (answers, guesses, hint) => {
      const { rows, alive } = playAdversary(answers, guesses, hint);
      expect(alive.length).toBeGreaterThan(0);
      for (const last of alive)
        expect(guesses.map((guess) => scoreRow(guess, last, hint))).toEqual(rows);
    }),
  );
});

test("no other reply keeps more answers alive", () => {
  fc.assert(
    fc.property(...games, (answers, [guess], hint) => {
      const replies = answers.map((answer) => JSON.stringify(scoreRow(guess, answer, hint)));
      const most = Math.max(
        ...replies.map((reply) => replies.filter((other) => other === reply).length),
      );
      expect(playAdversary(answers, [guess], hint).alive).toHaveLength(most);
    }),
  );
});

test("it concedes only when one word is left", () => {
  expect(playAdversary(["cat", "bat"], ["cat", "bat"]).rows.map(isWinning)).toEqual([false, true]);
});
