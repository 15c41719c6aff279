import { describe, expect, test } from "vitest";
import DefaultSolver, { Wordle, WordleSolver } from ".";
import DefaultWordle from "./wordle";

const solutions = ["batch", "catch", "hatch", "latch", "match", "patch"];
const allowed = ["clamp", "crane", ...solutions];
const row = (word, colours) =>
  [...word].map((letter, i) => [letter, { g: "green", y: "yellow", r: "grey" }[colours[i]]]);

test("the default exports are the classes", () => {
  expect([DefaultSolver, DefaultWordle]).toEqual([WordleSolver, Wordle]);
});

describe("WordleSolver", () => {
  test("ranks every word, lowest value first", () => {
    const solver = new WordleSolver(allowed, solutions);
    const ranked = solver.getBestWordsSorted();
    expect(ranked).toHaveLength(allowed.length);
    expect(ranked).toEqual(ranked.toSorted((a, b) => a[1] - b[1]));
    expect([solver.getBestWord(), ranked[0][0]]).toEqual(["clamp", "clamp"]);
  });

  test("takes rows in either case, and chains", () => {
    const solver = new WordleSolver(allowed, solutions);
    const same = solver.updateStatus(row("BATCH", "rgggg")).updateStatus(row("clamp", "yryyr"));
    expect(same).toBe(solver);
    expect(solver.getBestWordsSorted()).toEqual([["match", 0]]);
  });

  test("gives an empty word when no solution fits, even if an allowed word does", () => {
    const solver = new WordleSolver(allowed, solutions).updateStatus(row("crane", "ggggg"));
    expect([solver.getBestWord(), solver.getBestWordsSorted()]).toEqual(["", [["", 0]]]);
  });

  test("gives words as the lists wrote them, and notices a list that has changed", () => {
    const words = ["CRANE"];
    expect(new WordleSolver(words).getBestWord()).toBe("CRANE");
    words[0] = "slate";
    expect(new WordleSolver(words).getBestWord()).toBe("slate");
  });

  test.each([[allowed], [[]]])("gives an empty word when there are no solutions", (words) => {
    const solver = new WordleSolver(words, []);
    expect([solver.getBestWord(), solver.getBestWordsSorted()]).toEqual(["", [["", 0]]]);
    expect(solver.updateStatus(row("crane", "rrrrr")).getBestWord()).toBe("");
  });

  test.each([1, 9, 11, 20, 32])("solves words of %i letters", (length) => {
    const words = [..."abcdefg"].flatMap((letter) => [
      letter.padStart(length, "x"),
      letter.padEnd(length, "x"),
    ]);
    for (const word of words) {
      const solver = new WordleSolver(words);
      for (const guess of words.filter((it) => it !== word)) {
        solver.updateStatus(new Wordle([word]).createGame().guess(guess).result);
      }
      expect(solver.getBestWordsSorted()).toEqual([[word, 0]]);
    }
    const game = new Wordle(words).createGame(words[4]);
    expect(WordleSolver.solve(game, words).guesses.at(-1)).toBe(words[4]);
  });

  test("names a colour that it does not know", () => {
    expect(() => new WordleSolver(allowed).updateStatus([["c", "blue"]])).toThrow('"blue"');
  });

  test("solves a game, counting the first guess", () => {
    const game = new Wordle(solutions, allowed).createGame("match");
    const options = { possibleSolutions: solutions, startingWord: "batch" };
    expect(WordleSolver.solve(game, allowed, options)).toEqual({
      guesses: ["batch", "clamp", "match"],
      guessCount: 3,
      win: true,
      time: expect.any(Number),
    });
  });

  test("solves a game that replies later", async () => {
    const game = new Wordle(solutions).createGame("patch");
    const remote = { guess: async (word) => game.guess(word) };
    expect(await WordleSolver.solve(remote, allowed, { async: true })).toMatchObject({ win: true });
    expect(() => WordleSolver.solve({ guess: async () => {} }, allowed)).toThrow("async: true");
  });

  test("gives up on an answer that it does not know", () => {
    const result = WordleSolver.solve(new Wordle([]).createGame("emoji"), allowed);
    expect(result).toMatchObject({ win: false, guessCount: 1 });
  });
});

describe("Wordle", () => {
  test("replies in lower case, and keeps the last reply as its status", () => {
    const game = new Wordle(["elder"]).createGame();
    expect(game.status).toEqual({});
    const reply = game.guess("ERROR");
    expect(reply).toEqual({ result: row("error", "grrrg"), guesses: 1, win: false, end: false });
    expect(game.status).toBe(reply);
  });

  test("refuses a word that is not allowed, at no cost", () => {
    const game = new Wordle(solutions, allowed).createGame("match");
    expect(() => game.guess("zzzzz")).toThrow("not an allowed word");
    expect(game.guess("match")).toMatchObject({ guesses: 1, win: true, end: true });
  });

  test("ends after six tries, or when the word is revealed", () => {
    const wordle = new Wordle(solutions);
    const [lost, revealed] = [wordle.createGame("match"), wordle.createGame("match")];
    const ends = solutions.map(() => lost.guess("crane").end);
    expect(ends).toEqual([false, false, false, false, false, true]);
    expect(revealed.revealWord()).toBe("match");
    for (const game of [lost, revealed]) expect(() => game.guess("match")).toThrow("ended");
  });
});
