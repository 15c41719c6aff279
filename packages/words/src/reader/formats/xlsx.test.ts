import ExcelJS from "exceljs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readWords } from "../read-words";

async function workbook(sheets) {
  const book = new ExcelJS.Workbook();
  for (const [name, rows] of Object.entries(sheets)) book.addWorksheet(name).addRows(rows);
  return new Uint8Array(await book.xlsx.writeBuffer());
}

function rewrite(file, path, change) {
  const parts = unzipSync(file);
  return zipSync({ ...parts, [path]: strToU8(change(strFromU8(parts[path]))) });
}

const ja = { language: "ja", length: 5 };

test("finds the sheet of words behind a cover, and names the sheet that it left", async () => {
  const file = await workbook({
    Cover: [["Made for class 2B"]],
    Words: [
      ["第3課"],
      [],
      [null, "漢字", "読み", "意味"],
      [
        null,
        "宿題",
        { richText: [{ text: "しゅく" }, { text: "だい" }] },
        { formula: "A1", result: "a & b" },
      ],
      [null, "猫", "ねこ", "cat"],
    ],
  });
  const { words, refused } = readWords(file, ja);
  expect(words).toMatchObject([
    { line: 4, word: "しゅくだい", spellings: ["宿題"], meanings: ["a & b"] },
  ]);
  expect(refused.map(({ line, text }) => [line, text])).toEqual([
    [1, "第3課"],
    [5, "ねこ"],
    [1, "Cover"],
  ]);
  expect(readWords(file, { ...ja, layout: { sheet: 0 } }).words).toEqual([]);
});

test("leaves out the furigana that Japanese Excel hides in a cell", async () => {
  const file = rewrite(
    await workbook({ Words: [["宿題", "しゅくだい"]] }),
    "xl/sharedStrings.xml",
    (xml) => xml.replace("宿題</t>", '宿題</t><rPh sb="0" eb="2"><t>シュクダイ</t></rPh>'),
  );
  expect(readWords(file, ja).words[0].spellings).toEqual(["宿題"]);
});

test("reads the word FALSE, which Excel stores as a value", async () => {
  const file = await workbook({ Words: [["crane"], [false]] });
  expect(readWords(file, { language: "en", length: 5 }).words[1].word).toBe("false");
});

test("refuses a workbook that unpacks past the limit, even one that lies about its size", async () => {
  const path = "xl/worksheets/sheet1.xml";
  const file = Buffer.from(
    rewrite(await workbook({ Words: [["a"]] }), path, (xml) => xml + " ".repeat(2e6)),
  );
  const read = () => readWords(file, { ...ja, limits: { unpackedBytes: 1e6 } });
  expect(read).toThrow(expect.objectContaining({ problem: "unpacks-too-large" }));
  file.writeUInt32LE(1000, file.lastIndexOf(path) - 46 + 24);
  expect(read).toThrow(expect.objectContaining({ problem: "damaged-workbook" }));
});
