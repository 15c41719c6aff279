import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hardModeBreach, markGuess } from "../game";
import { createCoach } from ".";
import { exactSkill, luckOf } from "./scores";

// Four answers that differ in one letter. BCH tells them all apart, and BCZ all but two.
const ANSWERS = ["bat", "cat", "hat", "mat"];
const GUESSES = [...ANSWERS, "bch", "bcz", "zzz"];

function table(options = {}) {
  const coach = createCoach({ guesses: GUESSES, answers: ANSWERS, ...options });
  return { coach, review: (answer, words) => coach.review(words, answer) };
}
const opening = async (word, options = {}, answer = "mat") =>
  (await table(options).review(answer, [word])).turns[0];

describe("skill by exact search", () => {
  test("the best guess scores 100, and is proved", async () => {
    // BCH, then the answer: 2 + 2 + 2 + 2 = 8.
    expect(await opening("bch")).toMatchObject({
      skill: 100,
      best: "bch",
      proved: true,
      reason: { kind: "as-good" },
    });
  });

  test("a quarter of a turn lost scores 75", async () => {
    // BCZ finds BAT and CAT in 2, then HAT and MAT in 2 and 3: 9, and 1 − (9 − 8)/4 = 0.75.
    // It leaves (1 + 1 + 2 × 2)/4 = 1.5 words on average, and BCH leaves 1.
    expect(await opening("bcz")).toMatchObject({
      skill: 75,
      reason: { kind: "fewer-left", guess: 1.5, choice: 1 },
    });
  });

  test("a guess that shows nothing scores 0", async () => {
    expect(await opening("zzz")).toMatchObject({ skill: 0, reason: { kind: "nothing-new" } });
  });

  test("a guess that risks the game loses that share too", async () => {
    // With two guesses, BCH wins all four. BCZ wins three: 0.75 × 3/4 = 0.5625.
    expect(await opening("bcz", { maxGuesses: 2 })).toMatchObject({
      skill: 56,
      reason: { kind: "safer", guess: 0.25, choice: 0 },
    });
  });

  test("of two words, guessing neither loses half a turn", async () => {
    // BCH needs 2 + 2, and BAT needs 1 + 2.
    expect(await opening("bch", { answers: ["bat", "cat"] }, "cat")).toMatchObject({
      skill: 50,
      reason: { kind: "could-win" },
    });
  });

  test("a guess that ties with the solver's scores 100", async () => {
    expect((await opening("cat", { answers: ["bat", "cat"] }, "bat")).skill).toBe(100);
  });

  test("missing the only word left scores 0", async () => {
    const { turns } = await table().review("mat", ["bch", "hat", "mat"]);
    expect(turns[1]).toMatchObject({ skill: 0, luck: null, reason: { kind: "only-word" } });
    expect(turns[1]).toMatchObject({ choice: "mat", best: "mat", proved: true });
  });

  test("a guess that fits every clue is judged as one more answer", async () => {
    const second = async (options, first = "bch") =>
      (await table({ guesses: [...GUESSES, "rat"], ...options }).review("mat", [first, "rat"]))
        .turns[1];
    expect(await second({})).toMatchObject({ skill: 100, reason: { kind: "unlisted" } });
    // At odds of 1 to 10, it costs 9/11 of a turn.
    const fallbackWeights = (word) => (word === "rat" ? 1 : 1000);
    expect((await second({ fallbackWeights })).skill).toBe(18);
    expect((await second({ fallbackWeights, maxGuesses: 2 })).skill).toBe(10);
    // Beside HAT and MAT, it takes (1 + 2 + 3)/3 guesses, and they take (1 + 2 + 2)/3 at best.
    expect((await second({}, "bcz")).skill).toBe(67);
  });

  test("on the last turn any candidate scores 100, and anything else 0", async () => {
    const { review } = table({ maxGuesses: 2 });
    expect((await review("mat", ["zzz", "hat"])).turns[1].skill).toBe(100);
    expect((await review("mat", ["bat", "bch"])).turns[1]).toMatchObject({
      skill: 0,
      reason: { kind: "last-turn" },
    });
  });

  test("hard mode compares only with what hard mode allows", async () => {
    const answers = [...ANSWERS, "rat"];
    const lists = { answers, guesses: [...answers, "chm"] };
    const second = async (hard) =>
      (await table({ ...lists, hard }).review("rat", ["bat", "cat"])).turns[1];
    // After BAT, CHM needs 8, and CAT needs 1 + 2 + 3 + 4. In hard mode every guess needs that.
    expect(await second(false)).toMatchObject({ skill: 50, best: "chm" });
    expect((await second(true)).skill).toBe(100);
  });

  test("a tiny loss is not rounded up to 100", () => {
    expect(exactSkill({ guesses: 2.501, risk: 0 }, { guesses: 2.5, risk: 0 })).toBe(99);
  });
});

test("a large position is judged by information, and nothing in it is called proved", async () => {
  // Sixteen answers begin with each of four letters. BCZ makes groups of a quarter,
  // a quarter and a half: 1.5 bits.
  const ends = [..."defg"].flatMap((one) => [..."nopq"].map((other) => one + other));
  const answers = [..."bchm"].flatMap((first) => ends.map((end) => first + end));
  const { turns } = await table({ answers, guesses: ["bch", "bcz"] }).review("mdn", ["bcz"]);
  // An answer gains 0.811 bits for each of its three letters.
  expect(turns[0]).toMatchObject({ skill: Math.round((100 * 1.5) / (3 * 0.8113)), proved: false });
});

describe("luck", () => {
  test.each([
    // BCZ leaves 1, 1, 2 or 2. Leaving 1 beats two and ties with two: (2 + 1)/4.
    ["bcz", "bat", 75],
    ["bcz", "mat", 25],
    // BAT leaves 0, 3, 3 or 3. The win: (3 + 0.5)/4. A miss: 1.5/4.
    ["bat", "bat", 88],
    ["bat", "mat", 38],
    ["bch", "hat", 50],
    ["zzz", "hat", null],
  ])("of %s against %s is %s", async (word, answer, luck) => {
    expect((await opening(word, {}, answer)).luck).toBe(luck);
  });

  test("averages 50 over the possible answers", () => {
    const sizes = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 8 });
    fc.assert(
      fc.property(sizes, fc.boolean(), (sizes, couldWin) => {
        const outcomes = [
          ...sizes.flatMap((size) => Array(size).fill(size)),
          ...(couldWin ? [0] : []),
        ];
        const split = {
          outcomes: [...sizes, ...(couldWin ? [0] : [])].map((left) => ({
            left,
            chance: (left || 1) / outcomes.length,
          })),
        };
        const sum = outcomes.reduce((sum, left) => sum + luckOf(split, left), 0);
        expect(Math.abs(sum / outcomes.length - 50)).toBeLessThanOrEqual(0.5001);
      }),
    );
  });

  test("counts kana hints as part of the outcome", async () => {
    const kana = { answers: ["かめら", "きめら", "さめら"], guesses: ["がんま"] };
    expect(await opening("がんま", kana, "かめら")).toMatchObject({ luck: null, skill: 0 });
    expect(await opening("がんま", { ...kana, hints: true }, "かめら")).toMatchObject({
      luck: 50,
      after: ["かめら"],
    });
  });
});

test("a game's scores are the means of its turns'", async () => {
  // Skill 75, 100, 100. Luck 25, then 25 for missing one of two, then none.
  const review = await table().review("mat", ["bcz", "hat", "mat"]);
  expect(review).toMatchObject({ skill: 92, luck: 25 });
  expect(review.turns.map(({ before, after }) => [before.length, after.length])).toEqual([
    [4, 2],
    [2, 1],
    [1, 0],
  ]);
});

test("an answer outside the list is reviewed against the allowed words", async () => {
  const { coach, review } = table();
  const { turns } = await review("bcz", ["bch", "bcz"]);
  expect(turns[0]).toMatchObject({ after: ["bcz"], fallback: true, luck: null });
  expect(turns[1].skill).toBe(100);
  expect((await coach.play("bcz")).map(({ row }) => row.word)).toEqual(["bch", "bcz"]);
});

describe("with weights", () => {
  const weights = { bat: 6, cat: 3, hat: 1 };
  const weighed = { weights, answers: undefined, guesses: ["zzz"] };

  test("the less likely word loses the share of a turn that it costs", async () => {
    // BAT first takes 0.6 + 0.6 + 0.3 = 1.5 guesses. HAT first takes 0.1 + 1.2 + 0.9 = 2.2.
    expect(await opening("hat", weighed, "hat")).toMatchObject({
      before: ["bat", "cat", "hat"],
      skill: 30,
      luck: 95,
      reason: { kind: "likelier", guess: 0.1, choice: 0.6 },
    });
  });

  test("on the last turn, skill is the share of the best chance", async () => {
    expect(await opening("cat", { ...weighed, maxGuesses: 1 }, "bat")).toMatchObject({
      skill: 50,
      best: "bat",
    });
  });

  test("a long shot that wins is not scored as a wasted turn", async () => {
    const lopsided = { ...weighed, weights: { bat: 1000, cat: 1 } };
    expect((await opening("cat", lopsided, "cat")).skill).toBe(1);
  });
});

describe("familiar words", () => {
  const isFamiliar = (word) => word !== "bch";

  test("lead, with the best of all beside them", async () => {
    const { coach } = table({ isFamiliar });
    expect(await coach.recommend([])).toEqual({ choice: "bcz", best: "bch", proved: true });
    expect((await coach.play("bat")).map(({ row }) => row.word)).toEqual(["bcz", "bat"]);
  });

  test("are what a guess is compared with in words, while skill is against the best", async () => {
    expect(await opening("bcz", { isFamiliar })).toMatchObject({
      skill: 75,
      reason: { kind: "best-familiar" },
    });
    expect((await opening("bat", { isFamiliar })).reason).toMatchObject({ choice: 1.5 });
  });

  test("win a tie", async () => {
    const { coach } = table({ guesses: ["bch", "bcm"], isFamiliar });
    expect(await coach.recommend([])).toMatchObject({ choice: "bcm", best: "bcm" });
  });

  test("give way to a rare word that is the likeliest answer", async () => {
    const { coach } = table({ answers: ["bat", "cat"], isFamiliar: (word) => word === "bcz" });
    expect((await coach.recommend([])).choice).toBe("bat");
  });
});

describe("a game from elsewhere", () => {
  test("may hold a guess that the lists lack, which is never recommended", async () => {
    const { turns } = await table({ guesses: ["bcz"] }).review("mat", ["zzz", "BCM", "mat"]);
    expect(turns[0].best).toBe("bcz");
    expect(turns[1]).toMatchObject({ skill: 100, before: ANSWERS, after: ["mat"] });
  });

  test.each([undefined, { bat: 9, cat: 5 }, (word) => (word === "cat" ? 5 : 9)])(
    "may have an answer that the lists lack",
    async (weights) => {
      const { coach } = table({ answers: ["bat", "cat"], weights });
      const [turn] = (await coach.review(["rat"])).turns;
      expect(turn.before.toSorted()).toEqual(["bat", "cat", "rat"]);
      expect(turn.skill).toBeGreaterThan(0);
      expect((await coach.play("rat")).at(-1).row.word).toBe("rat");
    },
  );

  test.each([
    [[], {}, "at least one guess"],
    [["bat", "mats"], {}, '"mats" has 4 letters, but needs 3'],
    [["mat", "bat", "mat"], {}, "Guess 2 (bat) comes after the winning guess"],
    [["bat", "cat", "mat"], { maxGuesses: 2 }, "3 guesses, but the limit is 2"],
    [
      ["bat", "bch", "mat"],
      { hard: true },
      'Guess 2 (bch) breaks hard mode: it needs "a" as letter 2',
    ],
  ])("is refused if it is %j with %j", async (words, rules, message) => {
    await expect(table(rules).coach.review(words)).rejects.toThrow(message);
  });
});

const games = fc
  .record({
    words: fc.uniqueArray(
      fc.string({ unit: fc.constantFrom(..."かがきさしん"), minLength: 3, maxLength: 3 }),
      { minLength: 8, maxLength: 24, size: "max" },
    ),
    hard: fc.boolean(),
    hints: fc.boolean(),
    maxGuesses: fc.integer({ min: 2, max: 6 }),
    weights: fc.constantFrom(undefined, (word) => 1 + 9 * (word.charCodeAt(1) % 4)),
  })
  .map(({ words, ...rules }) => ({
    ...rules,
    guesses: words,
    answers: words.slice(3),
  }));

test("the solver's own line keeps the rules and scores full skill", async () => {
  await fc.assert(
    fc.asyncProperty(games, fc.nat(), async (game, pick) => {
      const answer = game.answers[pick % game.answers.length];
      const rows = (await table(game).coach.play(answer)).map(({ row }) => row);
      const review = await table(game).review(
        answer,
        rows.map(({ word }) => word),
      );
      expect(review.turns.map((turn) => turn.skill)).toEqual(rows.map(() => 100));
      for (const [i, { word }] of rows.entries()) {
        expect(game.hard && hardModeBreach(rows.slice(0, i), word)).toBeFalsy();
      }
    }),
    { numRuns: 40 },
  );
});

test("two answers that gave the same clues get the same counts and suggestions", async () => {
  let pairs = 0;
  await fc.assert(
    fc.asyncProperty(games, async (game) => {
      const [first, second] = game.guesses;
      const played = { ...game, hard: false };
      const reviewOf = (answer) => table(played).review(answer, [first, second]);
      const one = await reviewOf(game.answers[0]);
      const twin = one.turns[0].after.find((word) => word !== game.answers[0]);
      if (!twin) return;
      pairs++;
      const other = await reviewOf(twin);
      expect(other.turns[0]).toEqual(one.turns[0]);
      const { before, choice, skill, reason } = one.turns[1];
      expect(other.turns[1]).toMatchObject({ before, choice, skill, reason });
    }),
    { numRuns: 40 },
  );
  expect(pairs).toBeGreaterThan(3);
});

test("where any allowed word may be the answer, a review counts every one that fits", async () => {
  await fc.assert(
    fc.asyncProperty(games, fc.nat(), async ({ guesses, weights }, pick) => {
      const answer = guesses[pick % guesses.length];
      const played = [...guesses.filter((word) => word !== answer).slice(0, 3), answer];
      const { turns } = await createCoach({ guesses, weights }).review(played);
      for (const [i, { before, reason }] of turns.entries()) {
        const fitting = guesses.filter((word) =>
          played.slice(0, i).every((it) => `${markGuess(it, word)}` === `${markGuess(it, answer)}`),
        );
        expect(before.toSorted()).toEqual(fitting.toSorted());
        if (reason.kind === "only-word") expect(fitting).toHaveLength(1);
      }
    }),
    { numRuns: 40 },
  );
});
