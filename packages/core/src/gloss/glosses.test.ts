import { expect, test } from "vitest";
import { chooseGlosses, localeOf } from ".";

const bridge = { word: "はし", spellings: ["橋", "箸"], meanings: ["bridge", "chopsticks"] };
const DEFINED = { ja: "川をわたる道", en: "a way over a river" };

test.each([
  [{}, "en", false, "bridge"],
  [{}, "en", true, DEFINED.en],
  [{}, "ja", false, DEFINED.ja],
  [{ writtenIn: "en" }, "ja", false, "bridge"],
  [{ corrections: { ja: "直した" } }, "ja", true, "直した"],
  [{ corrections: { ja: "直した" } }, "en", false, "bridge"],
  [{ corrections: { en: "mended" } }, "en", false, "mended"],
  [{ corrections: { en: "mended" } }, "ja", false, DEFINED.ja],
])("with %j, a reader of %s (asked: %s) first gets %s", (own, locale, toAsk, text) => {
  const reader = { locale, toAsk, definition: DEFINED[locale] };
  expect(chooseGlosses({ ...bridge, ...own }, reader)[0].text).toBe(text);
});

test("each gloss knows its language, its source and its spelling", () => {
  const info = { ...bridge, meanings: ["", "chopsticks"], corrections: { ja: "直した" } };
  expect(chooseGlosses(info, { locale: "ja", definition: DEFINED.ja })).toEqual([
    { text: "直した", locale: "ja", source: "curator", spelling: "橋" },
    { text: "chopsticks", locale: "en", source: "dictionary", spelling: "箸" },
  ]);
});

test("a correction that says the same as the meaning is given once", () => {
  const glosses = chooseGlosses({ ...bridge, corrections: { en: "bridge" } }, { locale: "en" });
  expect(glosses.map(({ text }) => text)).toEqual(["bridge", "chopsticks"]);
});

test("a quoted word does not change a text's language", () => {
  const texts = ["polite form of 行く", "CDを聞く機械", "犬", "dog", ""];
  expect(texts.map(localeOf)).toEqual(["en", "ja", "ja", "en", "en"]);
});
