import { expect, test } from "vitest";
import { foldWord } from "../tiles";
import { LIST_FILE_LIMITS, readWordList } from ".";

const read = (text, encoding = "utf8") => readWordList(Buffer.from(text, encoding));

test.each([
  ["CRLF and a BOM", "\ufeffcrane\r\nslate\r\n"],
  ["lone CRs", "crane\rslate"],
  ["capitals, spaces, blank lines and repeats", " CRANE\t\n\n\u00a0Slate\ncrane\n"],
  ["a spreadsheet's quotes and empty cells", '"crane",,\r\n,,\r\nslate;\r\n""'],
  ["full width", "ｃｒａｎｅ\nｓｌａｔｅ"],
  ["a JSON array", '\ufeff [\r\n"CRANE", "slate"]'],
  ["UTF-16", "\ufeffcrane\r\nslate", "utf16le"],
  ["UTF-16 with no BOM", "crane\r\nslate", "utf16le"],
  ["a header and a rank", "word,rank\ncrane,1\nslate,2"],
  ["a header of any name", "n;mot;f\n1;crane;0,5\n2;slate;0,2\nTotal;;0,7"],
  ["a header that could be a word", "Words\ncrane\nslate"],
  ["a title", "My own list\n\ncrane\nslate"],
  ["meanings", "crane\ta tall bird\nslate\tgrey stone"],
  ["one line", "crane, slate"],
  ["spaces", "crane slate crane\nslate"],
  ["JSON objects", '{"list": [{"id": 1, "w": "crane"}, {"id": 2, "w": "slate"}]}'],
])("a list with %s reads like a clean one", (_, text, encoding = "utf8") => {
  expect([...new Set(read(text, encoding).words.map((it) => foldWord(it)))]).toEqual([
    "crane",
    "slate",
  ]);
});

test.each([
  ["katakana and combining marks", "カ\u3099ラス\nｻｸﾗ", "utf8"],
  ["Shift_JIS", "82aa82e782b70d0a82b382ad82e7", "hex"],
  ["EUC-JP", "a4aca4e9a4b90aa4b5a4afa4e9", "hex"],
])("kana in %s is read", (_, text, encoding) => {
  expect(read(text, encoding).words.map((it) => foldWord(it))).toEqual(["がらす", "さくら"]);
});

test.each([
  ["crane,1\n\nsl te,2", { problem: "not-a-word", line: 3, text: "sl te" }],
  ['["crane", 7]', { problem: "mixed-length", line: 2, text: "7", length: 5 }],
  ["bird\ncrane\nslate", { problem: "mixed-length", line: 1, text: "bird", length: 5 }],
  ["crane\ncranes", { problem: "mixed-length", line: 2, text: "cranes", length: 5 }],
  ["ab\ncd", { problem: "bad-length", line: 1, text: "ab" }],
  ['["crane",', { problem: "bad-json" }],
  [" \n", { problem: "empty" }],
  ["PK\x03\x04\0\0\0\0", { problem: "not-text" }],
])("%j is refused with its cause", (text, problem) => {
  expect(read(text)).toEqual(problem);
});

test("a file past the limit is refused unread", () => {
  expect(readWordList(new Uint8Array(LIST_FILE_LIMITS.bytes + 1))).toEqual({
    problem: "too-large",
  });
});

test("words that could be a header or a total stay words", () => {
  const words = ["guess", "words", "count", "total"];
  expect(read(words.join("\n"))).toEqual({ words, skipped: [] });
  expect(read("1+2=3\n6/3=2\n").words).toEqual(["1+2=3", "6/3=2"]);
  expect(read("crane,12345\nslate,54321").words).toEqual(["crane", "slate"]);
  expect(read("crane, slate, house, mound\n").words).toHaveLength(4);
  expect(read("word,rank\ncrane,1\nslate,2\nhouse,3\n")).toEqual({
    words: ["crane", "slate", "house"],
    skipped: [{ line: 1, text: "word rank" }],
  });
});
