import { formatClue, parseClue } from "@itsumoji/core/solver";
import { expect, test } from "vitest";
import { cycleHint, cycleMark, newClue } from "./clue-edits";
import { readMarked, withGrid } from "./marked-text";
import { readAddress, writeAddress } from "./position";

test.each([
  "?list=en&clues=crane:ryrgr,slate:rrrgg&strategy=entropy&hard=1&closed=1",
  "?list=.file&clues=crane:ryrgr&file=1x2y3z",
  "?list=en&boards=3&clues=crane:ryrgr/ggggg/rrrrr,slate:rrrgg//ryrrr",
  encodeURI("?list=ja&clues=しゅくだい:ryrgr:c-v-s&hints=1"),
])("%s is written as it was read", (address) => {
  expect(writeAddress(readAddress(address, "ja-3"))).toBe(address);
});

test("what is no clue is set aside, and the rest is kept", () => {
  expect(readAddress("?clues=CRANE:ryrgr,slate:rx,&strategy=magic", "ja")).toMatchObject({
    list: "en",
    clues: [{ word: "crane" }],
    unread: ["slate:rx"],
    strategy: undefined,
  });
});

test("a new row keeps the letters that are in place", () => {
  expect(formatClue(newClue("plant", [parseClue("crane:rrgyr")]))).toBe("plant:rrgrr");
});

test("a tile that turns correct loses its hint", () => {
  const hinted = cycleHint(parseClue("さくら:yrr"), 0);
  expect(formatClue(hinted)).toBe("さくら:yrr:c--");
  expect(formatClue(cycleMark(hinted, 0))).toBe("さくら:grr:---");
});

test.each([
  ["crane 01020", "crane:ryrgr"],
  ["crane:.y.g., slate:BBGGB", "crane:ryrgr slate:rrggr"],
  ["crane slate\nWordle 9 2/6\n⬛🟨⬛🟩⬛\n🟩🟩🟩🟩🟩", "crane:ryrgr slate:ggggg"],
])("%j is whole rows", (text, rows) => {
  expect(readMarked(text, String).clues.map(formatClue).join(" ")).toBe(rows);
});

test("colours alone go to the rows that are there, and the rest wait for their words", () => {
  const coloured = (text) => {
    const rows = ["crane:rrrrr", "slate:rrrrr"].map(parseClue);
    const { clues, waiting } = withGrid(rows, readMarked(text, String).grid);
    return [...clues.map(formatClue), waiting.length];
  };
  expect(coloured("BYBGB")).toEqual(["crane:rrrrr", "slate:ryrgr", 0]);
  expect(coloured("⬛🟨⬛⬛⬛\n🟩⬛⬛⬛⬛\n🟩🟩🟩🟩🟩")).toEqual(["crane:ryrrr", "slate:grrrr", 1]);
  expect(readMarked("crane", String)).toBeUndefined();
});

test("each board has a row for every guess until it is solved", () => {
  const position = readAddress("?list=en&clues=cat:grr/ggg,cot:ggr/,dog:rrr", "en");
  expect(position).toMatchObject({ boards: 2, unread: ["dog:rrr"] });
  const clues = (edit) => /clues=(.*)/.exec(writeAddress({ ...position, ...edit }))[1];
  expect(clues({ boards: 1 })).toBe("cat:grr,cot:ggr");
  expect(clues({ boards: 3 })).toBe("cat:grr/ggg/rrr,cot:ggr//rrr");
  expect(clues({ clues: position.clues.with(0, parseClue("cat:ggg/grr")) })).toBe(
    "cat:ggg/grr,cot:/grr",
  );
});
