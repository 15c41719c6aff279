import { expect, test } from "vitest";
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
])("a list with %s reads like a clean one", (_, text, encoding = "utf8") => {
  expect(read(text, encoding)).toEqual({ words: ["crane", "slate"] });
});

test.each([
  ["katakana and combining marks", "カ\u3099ラス\nｻｸﾗ", "utf8"],
  ["Shift_JIS", "82aa82e782b70d0a82b382ad82e7", "hex"],
  ["EUC-JP", "a4aca4e9a4b90aa4b5a4afa4e9", "hex"],
])("kana in %s is read", (_, text, encoding) => {
  expect(read(text, encoding)).toEqual({ words: ["がらす", "さくら"] });
});

test.each([
  ["crane\n\nsl4te", { problem: "not-a-word", line: 3, text: "sl4te" }],
  ["crane,slate", { problem: "not-a-word", line: 1, text: "crane,slate" }],
  ['["crane", 7]', { problem: "not-a-word", line: 2, text: "7" }],
  ["word\ncrane\nslate", { problem: "mixed-length", line: 1, text: "word", length: 5 }],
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
