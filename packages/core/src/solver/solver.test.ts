import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkGuess } from "..";
import { scoreRow } from "../game";
import { kanaHint } from "../language";
import { madeUpWords, smallGames } from "../testing/small-lists";
import { createSolver, formatClue, parseClue, parseClues } from ".";

const STRATEGIES = ["letters", "entropy", "optimal"];
const answers = ["batch", "catch", "hatch", "latch", "match", "patch"];
const guesses = ["emoji", "clamp", "crane", ...answers];
const solver = createSolver({ guesses, answers });
const clues = (...texts) => texts.map(parseClue);

describe("candidates", () => {
  test("are the answers that the game would have scored alike", () => {
    const property = fc.property(smallGames({ answers: 30 }), ({ guesses, answers, hints }) => {
      const score = (answer) => scoreRow(guesses[0] ?? answers[0], answer, hints && kanaHint);
      const clue = score(answers.at(-1));
      expect(createSolver({ guesses: answers }).candidates([clue]).candidates).toEqual(
        answers.filter((answer) => formatClue(score(answer)) === formatClue(clue)),
      );
    });
    fc.assert(property);
  });

  test("an allowed word that is no answer is found by falling back, and it says so", async () => {
    const advice = await solver.suggest([scoreRow("crane", "emoji")]);
    expect(advice).toEqual({
      candidates: ["emoji"],
      fallback: true,
      suggestions: [{ word: "emoji", value: 0 }],
    });
  });

  test.each(STRATEGIES)("%s names the first clue that nothing fits", async (strategy) => {
    const given = clues("batch:rgggg", "catch:rgggr", "crane:rrrrr");
    expect(await solver.suggest(given, { strategy })).toMatchObject({
      candidates: [],
      suggestions: [],
      contradiction: 1,
    });
  });

  test("a clue's word need not be in the lists, or in lower case", () => {
    const clue = { word: "ZZZZP", marks: parseClue("zzzzp:rrrry").marks };
    expect(solver.candidates([clue]).candidates).toEqual(["patch"]);
  });

  test("hints narrow the candidates, and a clue without them does not", () => {
    const kana = createSolver({ guesses: ["がらす", "からす", "きりん", "たらこ"], hints: true });
    const { hints, ...plain } = scoreRow("かもめ", "がらす", kanaHint);
    expect(kana.candidates([{ ...plain, hints }]).candidates).toEqual(["がらす"]);
    expect(kana.candidates([plain]).candidates).toEqual(["がらす", "きりん", "たらこ"]);
  });
});

describe("suggestions", () => {
  test("letters multiplies over distinct letters, and ties keep list order", async () => {
    const pair = createSolver({ guesses: ["bbz", "bzz", "cbz"], answers: ["bat", "cab"] });
    // b: in both, first in one: 1/4 + 1/4. c: first in one, absent from the other: 1/4 + 1/4.
    // b in the middle is present in both, and z in neither: 1.
    const { suggestions } = await pair.suggest([], { strategy: "letters", top: 9 });
    expect(suggestions.map(({ word, value }) => [word, value])).toEqual([
      ["bat", 0.25],
      ["cab", 0.25],
      ["bbz", 0.5],
      ["bzz", 0.5],
      ["cbz", 0.5],
    ]);
  });

  test("letters gives the known value after crane:ryrgr", async () => {
    const four = createSolver({
      guesses: ["routh"],
      answers: ["burnt", "horny", "rhino", "round"],
    });
    const { suggestions } = await four.suggest(clues("crane:ryrgr"), { strategy: "letters" });
    expect(suggestions[0]).toEqual({ word: "routh", value: 0.02197265625 });
  });

  test("entropy gives bits, and a possible answer wins a tie", async () => {
    const pair = createSolver({ guesses: ["bzz", "zzz"], answers: ["bat", "cat"] });
    expect((await pair.suggest([])).suggestions).toEqual([
      { word: "bat", value: 1 },
      { word: "cat", value: 1 },
      { word: "bzz", value: 1 },
      { word: "zzz", value: 0 },
    ]);
  });

  test.each([
    ["letters", 0],
    ["entropy", 0],
    ["optimal", 1],
  ])("%s suggests only a lone candidate", async (strategy, value) => {
    const { suggestions } = await solver.suggest([scoreRow("clamp", "match")], { strategy });
    expect(suggestions).toEqual([{ word: "match", value }]);
  });

  test.each(STRATEGIES)("%s keeps to hard mode", async (strategy) => {
    const given = clues("batch:rgggg");
    const best = async (hard) => {
      const advice = await createSolver({ guesses, answers, hard }).suggest(given, { strategy });
      return advice.suggestions.map(({ word }) => word);
    };
    expect((await best(false))[0]).toBe("clamp");
    expect((await best(true)).filter((word) => !word.endsWith("atch"))).toEqual([]);
  });

  test("on the last guess, optimal tries a candidate and counts the losses", async () => {
    const short = createSolver({ guesses, answers, maxGuesses: 2 });
    const advice = await short.suggest(clues("batch:rgggg"), { strategy: "optimal", top: 1 });
    expect(advice.suggestions).toEqual([{ word: "catch", value: 13, losses: 4 }]);
  });

  test.each(STRATEGIES)("%s rates a guess as it ranks it", async (strategy) => {
    const { suggestions } = await solver.suggest([], { strategy, top: 9 });
    expect(suggestions.length).toBeGreaterThan(6);
    for (const suggestion of suggestions) {
      expect(await solver.rate([], suggestion.word, { strategy })).toMatchObject(suggestion);
    }
  });

  test("optimal rates a guess that shows nothing as a wasted turn", async () => {
    const given = [scoreRow("clamp", "match")];
    expect(await solver.rate(given, "emoji", { strategy: "optimal" })).toEqual({
      word: "emoji",
      value: 2,
      proved: true,
    });
  });
});

describe("playing out", () => {
  test("a game goes on past the limit, and counts as a loss", async () => {
    const played = await createSolver({ guesses: answers, maxGuesses: 4 }).playOut();
    expect(played).toMatchObject({ start: "batch", total: 21, mean: 3.5, worst: 6, losses: 2 });
    expect(played.distribution).toEqual({ 1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1 });
    expect(played.games[2]).toEqual({ answer: "hatch", guesses: ["batch", "catch", "hatch"] });
  });

  test("letters ends every game, even where no letter's value tells the words apart", async () => {
    const twins = createSolver({ guesses: ["zzzz"], answers: ["abab", "abba"] });
    expect((await twins.playOut({ strategy: "letters" })).total).toBe(3);
  });

  test("a greedy strategy that is stopped gives the games that it finished", async () => {
    const stop = new AbortController();
    const large = createSolver({ guesses: madeUpWords(300, "abcdefghij") });
    const onProgress = (done) => done > 0.3 && stop.abort();
    const { games } = await large.playOut({ signal: stop.signal, onProgress });
    expect(games.length).toBeGreaterThan(90);
    expect(games.length).toBeLessThan(300);
  });
});

describe("bad input", () => {
  test.each([
    [{ guesses: [] }, "empty"],
    [{ guesses: ["a"] }, "2 to 10"],
    [{ guesses: ["crane", "cranes"] }, '"cranes" has 6 letters, but "crane" has 5'],
    [{ guesses: ["crane", 7] }, "7 is not a word"],
    [{ guesses: Array(200_001).fill("crane") }, "at most 200000"],
    [{ answers: guesses }, "must be arrays"],
    [{ guesses: "crane\nslate" }, "must be arrays"],
    [{ guesses, answers: new Set(guesses) }, "must be arrays"],
    [{ guesses, weights: new Map([["crane", 1]]) }, "weights must be a plain object"],
    [{ guesses, weights: [1, 2] }, "weights must be a plain object"],
    [{ guesses, maxGuesses: 0 }, "maxGuesses"],
    [{ guesses, threads: 1.5 }, "threads"],
  ])("lists and rules are refused with the cause (%#)", (options, cause) => {
    expect(() => createSolver(options)).toThrow(cause);
  });

  test("calls are refused with the cause", async () => {
    await expect(solver.suggest(clues("cat:rrr"))).rejects.toThrow("Clue 1 (cat) needs 5 letters");
    await expect(solver.suggest([{ word: "crane", marks: "rrrrr" }])).rejects.toThrow("5 marks");
    await expect(solver.suggest()).rejects.toThrow("The clues must be an array");
    await expect(solver.suggest(["crane:rrrrr"])).rejects.toThrow("parseClue reads one from text");
    await expect(solver.suggest([], { strategy: "luck" })).rejects.toThrow('"luck" is not');
    await expect(solver.suggest([], { budget: Number.NaN })).rejects.toThrow("budget");
    await expect(solver.playOut({ start: "zzzzz" })).rejects.toThrow("not an allowed guess");
    await expect(solver.rate(clues("crane:ggggr"), "crane")).rejects.toThrow("after clue 1");
  });
});

describe("notation", () => {
  test.each(["crane:ryrgr", "しゅくだい:gryrr:-scv-"])("%s is written as it is read", (text) => {
    expect(formatClue(parseClue(text))).toBe(text);
  });

  test.each(["⬛🟨⬜🟩⬛\ufe0f", "⬜🟦⬜🟧⬜", "01020", "BYBGB", ".y.g.", "-Yxg-"])(
    "%s are marks as people have them",
    (marks) => expect(formatClue(parseClue(`crane:${marks}`))).toBe("crane:ryrgr"),
  );

  test.each([
    "crane slate\nWordle 1,234 X/6*\n\n⬛🟨⬛🟩⬛\n🟩🟩⬛🟩⬛\nhttps://example.com/a",
    "⬛🟨⬛🟩⬛ CRANE\r\n🟩🟩⬛🟩⬛ slate",
    "crane:⬛🟨⬛🟩⬛, slate🟩🟩⬛🟩⬛",
  ])("the pasted game %j is two clues", (text) => {
    expect(parseClues(text).map(formatClue)).toEqual(["crane:ryrgr", "slate:ggrgr"]);
    expect(() => parseClues(`house\n${text}`)).toThrow(/rows, but \d words/);
  });

  test("what an IME types reads like the plain form", () => {
    expect(parseClue("ガラス：ＧＹＲ：ーｓｖ")).toEqual(parseClue("がらす:gyr:-sv"));
  });

  test.each([
    ["crane", "WORD:MARKS"],
    ["crane:ryrg", "5 letters, but 4 marks"],
    ["crane:ryqgr", '"q" is not a mark'],
    ["がらす:rrr:xxx", '"x" is not a hint'],
  ])("%s is refused", (text, cause) => {
    expect(() => parseClue(text)).toThrow(cause);
  });
});

test.each([2, 9, 10])("words of %i letters are solved, with hints too", async (length) => {
  const guesses = ["かん", "がん", "きん", "さん", "きす"].map((end) => end.padStart(length, "あ"));
  for (const hints of [false, true]) {
    const solver = createSolver({ guesses, hints, hard: true });
    const played = await solver.playOut({ strategy: "optimal" });
    expect([played.total, played.proved]).toEqual([hints ? 9 : 12, true]);
    expect((await solver.playOut()).games).toHaveLength(5);
  }
});

test("what checkGuess gives is a clue", () => {
  const solver = createSolver({ guesses: ["crane", "slate", "plate"] });
  const clue = checkGuess("SLATE", "plate");
  expect(solver.candidates([clue]).candidates).toEqual(["plate"]);
  expect(formatClue(clue)).toBe("slate:rgggg");
});

test.each(["letters", "entropy", "optimal"])(
  "%s ranks the words that `among` accepts, and the likeliest candidates, as it does all",
  async (strategy) => {
    const weights = { batch: 5, catch: 3, hatch: 1, latch: 1, match: 2 };
    const solver = createSolver({ guesses: ["clamp", "climb", "crane"], weights });
    const ranked = async (options) =>
      (await solver.suggest([], { strategy, top: 9, ...options })).suggestions;
    const among = (word) => word === "crane" || word === "clamp";
    const kept = (await ranked()).filter(({ word }) => among(word) || word === "batch");
    expect(await ranked({ among })).toEqual(kept);
    expect(kept).toHaveLength(3);
  },
);
