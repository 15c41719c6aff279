import { expect, test } from "vitest";
import { dictionary } from "./dictionary";
import { isOffensive } from "./offensive";

test.each([
  ["en", "bitch"],
  ["en", "whores"],
  ["en", "shitting"],
  ["ja", "きちがい"],
  ["ja", "せっくす"],
  ["ja", "ばかやろう"],
])("%s warns of %s", (language, word) => expect(isOffensive(language, word)).toBe(true));

test.each([
  ["en", "butter"],
  ["en", "class"],
  ["en", "senses"],
  ["en", "spices"],
  ["ja", "おんなのこ"],
  ["ja", "いたずら"],
  ["ja", "はーもにか"],
])("%s does not warn of %s", (language, word) => expect(isOffensive(language, word)).toBe(false));

test("an English slur is warned of, and is no allowed guess in the singular or plural", () => {
  expect(isOffensive("en", "kike")).toBe(true);
  expect([dictionary("en", 4).has("kike"), dictionary("en", 5).has("kikes")]).toEqual([
    false,
    false,
  ]);
});
