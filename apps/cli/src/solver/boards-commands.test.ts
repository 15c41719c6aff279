import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { json, run, scratchFolder } from "../testing/commands";

const { folder, file } = scratchFolder();
const guesses = file("guesses.txt", "chm\nzzz\n");
const answers = file("answers.txt", "bat\ncat\nhat\nmat\ndig\ndog\n");
const TWO = ["--guesses", guesses, "--answers", answers, "--boards", "2"];

test("solve counts each board's candidates, and proves the mean of further guesses", async () => {
  expect(await json("solve", "bat:rgg/rrr", "chm:ryr/rrr", ...TWO)).toEqual({
    candidates: [1, 2],
    fallback: false,
    suggestions: [{ word: "hat", value: 2.5 }],
    proved: true,
  });
  expect(await json("solve", "bat:ggg/rgg", "zzz:/rrr", ...TWO, "--top", "1")).toMatchObject({
    candidates: [0, 3],
    suggestions: [{ value: 2 }],
  });
  expect(await run("solve", "bat:ggg/rrr", ...TWO)).toMatch(
    /^Board 1: solved\nBoard 2: 2 candidates: dig dog\n {2}dig {2}1.500 more .*independent/s,
  );
});

test("the limit is five more than the boards", async () => {
  const wasted = (turns) => ["bat:rrr/rrr", ...Array(turns - 1).fill("zzz:rrr/rrr")];
  const first = async (turns) => (await json("solve", ...wasted(turns), ...TWO)).suggestions[0];
  expect(await first(5)).toEqual({ word: "dig", value: 1.75 });
  expect(await first(6)).toEqual({ word: "dig", value: 1.75, losses: 0.75 });
});

test("bench plays the games of a file, or a seeded sample, and writes their guesses", async () => {
  const paths = join(folder, "paths.txt");
  const games = file("games.txt", "hat dog\r\n\r\nDIG,bat\r\n");
  const result = await json("bench", ...TWO, "--games", games, "--paths", paths);
  const played = readFileSync(paths, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(" "));
  expect(played).toEqual([
    expect.arrayContaining(["hat", "dog"]),
    expect.arrayContaining(["dig", "bat"]),
  ]);
  const lengths = played.map(({ length }) => length);
  const mean = (lengths[0] + lengths[1]) / 2;
  expect(result).toMatchObject({ games: 2, mean, worst: Math.max(...lengths), losses: 0 });
  const { total } = await json("bench", ...TWO);
  expect(await json("bench", ...TWO)).toMatchObject({ games: 200, total });
  expect(await json("bench", ...TWO, "--budget", "0")).toMatchObject({ games: 0, stopped: true });
});

test.each([
  [["solve", "bat:rgg"], "needs marks for 2 boards, but has 1"],
  [["solve", "bat:rgg/yyy"], "no allowed word fits board 2 after clue 1"],
  [["solve", "bat:rgg/rgg", "--boards", "1"], "is for 2 boards"],
  [["solve", "--hard"], "--hard is for one board"],
  [["solve", "--boards", "9"], "from 1 to 8"],
  [["bench", "--games", file("short.txt", "bat cat\nbat\n")], "Game 2 needs 2 answers"],
  [["bench", "--games", file("odd.txt", "bat zzz\n")], '"zzz" is not a possible answer'],
  [["bench", "--games", answers, "--paths", answers], "would overwrite"],
  [["bench", "--games", answers, "--boards", "1"], "--games needs --boards"],
  [["bench", "--tree", "x"], "--tree is for one board"],
])("%j is refused", async ([command, ...args], message) => {
  await expect(run(command, ...TWO, ...args)).rejects.toThrow(message);
});
