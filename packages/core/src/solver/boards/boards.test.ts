import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scoreRow } from "../../game/marks";
import { kanaHint } from "../../language/kana";
import { createCoach } from "../../review";
import { bruteForceBoards } from "../../testing/brute-force-boards";
import { madeUpWords, smallGames, weightedGames } from "../../testing/small-lists";
import { cluesOfBoards, createSolver, formatClue, parseClue, parseClues } from "..";

/** Each board's rows, up to the one that solves it. */
const rowsOf = (guesses, answers, hints = false) =>
  answers.map((answer) =>
    guesses
      .slice(0, guesses.indexOf(answer) + 1 || undefined)
      .map((word) => scoreRow(word, answer, hints ? kanaHint : undefined)),
  );

describe.each([true, false])("with simd: %s", (simd) => {
  test.each([
    { boards: 2, answers: 7, games: smallGames },
    { boards: 3, answers: 5, games: smallGames },
    { boards: 2, answers: 7, games: weightedGames },
    { boards: 3, answers: 5, games: weightedGames },
  ])("$boards boards cost what brute force finds ($games.name)", async (sizes) => {
    const { boards, answers, games } = sizes;
    const property = fc.asyncProperty(
      games({ answers, extras: 5, maxLength: 5 }),
      fc.array(fc.nat(), { minLength: boards, maxLength: boards }),
      fc.array(fc.nat(), { maxLength: 1 }),
      fc.constantFrom(Infinity, 0, 2.5, 100),
      fc.integer({ min: 1, max: 3 }),
      async (game, picks, played, lossCost, top) => {
        const maxGuesses = game.maxGuesses + boards - 2;
        const options = { ...game, hard: false, boards, maxGuesses, lossCost, simd, threads: 1 };
        const solver = createSolver(options);
        const words = [...game.guesses, ...game.answers];
        const rows = rowsOf(
          played.map((i) => words[i % words.length]),
          picks.map((i) => game.answers[i % game.answers.length]),
          game.hints,
        );
        const clues = cluesOfBoards(rows);
        const advice = await solver.suggest(clues, { top });
        const open = advice.boards.filter(({ solved }) => !solved).map((it) => it.candidates);
        fc.pre(open.length > 0);
        const priced = { ...game, lossCost: Math.min(lossCost, 1e7) };
        const truth = bruteForceBoards(priced, open, maxGuesses - clues.length);
        const scoreOf = ({ mean, risk }) => mean + priced.lossCost * risk;
        const expectSame = ({ value, losses = 0 }, real) => {
          const gap = scoreOf({ mean: value, risk: losses }) - scoreOf(real);
          expect(Math.abs(gap)).toBeLessThan(1e-8 + 1e-10 * priced.lossCost);
          if (lossCost === Infinity && !game.weights) expect(value).toBeCloseTo(real.mean, 8);
        };
        const ranked = [...truth.values()].filter(Boolean).sort((a, b) => scoreOf(a) - scoreOf(b));
        expect(advice.proved).toBe(true);
        expect(advice.suggestions).not.toEqual([]);
        // With one board open, its last turn has only candidates for suggestions.
        for (const [i, it] of advice.suggestions.slice(0, open.length > 1 ? top : 1).entries()) {
          expectSame(it, truth.get(it.word));
          expectSame(it, ranked[i]);
        }
        const other = words.find((word) => truth.get(word));
        expectSame(await solver.rate(clues, other), truth.get(other));
      },
    );
    await fc.assert(property, { numRuns: 40 });
  });
});

const guesses = madeUpWords(900, "abcdefghijklmnop");
const lists = { guesses, answers: guesses.slice(0, 160) };

test.each([
  { alphabet: "abcdefghijkl", length: 3, boards: 2, size: 17, maxGuesses: 5 },
  { alphabet: "かがきさはぱんーっつあい", length: 3, boards: 3, size: 16, hints: true },
  { alphabet: "abc", length: 6, boards: 2, size: 30, isWeighted: true },
])("the engines prove the same values where probes fill several vectors: %j", async (game) => {
  const guesses = madeUpWords(80, game.alphabet, game.length);
  const answers = guesses.slice(0, game.size);
  const weights = game.isWeighted ? (word) => 1 + (answers.indexOf(word) % 5) ** 3 : undefined;
  const ask = (simd) =>
    createSolver({ ...game, guesses, answers, weights, simd, threads: 1 }).suggest([], { top: 3 });
  const [vector, plain] = [await ask(true), await ask(false)];
  expect([vector.proved, plain.proved]).toEqual([true, true]);
  expect(vector.suggestions.map(({ value }) => value)).toEqual(
    plain.suggestions.map(({ value }) => expect.closeTo(value, 8)),
  );
});

test("the same clues give the same guess, on any threads and whatever was asked before", async () => {
  const play = (threads, games) =>
    createSolver({ ...lists, boards: 3, threads }).playOut({ games, start: guesses[0] });
  const first = await play(1, 24);
  const reversed = await play(2, first.games.map(({ answers }) => answers).reverse());
  expect(reversed.games.toReversed()).toEqual(first.games);
  expect(first.losses).toBe(0);
  expect(first.bound).toBeLessThan(first.mean);

  const solver = createSolver({ ...lists, boards: 3, threads: 1 });
  for (const { answers, guesses: path } of first.games.slice(0, 4)) {
    expect(path).toEqual(expect.arrayContaining(answers));
    expect(answers).toContain(path.at(-1));
    for (let turn = 1; turn < path.length; turn++) {
      const clues = cluesOfBoards(rowsOf(path.slice(0, turn), answers));
      const { suggestions } = await solver.suggest(clues, { top: 1, quick: true });
      expect(suggestions[0].word).toBe(path[turn]);
    }
  }
});

test("an estimated opener beats an arbitrary one, and its value is close to the proved one", async () => {
  const solver = createSolver({ ...lists, guesses: guesses.slice(0, 400), boards: 2, threads: 1 });
  const { suggestions, proved } = await solver.suggest([], { top: 1, quick: true });
  const [estimated] = suggestions;
  const exact = await solver.rate([], estimated.word);
  expect([proved, exact.proved]).toEqual([false, true]);
  expect(Math.abs(estimated.value - exact.value)).toBeLessThan(0.08);
  expect(exact.value).toBeLessThan((await solver.rate([], guesses[0])).value);
});

test("an early position is estimated, and has a suggestion whatever the budget", async () => {
  const solver = createSolver({ ...lists, boards: 8, threads: 1 });
  const { suggestions, proved } = await solver.suggest([], { budget: 0 });
  expect(proved).toBe(false);
  expect(suggestions[0].value).toBeGreaterThan(8.5);
  expect(suggestions[0].value).toBeLessThan(11);
});

test("boards that share only some candidates are estimated alike in either order", async () => {
  const kana = madeUpWords(900, "かきくけこさしすせそたちつてとなにぬねの", 4);
  const solver = createSolver({ guesses: kana, boards: 2, hints: true, threads: 1 });
  const hinted = scoreRow("ののねね", "かきくけ", kanaHint);
  const boards = [hinted, { marks: hinted.marks }];
  const rate = (shown) =>
    solver.rate([{ word: hinted.word, boards: shown }], kana[0], { quick: true });
  const [one, other] = [await rate(boards), await rate(boards.toReversed())];
  expect([one.proved, other.proved]).toEqual([false, false]);
  expect(Math.abs(one.value - other.value)).toBeLessThan(0.03);
});

test("entropy ranks by the boards' bits and twice their chances of a hit", async () => {
  const clues = cluesOfBoards(rowsOf([guesses[899]], guesses.slice(0, 2)));
  const solver = createSolver({ guesses, boards: 2 });
  const one = createSolver({ guesses });
  for (const given of [[], clues]) {
    const { boards, suggestions } = await solver.suggest(given, { strategy: "entropy", top: 3 });
    const sums = new Map();
    for (const [b, { candidates }] of boards.entries()) {
      const own = given.map(({ word, boards }) => ({ ...boards[b], word }));
      for (const { word, value } of (await one.suggest(own, { top: 900 })).suggestions) {
        const hit = Number(candidates.includes(word)) / candidates.length;
        sums.set(word, (sums.get(word) ?? 0) + value + 2 * hit);
      }
    }
    const best = [...sums.values()].sort((a, b) => b - a).slice(0, 3);
    expect(suggestions.map(({ value }) => value)).toEqual(best.map((it) => expect.closeTo(it, 6)));
  }
});

test("letters multiplies the boards' values, and finishes its games", async () => {
  const solver = createSolver({ ...lists, boards: 2 });
  const work = { strategy: "letters", top: 1 };
  const [both] = (await solver.suggest([], work)).suggestions;
  const [alone] = (await createSolver(lists).suggest([], work)).suggestions;
  expect(both).toEqual({ word: alone.word, value: alone.value * alone.value });
  expect((await solver.playOut({ strategy: "letters", games: 50 })).losses).toBe(0);
});

test("a clue has a part for each board, empty once that is solved", () => {
  for (const text of ["crane:ryrgr//ggggg", "さくら:/ryr:-v-/rrr", "1/1=1:grrgr/"]) {
    expect(formatClue(parseClue(text))).toBe(text);
  }
  expect(parseClues("cat:🟩⬛⬛/🟨⬛⬛ dog:/021").map(formatClue)).toEqual([
    "cat:grr/yrr",
    "dog:/rgy",
  ]);
  expect(() => parseClue("cat:/")).toThrow("not a clue");
  const words = { guesses: ["cat", "cot", "dog"] };
  const { candidates } = createSolver({ ...words, boards: 2 });
  expect(candidates(["cat:ggg/grg"]).boards).toMatchObject([
    { solved: true },
    { candidates: ["cot"] },
  ]);
  expect(candidates(["cat:yyy/grg"]).boards[0].contradiction).toBe(0);
  expect(() => candidates(["cat:grg"])).toThrow("needs marks for 2 boards, but has 1");
  expect(() => candidates(["cat:/grg"])).toThrow("no marks for board 1");
  expect(() => candidates(["cat:ggg/grg", "cot:grg/ggg"])).toThrow(
    "board 1, which is already solved",
  );
  expect(() => createSolver(words).candidates([parseClue("cat:ggg/grg")])).toThrow("has one");
  expect(() => createSolver({ ...words, boards: 9 })).toThrow("from 1 to 8");
  expect(() => createSolver({ ...words, boards: 2, hard: true })).toThrow("one board");
});

test("a review gives the words left on each board, and the skill and luck of each guess", async () => {
  const answers = ["bat", "cat", "hat", "mat", "dig", "dog"];
  const coach = createCoach({ guesses: ["chm", "zzz"], answers, boards: 2 });
  const { turns } = await coach.review(["bat", "zzz", "chm", "hat", "qqq", "dog"], ["hat", "dog"]);
  expect(turns.map(({ after }) => after.join())).toEqual([
    "3,2",
    "3,2",
    "1,2",
    "0,2",
    "0,2",
    "0,0",
  ]);
  expect(turns.map(({ skill }) => skill).slice(3)).toEqual([100, 0, 100]);
  expect(turns[1]).toMatchObject({ skill: 0, luck: null, proved: true });
  expect(turns[5].luck).toBe(75);
  expect((await coach.recommend(rowsOf(["bat", "chm"], ["hat", "dog"]))).choice).toBe("hat");
});
