import fc from "fast-check";
import { expect, test } from "vitest";
import { smallGames } from "../../testing/small-lists";
import { checkTree, createSolver, readTree, TreeError, writeTree } from "..";

const LISTS = { guesses: ["clamp"], answers: ["batch", "catch", "hatch", "match", "watch"] };
const TREE = `\
clamp YBYBB1 batch BGGGG2 hatch BGGGG3 watch GGGGG4
                                GGGGG3
                   GGGGG2
      GBYBB1 catch GGGGG2
      YBYYB1 match GGGGG2
`;
const LINES = "clamp,batch,hatch,watch\nclamp,batch,hatch\nclamp,batch\nclamp,catch\nclamp,match\n";
const SCORE = { start: "clamp", total: 13, worst: 4, losses: 0 };

test("a tree is sorted by marks, with what a line shares left blank", () => {
  const lines = writeTree(readTree(LINES)).split("\n");
  expect(lines).toEqual([
    "clamp GBYBB1 catch GGGGG2",
    "      YBYBB1 batch BGGGG2 hatch BGGGG3 watch GGGGG4",
    "                                GGGGG3",
    "                   GGGGG2",
    "      YBYYB1 match GGGGG2",
    "",
  ]);
});

test.each([
  ["a tree", TREE],
  ["commas", LINES],
  ["spaces", LINES.replaceAll(",", " ")],
  ["a spreadsheet's file", `\ufeff${LINES.toUpperCase().replaceAll("\n", ",,\r\n")}`],
  ["quotes, a comment and blank lines", `# mine\n\n${LINES.replace(/\w+/g, '"$&"')}\n`],
])("a strategy is read from %s", (_, text) => {
  expect(checkTree(text, LISTS)).toEqual(SCORE);
  expect(checkTree(text, { ...LISTS, maxGuesses: 2 })).toEqual({ ...SCORE, losses: 2 });
});

test.each([
  [LINES.replace("clamp,catch", "catch"), 4, /peeks.*line 1 guesses "clamp"/],
  [LINES.replace("clamp,batch,hatch\n", "clamp,hatch\n"), 2, /peeks.*guess 2 is "hatch"/],
  [LINES.replace("clamp,match", "clamp,zzzzz,match"), 5, /"zzzzz" is not an allowed guess/],
  [`${LINES}clamp`, 6, /"clamp", which is not an answer/],
  [`${LINES}clamp,match`, 6, /already found on line 5/],
  [LINES.replace("clamp,catch", "clamp,catch,catch"), 4, /goes on after finding/],
  [LINES.replace("clamp,batch,hatch,watch\n", "\n"), 2, /"watch" is left out.*"hatch" show BGGGG/],
  [TREE.replace("GBYBB1", "GBBBB1"), 4, /shows GBYBB when the answer is "catch", not GBBBB/],
  [TREE.replace("catch GGGGG2", "catch GGGGG3"), 4, /should be the marks of turn 2/],
  [TREE.replace("catch GGGGG2", "catch"), 4, /"catch" has no marks/],
  [TREE.replace("catch GGGGG2", "GGGGG2"), 4, /a guess should come before/],
  [TREE.slice(TREE.indexOf("\n") + 1), 1, /begins at turn 3/],
  [TREE.replace("GBYBB1", "GBYBB:-----1"), 4, /has kana hints/],
  ["\n", 1, /no game/],
])("the first wrong line is named: %#", (text, line, problem) => {
  const check = () => checkTree(text, LISTS);
  expect(check).toThrow(TreeError);
  expect(check).toThrow(expect.objectContaining({ line, message: expect.stringMatching(problem) }));
});

test("hard mode refuses a guess that drops what is known", () => {
  const text = "batch\nbatch clamp catch\n";
  const lists = { guesses: ["clamp"], answers: ["batch", "catch"] };
  expect(checkTree(text, lists).total).toBe(4);
  expect(() => checkTree(text, { ...lists, hard: true })).toThrow(/Line 2.*keep "a" in position 2/);
});

test("the solver's strategies pass, read back whole, and fail without any one game", async () => {
  const games = smallGames({ answers: 25, extras: 20 });
  const property = fc.asyncProperty(games, fc.nat(), async (game, pick) => {
    const played = await createSolver({ ...game, threads: 1 }).playOut();
    const { start, total, worst, losses } = played;
    const text = writeTree(played.games, game);
    expect(checkTree(text, game)).toEqual({ start, total, worst, losses });
    const paths = (all) => all.map(({ guesses }) => guesses.join()).sort();
    expect(paths(readTree(text))).toEqual(paths(played.games));
    const fewer = played.games.toSpliced(pick % played.games.length, 1);
    expect(() => checkTree(writeTree(fewer, game), game)).toThrow(/left out|no game/);
  });
  await fc.assert(property, { numRuns: 40 });
});
