import fc from "fast-check";
import { describe, expect, test } from "vitest";
import cases from "../fixtures/kana-input.json";
import romaji from "../fixtures/romaji.json";
import { romajiByTile } from "./hepburn";
import { intendedWords } from "./intended-words";
import { japanese } from "./japanese";
import { kanaForms, modifyKana } from "./kana";
import { asWritten } from "./katakana";

const words = fc.string({ unit: fc.constantFrom(...japanese.alphabet), maxLength: 8 });
const katakana = (word) =>
  word.replace(/[ぁ-ゔ]/g, (k) => String.fromCharCode(k.charCodeAt(0) + 96));

describe("reading what people type", () => {
  test.each(cases)("$form: $typed", ({ typed, word }) => {
    expect(japanese.read(typed)).toBe(word);
  });

  test.each([
    ["arigatō", "ありがとう"],
    ["matcha", "まっちゃ"],
    ["sammai", "さんまい"],
    ["wyiwye", "ゐゑ"],
    ["vaiorin", "ゔぁいおりん"],
    ["ｓｈｕｋｕｄａｉ", "しゅくだい"],
  ])("%s is %s", (typed, word) => expect(japanese.read(typed)).toBe(word));

  test.each(Object.entries(romaji.spellings.cases))("%s is %s", (typed, kana) => {
    expect(japanese.read(typed)).toBe(kana);
  });

  test("nn is always ん in the IME style", () => {
    expect(japanese.read("rennai")).toBe("れんない");
    expect(japanese.read("rennai", { imeStyle: true })).toBe("れんあい");
  });

  test.each([
    ["sh", "", "sh"],
    ["kon", "こ", "n"],
    ["konn", "こん", ""],
    ["konni", "こんに", ""],
    ["kiny", "き", "ny"],
    ["shupp", "しゅっ", "p"],
    ["shimb", "しん", "b"],
    ["pa-t'", "ぱー", "t'"],
  ])("%s shows %s and waits on %j", (typed, letters, pending) => {
    expect(japanese.compose(typed)).toEqual({ letters, pending });
  });

  test("katakana and combining marks give the plain word", () => {
    fc.assert(
      fc.property(words, (word) => {
        expect(japanese.read(katakana(word))).toBe(word);
        expect(japanese.normalize(` ${katakana(word).normalize("NFD")}\u3000`)).toBe(word);
      }),
    );
  });

  test("normalising twice changes nothing", () => {
    const unit = fc.constantFrom(..."かハｶﾊﾞﾟ゛゜\u3099ワヴヶ－-Ａa \u200b");
    fc.assert(
      fc.property(fc.string({ unit }), (text) => {
        const once = japanese.normalize(text);
        expect(japanese.normalize(once)).toBe(once);
      }),
    );
  });
});

describe("romaji that is shown", () => {
  test.each([
    ...Object.entries(romaji.shown),
    ["こーひー", "koohii"],
    ["まっちゃ", "matcha"],
    ["きんようび", "kin'youbi"],
    ["つづく", "tsuzuku"],
    ["ゔぁいおりん", "vaiorin"],
    ["でゅえっと", "dyuetto"],
    ["あるいは", "aruiwa"],
  ])("%s is %s", (word, shown) => expect(japanese.romanize(word)).toBe(shown));

  test("any kana can be typed as they are shown", () => {
    fc.assert(
      fc.property(words, (word) => {
        expect(japanese.readings(japanese.romanize(word))).toContain(word);
      }),
      { numRuns: 1000 },
    );
  });
});

describe("a list decides ambiguous romaji", () => {
  const among = (list, typed) => intendedWords(japanese, typed, (word) => list.includes(word));

  test.each([
    ["renai", "れんあい"],
    ["rennai", "れんあい"],
    ["arigatoo", "ありがとう"],
    ["sensē", "せんせい"],
    ["hanaji", "はなぢ"],
    ["konnichiwa", "こんにちは"],
    ["pātī", "ぱーてぃー"],
    ["こーhii", "こーひー"],
    ["kinyobi", "きんようび"],
    ["tokyo", "とうきょう"],
    ["gyunyu", "ぎゅうにゅう"],
    ["hanbagu", "はんばーぐ"],
  ])("%s can be %s", (typed, word) => expect(among([word], typed)).toEqual([word]));

  test.each([
    ["yuki", "ゆうき"],
    ["ojisan", "おじいさん"],
    ["ありがと", "ありがとう"],
    ["toukyo", "とうきょう"],
  ])("%s is not taken for %s", (typed, word) => expect(among([word], typed)).not.toEqual([word]));

  test("with nn always ん, a word that we show in those letters is taken, or offered", () => {
    const inIme = (list, typed) =>
      intendedWords(japanese, typed, (word) => list.includes(word), { imeStyle: true });
    expect(inIme(["こんにちは"], "konnichiha")).toEqual(["こんにちは"]);
    expect(inIme(["ざんえん", "ざんねん"], "zannen")).toEqual(["ざんねん", "ざんえん"]);
    expect(inIme(["ざんえん", "ざんねん"], "zannnen")).toEqual(["ざんねん"]);
  });

  test("a word that is typed letter by letter keeps its meaning", () => {
    expect(among(["ぼうる", "ぼーる"], "bōru")).toEqual(["ぼうる"]);
  });

  test("several words are offered, unless one of them is shown in just those letters", () => {
    expect(among(["こおり", "こーり"], "kōri")).toEqual(["こおり", "こーり"]);
    expect(among(["ぼうる", "ぼーる"], "booru")).toEqual(["ぼーる"]);
  });

  test.each(["こおひい", "kin'en"])("%s has one reading", (typed) => {
    expect(japanese.readings(typed)).toEqual([japanese.read(typed)]);
  });

  test("more than the longest word has no readings to try", () => {
    expect(japanese.readings("o".repeat(64))).toEqual([]);
  });
});

test.each([
  ["しゅっぱつ", "sh u p pa tsu"],
  ["きんきょう", "ki n k yo u"],
  ["まっちゃー", "ma t ch a a"],
  ["ふぁん", "f a n"],
])("the tiles of %s read %s", (word, shown) => expect(romajiByTile(word).join(" ")).toBe(shown));

test.each([
  ["はんばーぐ", "ハンバーグ", "ハンバーグ"],
  ["けしごむ", "消しゴム", "けしゴム"],
  ["いっかげつ", "一ヶ月", "いっかげつ"],
])("%s, spelt %s, is shown as %s", (word, spelling, shown) => {
  expect(asWritten(word, spelling)).toBe(shown);
});

test("the keys reach every letter but the obsolete ゐ and ゑ", () => {
  const reachable = [...japanese.keyboard.join("")].flatMap(kanaForms);
  expect([...japanese.alphabet].filter((kana) => !reachable.includes(kana))).toEqual(["ゐ", "ゑ"]);
});

test("a modifier goes on, swaps with another and comes off", () => {
  expect(modifyKana("は", "゛")).toBe("ば");
  expect(modifyKana("ば", "゜")).toBe("ぱ");
  expect(modifyKana("ぱ", "゜")).toBe("は");
  expect(modifyKana("な", "゛")).toBeUndefined();
});
