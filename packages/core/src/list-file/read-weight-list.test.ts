import { expect, test } from "vitest";
import { readWeightList } from ".";

const read = (text, list) => readWeightList(Buffer.from(text), { list });

test.each([
  "crane 3\nslate 0.5",
  "\ufeffcrane\t3\r\n\r\nslate\t.5\r\n",
  'word,weight\n"crane","3"\nslate, 5e-1,\n',
  "crane;1\rslate;0.50\rcrane;2",
  "crane　３\nslate：０．５",
  '{"crane": 3, "slate": 0.5}',
  '[{"n": 3, "w": "crane"}, {"n": 0.5, "w": "slate"}]',
  "Frequencies, 2024\n\nrank,word,pos,count\n1,crane,noun,3\n2,slate,noun,0.5\n,Total,,3.5",
  "3 crane\n0.5 slate",
  "1\tcrane\t3\n2\tslate\t0.5",
  "Wort;Anteil\ncrane;3\nslate;0,5\nTotal;3,5",
  "crane 3,0\nslate 0,5",
  'crane,3\nslate,"0,5"',
  "crane,300%\nslate,50%",
  "crane 3\nslate 0.5\nhouse 0",
])("%j reads like a clean file", (text) => {
  expect(read(text).weights).toEqual({ crane: 3, slate: 0.5 });
});

test.each(["1,200,000\nslate;1,500", "1.200.000\nslate;1.500", "1 200 000\nslate;1500"])(
  "the thousands of %j are read",
  (text) => expect(read(`crane;${text}`).weights).toEqual({ crane: 1_200_000, slate: 1500 }),
);

test("total is a word where its number is no sum", () => {
  expect(read("crane 9\ntotal 2").weights).toEqual({ crane: 9, total: 2 });
});

test("with a list, other words are left out and a zero is no answer", () => {
  const list = ["about", "there", "house", "water", "straw", "aahed"];
  const counts =
    "the 9000\nABOUT 800\ndon't 700\nthere 650\nhouse 120\na 8000\nwater 90\nstraw 4\n";
  const { weights, leftOut } = read(counts, list);
  expect(weights).toEqual({ ABOUT: 800, there: 650, house: 120, water: 90, straw: 4 });
  expect(leftOut.map(({ text }) => text)).toEqual(["the", "don't", "a"]);
  const chances = '{"house": 0.004, "water": 0.003, "straw": 0.00002, "aahed": 0}';
  expect(read(chances, list).weights).toEqual({ house: 0.004, water: 0.003, straw: 0.00002 });
  expect(read(chances).words).toContain("aahed");
  expect(read(counts, ["crane"])).toEqual({ problem: "no-answers" });
});

test.each([
  ["crane 1\nslate", "bad-weight", 2],
  ["crane\nslate 1", "bad-weight", 1],
  ["crane 1\nslate many", "bad-weight", 2],
  ["crane -1", "bad-weight", 1],
  ["crane 0x10", "bad-weight", 1],
  ["crane 1e999", "bad-weight", 1],
  ["word,rank\ncrane,1", "bad-weight", 2],
  ['{"crane": null}', "bad-weight", 1],
  ['["crane"]', "bad-weight", 1],
  ["crane;800\nslate;1,200", "unclear-number", 2],
  ["crane,1\nsl te,1", "not-a-word", 2],
  ["crane 1\ncat 1\nslate 1", "mixed-length", 2],
  ["crane 0", "no-answers", undefined],
  ["word,count\n", "empty", undefined],
])("%j is refused as %s", (text, problem, line) => {
  const refusal = read(text);
  expect([refusal.problem, refusal.line]).toEqual([problem, line]);
});
