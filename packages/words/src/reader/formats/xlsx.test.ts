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
  const { words, refused } = await readWords(file, ja);
  expect(words).toMatchObject([
    { line: 4, word: "しゅくだい", spellings: ["宿題"], meanings: ["a & b"] },
  ]);
  expect(refused.map(({ line, text }) => [line, text])).toEqual([
    [1, "第3課"],
    [5, "ねこ"],
    [1, "Cover"],
  ]);
  expect((await readWords(file, { ...ja, layout: { sheet: 0 } })).words).toEqual([]);
});

test("leaves out the furigana that Japanese Excel hides in a cell", async () => {
  const file = rewrite(
    await workbook({ Words: [["宿題", "しゅくだい"]] }),
    "xl/sharedStrings.xml",
    (xml) => xml.replace("宿題</t>", '宿題</t><rPh sb="0" eb="2"><t>シュクダイ</t></rPh>'),
  );
  expect((await readWords(file, ja)).words[0].spellings).toEqual(["宿題"]);
});

test("reads the word FALSE, which Excel stores as a value", async () => {
  const file = await workbook({ Words: [["crane"], [false]] });
  expect((await readWords(file, { language: "en", length: 5 })).words[1].word).toBe("false");
});

const SHEET = "xl/worksheets/sheet1.xml";
const STRINGS = "xl/sharedStrings.xml";
const entries = async (file) =>
  (await readWords(file, ja)).words.map(({ line: _, ...entry }) => entry);
const HOMEWORK = { word: "しゅくだい", spellings: ["宿題"], meanings: ["homework"] };

test("takes Excel's furigana where no cell gives a reading", async () => {
  const ruby = (start, kana) => `<rPh sb="${start}" eb="${start + 1}"><t>${kana}</t></rPh>`;
  const file = rewrite(await workbook({ Words: [["贈り物", "gift"]] }), STRINGS, (xml) =>
    xml.replace("贈り物</t>", `贈り物</t>${ruby(0, "オク")}${ruby(2, "モノ")}`),
  );
  expect(await entries(file)).toEqual([
    { word: "おくりもの", spellings: ["贈り物"], meanings: ["gift"] },
  ]);
});

test("a merged cell holds for each of its rows, and no further", async () => {
  const rows = [
    ["lesson", "word"],
    ["One", "しゅくだい"],
    [null, "としょかん"],
    [null, "おくりもの"],
  ];
  const file = rewrite(await workbook({ Words: rows }), SHEET, (xml) =>
    xml.replace("</sheetData>", '</sheetData><mergeCells><mergeCell ref="A2:A3"/></mergeCells>'),
  );
  expect((await entries(file)).map(({ tags }) => tags)).toEqual([["One"], ["One"], undefined]);
});

test("a heading that is merged across the table is no word", async () => {
  const rows = [
    ["漢字", "読み", "意味"],
    ["まちのなか"],
    ["宿題", "しゅくだい", "homework"],
    ["ありがとう"],
  ];
  const merges = '<mergeCells><mergeCell ref="A2:C2"/><mergeCell ref="A4:B4"/></mergeCells>';
  const file = rewrite(await workbook({ Words: rows }), SHEET, (xml) =>
    xml.replace("</sheetData>", `</sheetData>${merges}`),
  );
  const { words, refused } = await readWords(file, ja);
  expect(words.map(({ word }) => word)).toEqual(["しゅくだい", "ありがとう"]);
  expect(refused).toEqual([{ line: 2, text: "まちのなか", reason: "title" }]);
});

test.each([
  [46118, "mm-dd-yy", "2026-04-06"],
  [46118, 'm"月"d"日"', "2026-04-06"],
  [44656, "d-mmm", "2026-04-06", true],
  [0.5, "h:mm", "12:00"],
  [0.07, "0%", "7%"],
  [3, '[Red]"Day "0', "3"],
  [1.1 + 2.2, "General", "3.3"],
  [1e20, "yyyy", "100000000000000000000"],
])("reads the number %s in the format %s as %s", async (value, numFmt, text, date1904 = false) => {
  const book = new ExcelJS.Workbook();
  book.properties.date1904 = date1904;
  const sheet = book.addWorksheet("Words");
  sheet.addRow(["word", "week"]);
  sheet.addRow(["しゅくだい", value]).getCell(2).numFmt = numFmt;
  expect((await entries(new Uint8Array(await book.xlsx.writeBuffer())))[0].tags).toEqual([text]);
});

test("reads CDATA, and shared strings wherever the workbook says they are", async () => {
  const plain = await workbook({ Words: [["宿題", "しゅくだい", "homework"]] });
  const cdata = rewrite(plain, STRINGS, (xml) =>
    xml.replace("homework", "<![CDATA[a </t> &amp;]]>"),
  );
  expect(await entries(cdata)).toEqual([{ ...HOMEWORK, meanings: ["a </t> &amp;"] }]);
  const { [STRINGS]: strings, ...rest } = unzipSync(
    rewrite(plain, "xl/_rels/workbook.xml.rels", (xml) =>
      xml.replace("sharedStrings.xml", "../text/all.xml"),
    ),
  );
  expect(await entries(zipSync({ ...rest, "text/all.xml": strings }))).toEqual([HOMEWORK]);
  await expect(entries(zipSync(rest))).rejects.toThrow(
    expect.objectContaining({ problem: "damaged-workbook" }),
  );
});

test("reads a small workbook in zip64", async () => {
  const file = await workbook({ Words: [["宿題", "しゅくだい", "homework"]] });
  const zip = Buffer.from(zipSync(unzipSync(file)));
  const end = Buffer.from(zip.subarray(-22));
  const [count, size, offset] = [end.readUInt16LE(10), end.readUInt32LE(12), end.readUInt32LE(16)];
  const wide = Buffer.alloc(76);
  wide.write("PK\x06\x06");
  wide.write("PK\x06\x07", 56);
  const fields = { 4: 44, 24: count, 32: count, 40: size, 48: offset, 64: offset + size };
  for (const [at, value] of Object.entries(fields)) wide.writeUInt32LE(value, Number(at));
  expect(await entries(Buffer.concat([zip.subarray(0, -22), wide, end.fill(0xff, 8, 20)]))).toEqual(
    [HOMEWORK],
  );
});

test("names a hidden sheet", async () => {
  const file = rewrite(
    await workbook({ Old: [["としょかん"]], Words: [["しゅくだい"]] }),
    "xl/workbook.xml",
    (xml) => xml.replace("visible", "hidden"),
  );
  expect((await readWords(file, ja)).refused).toEqual([
    { line: 1, text: "Old", reason: "hidden-sheet" },
  ]);
});

test.each([
  ["a meaning", "meaning", 9000],
  ["an unused cell", "note", 1000],
])("counts %s each time that it is used", async (_, header, text) => {
  const rows = Array.from({ length: 10 }, () => ["しゅくだい", "x".repeat(1000)]);
  const file = await workbook({ Words: [["word", header], ...rows] });
  await expect(readWords(file, { ...ja, limits: { text } })).rejects.toThrow(
    expect.objectContaining({ problem: "too-much-text", detail: text }),
  );
});

test("refuses a workbook that unpacks past the limit, even one that lies about its size", async () => {
  const path = "xl/worksheets/sheet1.xml";
  const file = Buffer.from(
    rewrite(await workbook({ Words: [["a"]] }), path, (xml) => xml + " ".repeat(2e6)),
  );
  const read = () => readWords(file, { ...ja, limits: { unpackedBytes: 1e6 } });
  await expect(read()).rejects.toThrow(expect.objectContaining({ problem: "unpacks-too-large" }));
  file.writeUInt32LE(300, file.lastIndexOf(path) - 46 + 24);
  await expect(read()).rejects.toThrow(expect.objectContaining({ problem: "damaged-workbook" }));
});

test("a row of formulas with no saved values is reported", async () => {
  const rows = [
    ["word", "meaning"],
    ["crane", "a bird"],
    [{ formula: "Z1" }, { formula: "Z2" }],
    ["slate", { formula: "Z3" }],
  ];
  const { words, refused } = await readWords(await workbook({ Words: rows }), {
    language: "en",
    length: 5,
  });
  expect(words.map(({ word }) => word)).toEqual(["crane"]);
  expect(refused.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
    "3 formula",
    "4 formula",
  ]);
});
