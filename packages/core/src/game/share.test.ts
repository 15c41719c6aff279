import { expect, test } from "vitest";
import { kanaHint } from "../language";
import { scoreRow } from "./marks";
import { readGrid, shareGrid, shareGrids, shareTurns, writeGrid } from "./share";

const rows = ["はんばーぐ", "きんたろう"].map((word) => scoreRow(word, "ぱんけーき", kanaHint));

test("a grid shows each kind of hint, and a link holds its marks", () => {
  expect(shareGrid(rows)).toBe("🟢🟩⬜🟩↕️\n🟨🟩⬜⬜⬜");
  expect(shareGrid([scoreRow("かい", "さか", kanaHint), scoreRow("あい", "さか", kanaHint)])).toBe(
    "🟡⬜\n↔️⬜",
  );
  expect(writeGrid(rows)).toBe("rgrgr,ygrrr");
  expect(readGrid(writeGrid(rows))).toEqual(rows.map(({ marks }) => marks));
});

test.each(["", "g", "ggg,gg", "crane", "g".repeat(11), Array(13).fill("gg").join()])(
  "%j is no board",
  (text) => expect(readGrid(text)).toBeUndefined(),
);

test("several boards are shared two abreast, with the turn that solved each", () => {
  const played = (answer, ...guesses) => guesses.map((word) => scoreRow(word, answer));
  const boards = [played("at", "at"), ...["to", "be", "an"].map((it) => played(it, "at", "to"))];
  expect(shareTurns(boards)).toBe("1️⃣2️⃣\n🟥🟥");
  expect(shareGrids(boards)).toBe("🟩🟩 ⬜🟨\n⬛⬛ 🟩🟩\n\n⬜⬜ 🟩⬜\n⬜⬜ ⬜⬜");
});
