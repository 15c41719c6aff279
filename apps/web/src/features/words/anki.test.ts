import { expect, test } from "vitest";
import { ankiFile } from "./anki";

const fieldsOf = (note) =>
  ankiFile([{ language: "ja", locale: "ja", starred: true, missed: false, ...note }])
    .split("\n")
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => line.split("\t"));

test("a note has its spelling in front, and its reading and meanings behind", () => {
  const note = { word: "はし", spellings: ["橋", "箸"], meanings: ["bridge", "chopsticks"] };
  expect(fieldsOf(note)).toEqual([
    [
      "橋",
      "はし<br>bridge<br>箸: chopsticks",
      "itsumoji::ja itsumoji::starred",
      "itsumoji-ja-はし",
    ],
  ]);
});

test("the file names no column, and credits the dictionary of its Japanese words", () => {
  const note = { word: "はし", spellings: [], meanings: [] };
  expect(ankiFile([{ ...note, language: "ja" }])).toMatch(/^# .*EDRDG.*https:\/\/www\.edrdg\.org/m);
  expect(ankiFile([{ ...note, language: "en" }])).not.toMatch(/EDRDG|#columns/);
});

test("a definition comes before the meanings", () => {
  const note = {
    word: "はし",
    spellings: ["橋"],
    meanings: ["bridge"],
    definition: "川をわたる道",
  };
  expect(fieldsOf(note)[0][1]).toBe("はし<br>川をわたる道<br>bridge");
});

test("a curator's text stays text, on one line", () => {
  const note = { word: "たぐ", spellings: ["#tag"], meanings: ['"<b>"\tand\n[sound:a]'] };
  expect(fieldsOf(note).map((fields) => fields.slice(0, 2))).toEqual([
    ["&#35;tag", "たぐ<br>&#34;&#60;b&#62;&#34; and &#91;sound:a]"],
  ]);
});

test("a note has its example with furigana, and its level as a tag", () => {
  const example = { text: "{猫[ねこ]}が<鳴[な]く。", translation: "A <cat> meows." };
  const note = { word: "ねこ", spellings: ["猫"], meanings: ["cat"], level: 1, example };
  const [, back, tags] = ankiFile([{ language: "ja", locale: "en", ...note }])
    .trim()
    .split("\n")
    .at(-1)
    .split("\t");
  expect(back).toBe(
    "ねこ<br>cat<br><b><ruby>猫<rt>ねこ</rt></ruby></b>が&#60;<ruby>鳴<rt>な</rt></ruby>く。<br>A &#60;cat&#62; meows.",
  );
  expect(tags).toBe("itsumoji::ja itsumoji::level1");
});
