import { expect, test } from "vitest";
import { promptFor } from ".";

test.each([
  ["ja", "meaning", "ぬすむ", ["盗む"], ["to steal"], "to steal"],
  ["ja", "spelling", "ぬすむ", ["盗む"], ["to steal"], "盗む"],
  ["ja", "none", "ぬすむ", ["盗む"], ["to steal"], ""],
  ["ja", "spelling", "がそりん", ["ガソリン"], ["gasoline, petrol"], "gasoline, petrol"],
  ["ja", "meaning", "いく", ["行く"], ["to go"], "to go"],
  ["ja", "meaning", "いえ", ["家"], ["a place to lie in"], "a place to lie in"],
  ["ja", "meaning", "すし", ["寿司"], ["sushi", "rice with fish"], "rice with fish"],
  ["ja", "meaning", "とうふ", ["豆腐"], ["tōfu, bean curd"], "＿＿, bean curd"],
  ["ja", "meaning", "なる", ["鳴る"], ["ベルがナル (鳴る)"], ""],
  ["en", "meaning", "banana", [], ["バナナ"], "バナナ"],
  ["en", "meaning", "milky", [], ["like Milk; MILKY"], "like ＿＿; ＿＿"],
  ["en", "meaning", "alone", [], ["as a lone wolf is"], "as a ＿＿ wolf is"],
])(
  "a prompt never holds its answer: %s %s %s",
  (language, kind, word, spellings, meanings, prompt) => {
    expect(promptFor({ word, spellings, meanings }, language, kind, { locale: "en" })).toBe(prompt);
  },
);
