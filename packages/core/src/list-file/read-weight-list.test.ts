import { expect, test } from "vitest";
import { readWeightList } from ".";

const read = (text, encoding = "utf8") => readWeightList(Buffer.from(text, encoding));

test.each([
  "crane 3\nslate 0.5",
  "\ufeffCRANE\t3\r\n\r\nSlate\t.5\r\n",
  'word,weight\n"crane","3"\nslate, 5e-1,\n',
  "crane;1\rslate;0.50\rCrane;2",
  "ｃｒａｎｅ　３\nslate：０．５",
  '{"crane": 3, "SLATE": 0.5}',
])("%j reads like a clean file", (text) => {
  expect(read(text)).toEqual({ weights: { crane: 3, slate: 0.5 } });
  expect(read(`\ufeff${text}`, "utf16le")).toEqual(read(text));
});

test.each([
  ["crane 1\nslate", "bad-weight", 2],
  ["crane many\nslate 1", "bad-weight", 1],
  ["crane 1\n\nslate 0", "bad-weight", 3],
  ["crane -1", "bad-weight", 1],
  ["crane 1,5", "bad-weight", 1],
  ["crane 0x10", "bad-weight", 1],
  ["crane 1e999", "bad-weight", 1],
  ['{"crane": null}', "bad-weight", 1],
  ["crane 1\nsl4te 1", "not-a-word", 2],
  ["crane 1\ncat 1\nslate 1", "mixed-length", 2],
  ['["crane"]', "bad-json", undefined],
  ["word,count\n", "empty", undefined],
])("%j is refused as %s", (text, problem, line) => {
  const refusal = read(text);
  expect([refusal.problem, refusal.line]).toEqual([problem, line]);
});
