import { foreignLetter, languages } from "@itsumoji/core/language";
import { describe, expect, test } from "vitest";
import { dictionary } from "./dictionary";

const lookup = (word) => dictionary(/[a-z]/.test(word) ? "en" : "ja", word.length).lookup(word);
const all = ["ja", "en"].flatMap((language) => [3, 4, 5, 6, 7, 8].map((n) => [language, n]));

const MARKUP = /\((P|n|vs|uk|abbr|arch|sl|col|vulg|\d|adj-\w+|[a-z]{3}:[^)]*)\)|[`\t]|^\s|\s$|^$/;
const VULGAR = /fuck|\bshit\b|\bcunt|cunnilingus|fellatio|masturbat|\bwhore|\bpenis\b|\bslut/i;

describe.each(all)("the %s dictionary of %i letters", (language, length) => {
  const { words, lookup } = dictionary(language, length);

  test("holds sorted, normalised words of that length", () => {
    const { normalize } = languages[language];
    const unfit = (word, i) =>
      word.length !== length ||
      normalize(word) !== word ||
      foreignLetter(languages[language], word) ||
      words[i - 1] >= word;
    expect(words.length).toBeGreaterThan(1000);
    expect(words.filter(unfit)).toEqual([]);
  });

  test("shows short meanings with no markup or vulgarity, a spelling to each in Japanese", () => {
    const unfit = ({ spellings, meanings }) =>
      spellings.length !== (language === "ja" ? meanings.length : 0) ||
      meanings.some((text) => text.length > 100 || MARKUP.test(text) || VULGAR.test(text));
    expect(words.map(lookup).filter(unfit)).toEqual([]);
  });
});

test.each([
  ["ありがとう", "ありがとう", "thank you"],
  ["こんにちは", "こんにちは", "hello"],
  ["おかあさん", "お母さん", "mother"],
  ["しゅくだい", "宿題", "homework"],
  ["はんばーぐ", "ハンバーグ", "hamburger steak"],
  ["なまびーる", "生ビール", "draught beer"],
  ["あいすくりーむ", "アイスクリーム", "ice cream"],
  ["すまほ", "スマホ", "smartphone"],
])("%s is written %s and means %s", (word, spelling, meaning) => {
  expect(lookup(word).spellings[0]).toBe(spelling);
  expect(lookup(word).meanings[0]).toContain(meaning);
});

test("homophones each have their own meaning", () => {
  expect(lookup("りょうしん")).toMatchObject({
    spellings: ["両親", "良心"],
    meanings: [expect.stringContaining("parents"), "conscience"],
  });
});

test("an everyday word's vulgar sense is left out", () => {
  expect(lookup("はーもにか").meanings).toEqual(["harmonica, mouth organ"]);
});

test.each([
  ["table", "furniture"],
  ["tiger", "wild cat"],
  ["chess", "board game"],
  ["emoji", "picture"],
  ["email", "messages"],
  ["vegan", "animals"],
  ["cats", "form of cat: a small furry animal"],
  ["blogs", "form of blog: a website"],
  ["baked", "form of bake: to cook"],
  ["hoped", "form of hope: "],
  ["hopped", "form of hop: "],
  ["cried", "form of cry: "],
  ["went", "form of go: "],
  ["bed", "furniture"],
])("the first meaning of %s has: %s", (word, meaning) => {
  expect(lookup(word).meanings[0]).toContain(meaning);
});

test("a word that is not allowed has no entry", () => {
  expect(dictionary("en", 5).has("zzzzz")).toBe(false);
  expect(lookup("zzzzz")).toBeUndefined();
});

test("a dictionary is read once", () => {
  expect(dictionary("en", 3)).toBe(dictionary("en", 3));
});

test.each([2, 9, 4.5, Number.NaN])("there is no dictionary of %d letters", (length) => {
  expect(() => dictionary("ja", length)).toThrow(`3 to 8 letters, not ${length}`);
});
