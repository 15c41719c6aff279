import { expect, test } from "vitest";
import { nudgeFor } from ".";

const nudge = (language, word, spelling, ...meanings) =>
  nudgeFor({ word, spellings: spelling ? [spelling] : [], meanings }, language, { locale: "en" });

test.each([
  ["flute", "a high-pitched woodwind instrument", "a high-pitched woodwind instrument"],
  ["dance", "a party for Dancing", "a party for ＿＿"],
  ["milky", "resembling milk in color", "resembling ＿＿ in color"],
  ["tidal", "caused by tides", "caused by ＿＿"],
  ["teeth", "more than one tooth", "more than one ＿＿"],
  ["dying", "about to die", "about to ＿＿"],
  ["untie", "loosen what is tied", "loosen what is ＿＿"],
  ["other", "not the same one", "not the same one"],
  ["apple", "りんご、アップル", "りんご、＿＿"],
  ["crane", "ＣＲＡＮＥ, a wading bird", "＿＿, a wading bird"],
])("an English nudge for %s holds no form of it", (word, meaning, expected) => {
  expect(nudge("en", word, "", meaning).meaning).toBe(expected);
});

test.each([
  ["しゅくだい", "宿題", "homework", "homework"],
  ["しょうぐん", "将軍", "general; shōgun", "general; ＿＿"],
  ["てんぷら", "天ぷら", "tempura (fried food)", "＿＿ (fried food)"],
  ["たばこ", "煙草", "tobacco; cigarettes", "＿＿; cigarettes"],
  ["しゅくだい", "宿題", "家でする課題。シュクダイ", "家でする課＿＿。＿＿"],
  ["はんばーぐ", "ハンバーグ", "ひき肉を丸めて焼いた料理", "ひき肉を丸めて焼いた料理"],
])("a Japanese nudge for %s holds no reading or spelling", (word, spelling, meaning, expected) => {
  expect(nudge("ja", word, spelling, meaning).meaning).toBe(expected);
});

test("a definition is the nudge, as it is", () => {
  const info = { word: "けーき", spellings: ["ケーキ"], meanings: ["cake"] };
  expect(nudgeFor(info, "ja", { locale: "en", definition: "a birthday sweet" })).toEqual({
    locale: "en",
    loanword: true,
    meaning: "a birthday sweet",
  });
});

test("a loanword with no definition is described by its note, never by its source", () => {
  expect(nudge("ja", "ゆーとぴあ", "ユートピア", "utopia")).toEqual({
    loanword: true,
    initial: "ゆ",
  });
  expect(nudge("ja", "すとらいき", "ストライキ", "strike (industrial action)").meaning).toBe(
    "＿＿ (industrial action)",
  );
});

test("a meaning that is all giveaway is passed over for the next", () => {
  expect(nudge("en", "baker", "", "a baker", "one who makes bread").meaning).toBe(
    "one who makes bread",
  );
  expect(nudge("ja", "からおけ", "空桶", "ka-ra-o-ke singing")).toEqual({
    loanword: false,
    initial: "か",
  });
});
