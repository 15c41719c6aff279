import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { scoreRow } from "@itsumoji/core/game";
import { formatClue } from "@itsumoji/core/solver";
import { listWords } from "@itsumoji/words";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { InputError } from "../input-error";
import { json, run, scratchFolder } from "../testing/commands";

const { folder, file } = scratchFolder();
const guesses = file("guesses.txt", "\ufeffEMOJI\r\nCLAMP\r\nCRANE\r\n");
const answers = file("answers.json", '["batch","catch","hatch","latch","match","patch"]');
const LISTS = ["--guesses", guesses, "--answers", answers];
const OPTIMAL = ["--strategy", "optimal"];

async function typeInto(args, input) {
  const main = fileURLToPath(new URL("../main.ts", import.meta.url));
  const child = spawn(process.execPath, ["--import", "tsx", main, ...args]);
  child.stdin.end(input);
  const [out, err] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  return { out, err, code: child.exitCode };
}

test("the list decides ambiguous romaji, or the command names the choices", async () => {
  const kana = ["--guesses", file("kana.txt", "こーひー\nおおどり\nおーどり\n")];
  expect(await json("solve", "koohii:gggg", ...kana)).toMatchObject({ candidates: 1 });
  await expect(run("solve", "ōdori:gggg", ...kana)).rejects.toThrow("おおどり or おーどり");
});

test("score gives marks, and hints on request", async () => {
  expect(await run("score", "ERROR", "elder")).toBe("grrrg");
  expect(await json("score", "がっこう", "カンコク", "--hints")).toEqual({
    marks: "rrgr",
    hints: "s--v",
  });
});

describe("solve", () => {
  test("gives the count of candidates and ranked suggestions", async () => {
    expect(
      await json("solve", "batch:rgggg", ...LISTS, "--strategy", "optimal", "--top", "1"),
    ).toEqual({
      candidates: 5,
      fallback: false,
      suggestions: [{ word: "clamp", value: 10 }],
      proved: true,
    });
  });

  test("says so when it falls back to the allowed list", async () => {
    expect(await run("solve", "crane:rrrry", ...LISTS)).toMatch(/falls back.*\n1 candidate: emoji/);
  });

  test("reads romaji for a Japanese list", async () => {
    const { suggestions } = await json("solve", "shukudai:ggggg", "--list", "ja");
    expect(suggestions).toEqual([{ word: "しゅくだい", value: 0 }]);
  });

  test("-p 2 prints two suggestions a clue, survives a typo and can undo", async () => {
    const lines = "batch rggg\nbatch rgggg\nclamp ggggg\nundo\n";
    const { out, err, code } = await typeInto(["solve", "-p", "2", ...LISTS], lines);
    const blocks = out.trim().split("\n\n");
    expect(blocks.map((block) => block.split("\n").length)).toEqual([3, 3, 3]);
    expect(blocks[2]).toMatch(/6 candidates/);
    expect([err, code]).toEqual([expect.stringMatching(/4 marks.*contradicts/s), 0]);
  });
});

test("solve takes the words with a shared grid, and marks in any notation", async () => {
  const left = async (...clues) => (await json("solve", ...clues, "--list", "en")).candidates;
  const usual = await left("crane:ryrgr", "moist:rrrrr");
  expect(await left("crane", "moist", "Wordle 1 X/6\n\n⬛🟨⬛🟩⬛\n⬛⬛⬛⬛⬛")).toBe(usual);
  expect(await left("crane:01020", "moist:.....")).toBe(usual);
});

test.each([
  ["1+2=3 2+1=3 3-1=2 2*3=6 6/3=2", ["6/3=2:ggggg"], "6/3=2"],
  ["KİTAP BALIK ÇİÇEK KALEM IRMAK", ["balık:ggggg", "--locale", "tr"], "BALIK"],
  ["kitap balık çiçek", ["BALIK:ggggg", "--locale", "tr"], "balık"],
  ["λογος σωστα κηπος σπιτι", ["σωστα:yrrrr", "κηποσ:rrrgg"], "λογος"],
  ["שלומי מלכים ילדים ספרים", ["ילדים:ygrry"], "שלומי"],
  ["ㅅㅏㄹㅏㅁ ㄱㅏㅇㅡㄹ", ["ㄱㅏㅇㅡㄹ:rgrry"], "ㅅㅏㄹㅏㅁ"],
  ["அம்மா அப்பா தம்பி மரம்", ["அப்பா:grr"], "அம்மா"],
  ["Größe Grube", ["GRÖẞE:ggggg"], "Größe"],
])("a list of %s is solved tile by tile, and shown as written", async (words, args, word) => {
  const list = file("tiles.txt", words.replaceAll(" ", "\n"));
  expect(await run("solve", ...args, "--guesses", list)).toContain(`1 candidate: ${word}\n`);
});

describe("a loss has a price", () => {
  const OPEN = ["--list", "en", "--open"];

  test("so a word that is nearly certain is advised, unless losses come first", async () => {
    const clues = ["house:rrryr", "stick:ggrrr", "stamp:ggyrr", "stray:ggggr"];
    const advice = (...flags) => json("solve", ...clues, ...OPEN, ...OPTIMAL, ...flags);
    expect(await advice("--top", "1")).toMatchObject({
      suggestions: [{ word: "straw" }],
      proved: true,
    });
    expect((await advice("--loss-cost", "Infinity")).suggestions[0].word).toBe("adage");
  });

  test("so a review does not fault the likely word that won", async () => {
    const { turns } = await json("review", "house", "spore", "stole", "stone", ...OPEN);
    expect(turns[3]).toMatchObject({ skill: 100, best: "stone" });
  });
});

test("where no answer fits, the likelier allowed word comes first", async () => {
  const clues = ["snare", "snack", "snail"].map((word) => formatClue(scoreRow(word, "snafu")));
  const { fallback, likely, suggestions } = await json(
    "solve",
    ...clues,
    "--list",
    "en",
    ...OPTIMAL,
  );
  expect([fallback, likely[0].word, suggestions[0].word]).toEqual([true, "snafu", "snafu"]);
});

test.each(["1", "3"])("of equally telling guesses, the likeliest leads a top %s", async (top) => {
  const weights = file("chances.json", '{"house": 3, "straw": 0.02, "water": 4, "aahed": 0}');
  const { suggestions } = await json("solve", "--list", "en", "--weights", weights, "--top", top);
  expect(suggestions[0].word).toBe("water");
});

test("a guess that fits every clue, but is none of our answers, earns some skill", async () => {
  const game = ["ふぁんきー", "ふぁんぶる", "ふぁんとむ"];
  const { turns } = await json("review", ...game, "--list", "ja");
  expect(turns[1]).toMatchObject({ word: "ふぁんぶる", before: 1 });
  expect(turns[1].skill).toBeGreaterThan(15);
});

test("the last turn's suggestions are the words that fit", async () => {
  const { suggestions } = await json(
    "solve",
    "batch:rgggg",
    ...LISTS,
    "--max-guesses",
    "2",
    "--top",
    "9",
  );
  expect(
    suggestions
      .map(({ word }) => word)
      .sort()
      .join(),
  ).toBe("catch,hatch,latch,match,patch");
});

describe("with weights", () => {
  const weights = file("weights.txt", "batch 1\r\nCATCH 2\r\nlatch 1\r\nmatch 36\r\n");
  const WEIGHTED = ["--guesses", guesses, "--weights", weights, "--strategy", "optimal"];

  test("solve gives chances, and values that are sums of weight times guesses", async () => {
    const { likely, ...advice } = await json("solve", ...WEIGHTED, "--top", "1");
    expect(advice).toEqual({
      candidates: 4,
      fallback: false,
      suggestions: [{ word: "match", value: 47 }],
      proved: true,
    });
    expect(likely.map(({ word, chance }) => `${word} ${chance}`)).toEqual([
      "match 0.9",
      "catch 0.05",
      "batch 0.025",
      "latch 0.025",
    ]);
    expect(await run("solve", "--weights", weights, "--strategy", "optimal", "--top", "1")).toBe(
      "4 candidates: match 90%, catch 5%, batch 2.5%, latch 2.5%\n" +
        "  match  47 in all, 1.175 a game  (90% to be the answer)\nProved for these weights.",
    );
  });

  test("bench counts games, and weighs them too", async () => {
    expect(await json("bench", ...WEIGHTED)).toMatchObject({
      start: "match",
      total: 10,
      weighted: { total: 47, mean: 1.175, losses: 0 },
      proved: true,
    });
  });

  test("--open finds a word that is none of the list's answers", async () => {
    const clues = ["slate", "crony"].map((word) => formatClue(scoreRow(word, "guano")));
    const words = async (...flags) =>
      (await json("solve", ...clues, "--list", "en", ...flags)).likely?.map(({ word }) => word);
    expect([await words(), await words("--open")]).toEqual([
      undefined,
      expect.arrayContaining(["guano"]),
    ]);
  });

  test("bench --open writes a game for every allowed word", async () => {
    await run("bench", "--list", "en", "--open", "--start", "slate", "--paths", file("open"));
    const lines = readFileSync(join(folder, "open"), "utf8").trim().split("\n");
    expect(lines.map((line) => line.split(" ").at(-1))).toEqual(listWords("en").guesses);
  });
});

test("solve counts every allowed word that fits, or names the list that it counts", async () => {
  const word = fc.string({ unit: fc.constantFrom(..."abcd"), minLength: 3, maxLength: 3 });
  const words = (maxLength) => fc.uniqueArray(word, { minLength: 1, maxLength });
  const seen = new Set();
  const claims = async (allowed, possible, played, flag, pick) => {
    const all = [...new Set([...allowed, ...possible])];
    const cluesFor = (answer) => played.map((guess) => formatClue(scoreRow(guess, answer)));
    const clues = cluesFor(all[pick % all.length]);
    const fitting = all.filter((it) => cluesFor(it).join() === clues.join());
    const lines = possible.map((it, i) => (flag === "--weights" ? `${it} ${i + 1}` : it));
    const list = file("possible.txt", lines.join("\n"));
    const lists = ["--guesses", file("allowed.txt", allowed.join("\n")), flag, list];
    const said = await run("solve", ...clues, ...lists, "--strategy", "optimal");
    const [line, counted] = /^(\d+) candidate.*/m.exec(said);
    const others = fitting.length - Number(counted);
    seen.add(`${counted === "1"} ${others > 0}`);
    expect([line.includes(list), said.split("\n").at(-1).includes(list)]).toEqual([
      others > 0,
      others > 0,
    ]);
    expect(Number(/\((\d+) other allowed/.exec(line)?.[1] ?? 0)).toBe(others);
  };
  const flags = fc.constantFrom("--answers", "--weights");
  await fc.assert(fc.asyncProperty(words(40), words(10), words(2), flags, fc.nat(), claims));
  expect(seen.size).toBe(4);
});

test("a lone answer of a built-in list is not called the only word", async () => {
  expect(await run("solve", "hatch:rgggg", "blimp:rrryr", "--list", "en")).toMatch(
    /^1 candidate: match/,
  );
  expect(await run("solve", "crank:rrggr", "dight:rryrr", "--list", "en")).toMatch(
    /^1 candidate among the answers of en: slang \(\d+ other allowed words also fit/,
  );
});

describe("review", () => {
  test("gives each guess's counts and scores, with the last as the answer", async () => {
    // CLAMP needs 13 guesses over the six answers. BATCH leaves five, which CLAMP finds: 6 + 10.
    expect(await json("review", "BATCH", "clamp", "match", ...LISTS)).toMatchObject({
      skill: 83,
      turns: [
        { word: "batch", marks: "rgggg", before: 6, after: 5, skill: 50, luck: 42, best: "clamp" },
        { word: "clamp", before: 5, after: 1, skill: 100 },
        { word: "match", marks: "ggggg", before: 1, after: 0, skill: 100, luck: null },
      ],
    });
  });

  test("takes a lost game's answer, and names the list that it counts", async () => {
    const said = await run("review", "clamp", "patch", "--answer", "match", ...LISTS);
    expect(said).toContain(`among the answers in ${answers}.`);
    expect(said).toMatch(/patch:rgggg +1 -> 1 +skill +0 .*better: match/);
  });

  test("with --open, counts a word that is not among the list's answers", async () => {
    const { turns } = await json("review", "slate", "crony", "guano", "--list", "en", "--open");
    expect(turns[0].before).toBe(listWords("en").guesses.length);
    expect(listWords("en").answers).toContain(turns[0].choice);
    expect(turns[2].before).toBeGreaterThan(1);
    expect(turns[2].skill).toBeGreaterThan(0);
  });

  test("refuses a game that breaks its rules", async () => {
    const refused = run("review", "batch", "clamp", "match", "--hard", ...LISTS);
    await expect(refused).rejects.toThrow(/Guess 2 \(clamp\) breaks hard mode/);
    await expect(refused).rejects.toBeInstanceOf(InputError);
  });
});

test("play refuses a bad guess at no cost, and ends on a win", async () => {
  const args = ["play", "--hard", "--guesses", guesses, "--answers", file("one.txt", "match")];
  const { out, err } = await typeInto(args, "zzzzz\nclamp\nemoji\nmatch\n");
  expect(err).toMatch(/"zzzzz" is not in the word list.*the guess needs "c"/s);
  expect(out).toMatch(/clamp {2}yryyr.*You won in 2/s);
});

describe("bench", () => {
  test("takes options from a file, under the flags, and writes both reports", async () => {
    const options = {
      guesses: "guesses.txt",
      answers,
      strategy: "optimal",
      start: "crane",
      "max-guesses": 2,
    };
    const config = file("bench.json", JSON.stringify({ ...options, report: "report.json" }));
    const summary = await json(
      "bench",
      "--config",
      config,
      "--start",
      "batch",
      "--paths",
      file("paths"),
    );
    expect(summary).toMatchObject({ start: "batch", total: 19, worst: 4, losses: 4, proved: true });
    const paths = readFileSync(join(folder, "paths"), "utf8").trim().split("\n");
    expect(paths.slice(0, 2)).toEqual(["batch", "batch catch"]);
    const { games, ...reported } = JSON.parse(readFileSync(join(folder, "report.json"), "utf8"));
    expect(reported).toEqual(summary);
    expect(games.map((game) => game.guesses.join(" "))).toEqual(paths);
  });

  test("draws a histogram", async () => {
    expect(await run("bench", ...LISTS, "--start", "batch")).toMatch(
      / 1 {2}█{8} 1\n 2 {2}0\n 3 {2}█{40} 5/,
    );
  });

  test("Ctrl-C ends a search with a whole, unproved result", async () => {
    const interrupt = setInterval(() => process.emit("SIGINT"), 20);
    onTestFinished(() => {
      clearInterval(interrupt);
      process.exitCode = 0;
    });
    const summary = await json("bench", "--list", "ja-3", "--strategy", "optimal");
    expect([summary.proved, summary.unplayed, process.exitCode]).toEqual([false, undefined, 130]);
  });

  test.skipIf(process.platform === "win32")("gives a peer the same work", async () => {
    const script = `#!/bin/sh\necho "$@" > ${folder}/args\necho "Best first guess score = $(wc -l < $4)"`;
    const args = ["--strategy", "optimal", "--start", "crane", "--hard"];
    const { peer } = await json("bench", ...LISTS, ...args, "--peer", file("peer", script, 0o755));
    expect(peer.total).toBe(6);
    expect(readFileSync(join(folder, "args"), "utf8")).toContain("-g6 -H -w crane");
  });
});

test.each([
  [["score", "cat", "crane"], '"cat" has 3 letters'],
  [["solve"], "choose lists"],
  [["solve", "--list", "fr"], 'no built-in list "fr"'],
  [["solve", "cr4ne:rrrrr", ...LISTS], '"4" in "cr4ne"'],
  [["solve", "batch:rgggg", "catch:rgggr", ...LISTS], "clue 2 (catch:rgggr) contradicts"],
  [["solve", ...LISTS, "--top", "0"], "--top must be"],
  [["solve", ...LISTS, "--budget", "soon"], "--budget must be"],
  [["solve", "--guesses", file("bad.txt", "crane\nslt")], 'line 2: "slt"'],
  [["solve", "--guesses", join(folder, "none")], "no such file"],
  [
    ["solve", "--weights", file("zero.txt", "crane 1\nslate -1")],
    'line 2: "slate -1" is not a word and',
  ],
  [["solve", "--list", "en", "--weights", file("short.txt", "cat 1")], "gives no word that may be"],
  [["solve", ...LISTS, "--weights", answers], "give one"],
  [["bench", "--guesses", guesses, "--open"], "--open needs a built-in list"],
  [["bench", ...LISTS, "--openers", "3"], "--openers needs --strategy optimal"],
  [["bench", ...LISTS, ...OPTIMAL, "--openers", "3", "--start", "clamp"], "takes no --start"],
  [["bench", ...LISTS, "--threads", "2"], "--threads needs --strategy optimal"],
  [["solve", "--list", "en", "--encoding", "nonsense"], "--encoding is for your own files"],
  [["solve", "--list", "en", "--locale", "tr"], "--locale is for your own lists"],
  [["solve", ...LISTS, "--locale", "no such"], "--locale must be"],
  [["solve", ...LISTS, ...OPTIMAL, "--loss-cost", "5"], "needs --weights or --open"],
  [["solve", "--list", "en", "--open", "--loss-cost", "5"], "needs --strategy optimal"],
  [["solve", "--list", "en", "--open", ...OPTIMAL, "--loss-cost", "dear"], "--loss-cost must be"],
  [["solve", ...LISTS, "-p", "2", "--top", "3"], "give one"],
  [["review", "crane", "--list", "en", "--hints"], "--hints is for lists in kana"],
  [["score", "crane", "slate", "--hints"], "--hints is for words in kana"],
  [["bench", ...LISTS, "--start", "zzzzz"], "not an allowed guess"],
  [["bench", ...LISTS, "--paths", folder], "it is a folder"],
  [
    ["bench", "--config", file("typo.json", '{"stratgy": "letters"}')],
    '"stratgy" is not an option',
  ],
])("bad input is refused with its cause (%#)", async (args, cause) => {
  const error = await run(...args).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(cause);
});
