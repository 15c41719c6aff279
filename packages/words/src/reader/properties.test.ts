import { languages } from "@itsumoji/core/language";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import ExcelJS from "exceljs";
import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { builtInLists, listAnswers } from "..";
import { exportEntries } from "./export";
import { readWords } from "./read-words";
import { UnreadableFile } from "./unreadable-file";

const ja = { language: "ja", length: 5 };
const from = (letters, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength });
// Shift_JIS has no ゔ, and no word starts with ー.
const kana = (min, max) =>
  from(languages.ja.alphabet.replace("ゔ", ""), min, max).filter((word) => word[0] !== "ー");
const text = from([...`ab漢 ,;"'=+-@<&|#\\`, "_x0041_"], 1, 12)
  .map((it) => it.trim())
  .filter(Boolean);
const withoutLines = ({ words }) => words.map(({ line: _, ...entry }) => entry);

test("a table reads the same whatever its separator, encoding, order and dressing", async () => {
  const saved = fc.record({
    delimiter: fc.constantFrom(",", ";", "\t", "|"),
    record_delimiter: fc.constantFrom("\n", "\r\n", "\r"),
    quoted: fc.boolean(),
    encoding: fc.constantFrom("utf8", "utf16le", "utf16be", "shift_jis", "euc-jp"),
    title: fc.constantFrom([], [["第3課 Vocabulary"], []]),
    order: fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
  });
  const rows = fc.uniqueArray(fc.tuple(kana(5, 5), text), {
    minLength: 1,
    selector: ([word]) => word,
  });
  await fc.assert(
    fc.asyncProperty(rows, saved, async (words, { order, title, encoding, ...csv }) => {
      const table = [
        ["読み", "漢字", "意味"],
        ...words.map(([word, meaning]) => [word, "漢字語", `a${meaning}`]),
      ];
      const file = stringify([...title, ...table.map((row) => order.map((i) => row[i]))], csv);
      expect(
        withoutLines(await readWords(iconv.encode(file, encoding, { addBOM: true }), ja)),
      ).toEqual(
        words.map(([word, meaning]) => ({
          word,
          spellings: ["漢字語"],
          meanings: [`a${meaning}`],
        })),
      );
    }),
  );
});

test("every row comes back as a word, a repeat or a refusal", async () => {
  const cell = fc.oneof(kana(4, 6), fc.constant("しゅくだい"), from("あ漢a～()[];、 .1", 0, 8));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(cell, cell)), async (rows) => {
      const file = stringify([
        ["reading", "kanji", "meaning"],
        ...rows.map((row) => [...row, "x"]),
      ]);
      const { words, repeats, refused } = await readWords(Buffer.from(file), ja);
      const lines = new Set([...words, ...repeats, ...refused].map(({ line }) => line));
      expect(lines).toEqual(new Set(rows.map((_, i) => i + 2)));
    }),
  );
});

test("any bytes give playable words or a named problem", async () => {
  const workbook = exportEntries(
    [{ word: "しゅくだい", spellings: [], meanings: [], role: "answer" }],
    "xlsx",
  );
  const damaged = fc
    .tuple(fc.nat(workbook.length - 1), fc.nat(255))
    .map(([at, byte]) => workbook.with(at, byte));
  const noise = from([...'[]{}":,\n\t#あ漢a ', "しゅくだい"], 0, 40).map((it) => Buffer.from(it));
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.uint8Array(), damaged, noise), async (bytes) => {
      let reading = { words: [] };
      try {
        reading = await readWords(bytes, ja);
      } catch (error) {
        expect(error).toBeInstanceOf(UnreadableFile);
      }
      for (const { word } of reading.words) expect(word).toMatch(/^[ぁ-ゔー]{5}$/);
    }),
    { numRuns: 500 },
  );
});

test.each(["csv", "xlsx"])("an export as %s imports back unchanged", async (format) => {
  const texts = fc.array(text, { maxLength: 3 });
  const entry = fc.record({
    word: kana(5, 5),
    spellings: texts,
    meanings: texts,
    role: fc.constantFrom("answer", "guess"),
  });
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(entry, { selector: ({ word }) => word }), async (entries) => {
      expect(withoutLines(await readWords(exportEntries(entries, format), ja))).toEqual(entries);
    }),
  );
  for (const list of builtInLists) {
    const entries = listAnswers(list.id).map((info) => ({ ...info, role: "answer" }));
    expect(withoutLines(await readWords(exportEntries(entries, format), list))).toEqual(entries);
  }
});

test("other readers see a leading = as text", async () => {
  const entries = [{ word: "しゅくだい", spellings: ["宿題"], meanings: ["=1+1"], role: "answer" }];
  const csv = Buffer.from(exportEntries(entries, "csv"));
  expect(csv.toString()).toMatch(/^\ufeff/);
  expect(parse(csv, { bom: true })[1]).toEqual(["しゅくだい", "宿題", "'=1+1", "answer"]);
  const book = await new ExcelJS.Workbook().xlsx.load(exportEntries(entries, "xlsx"));
  const cell = book.worksheets[0].getCell("C2");
  expect([cell.value, cell.type, cell.numFmt]).toEqual(["=1+1", ExcelJS.ValueType.String, "@"]);
});
