import { readFileSync } from "node:fs";
import { foreignLetter, languages } from "@itsumoji/core/language";
import { ONE_LENGTH_LISTS } from "@itsumoji/core/site";
import { describe, expect, test } from "vitest";
import { dictionary } from "./dictionary";
import { builtInLists, findBuiltInList, listAnswers, listHash, listWords } from "./lists";
import { isOffensive } from "./offensive";

const LEAST = {
  ja: { guesses: 30_000, answers: 1100 },
  en: { guesses: 12_500, answers: 2000 },
  "ja-3": { guesses: 10_000, answers: 300 },
  "ja-4": { guesses: 10_000, answers: 300 },
};

function curated(path) {
  const text = readFileSync(new URL(`../curation/${path}`, import.meta.url), "utf8");
  const lines = text.split(/\r?\n/).filter((line) => line && !line.startsWith("#"));
  return lines.map((line) => line.split("\t"));
}

describe.each(ONE_LENGTH_LISTS)("the list $id", ({ id, language, length }) => {
  const { guesses, answers } = listWords(id);

  test("is big enough", () => {
    expect(guesses.length).toBeGreaterThanOrEqual(LEAST[id].guesses);
    expect(answers.length).toBeGreaterThanOrEqual(LEAST[id].answers);
  });

  test("allows exactly the words of its dictionary", () => {
    expect(guesses.join()).toBe(dictionary(language, length).words.join());
  });

  test("has sorted answers, each described as in the dictionary", () => {
    expect(answers).toEqual([...new Set(answers)].sort());
    expect(listAnswers(id)).toEqual(answers.map(dictionary(language, length).lookup));
  });

  test("gives every answer a whole, short meaning", () => {
    const unfit = (meaning) => meaning.length > 90 || meaning.includes("…");
    expect(listAnswers(id).filter((a) => !a.meanings.length || a.meanings.some(unfit))).toEqual([]);
  });

  test("has no offensive answer", () => {
    expect(answers.filter((word) => isOffensive(language, word))).toEqual([]);
  });

  test("has no answer that the keys cannot type", () => {
    const untypable = (word) => /[ゐゑ]/.test(word) || foreignLetter(languages[language], word);
    expect(answers.filter(untypable)).toEqual([]);
  });
});

describe.each(["ja", "en"])("the curation of %s", (id) => {
  const answers = new Set(listWords(id).answers);

  test("excludes words from the answers, each for a documented reason", () => {
    const manual = readFileSync(new URL("../../../docs/words.md", import.meta.url), "utf8");
    const exclusions = curated(`${id}/exclusions.tsv`);
    expect(exclusions.filter(([word]) => answers.has(word))).toEqual([]);
    expect(exclusions.filter(([, reason]) => !manual.includes(`| \`${reason}\` |`))).toEqual([]);
  });

  test("adds words to the answers", () => {
    expect(curated(`${id}/additions.txt`).filter(([word]) => !answers.has(word))).toEqual([]);
  });

  test("has its overrides in the dictionaries", () => {
    const stale = curated(`${id}/overrides.tsv`).filter(([word, spellings, meanings = ""]) => {
      const shown = dictionary(id, word.length).lookup(word);
      const differs = (meaning, i) => meaning && shown.meanings[i] !== meaning;
      return shown?.spellings.join("|") !== spellings || meanings.split("|").some(differs);
    });
    expect(stale).toEqual([]);
  });
});

test("the beginner lists hold the beginner words and no others", () => {
  const answers = [...listWords("ja-3").answers, ...listWords("ja-4").answers];
  expect(answers.sort()).toEqual(curated("ja/beginner.txt").flat().sort());
});

test("no English answer is a plain plural or an -ed form", () => {
  const isWord = (stem) => stem.length >= 3 && dictionary("en", stem.length).has(stem);
  const stems = (word) => [
    word.replace(/(?<!s)s$/, ""),
    word.replace(/es$/, ""),
    word.replace(/ie[sd]$/, "y"),
    word.replace(/ed$/, ""),
    word.replace(/ed$/, "e"),
  ];
  const lookInflected = listWords("en").answers.filter((word) =>
    stems(word).some((stem) => stem !== word && isWord(stem)),
  );
  // Each of these only happens to start with a rare word, as "tweed" does with "twee".
  expect(lookInflected.join(" ")).toBe("bleed breed chaos creed genus greed tweed");
});

test.each([
  ["ja", "ふたなぬか", "obscure"],
  ["ja", "あじのもと", "a brand"],
  ["ja", "ぎゃくさつ", "upsetting"],
  ["ja", "ひとごろし", "upsetting"],
  ["ja", "ばいしゅん", "for adults"],
  ["en", "peter", "a name"],
  ["en", "baked", "an -ed form"],
])("%s allows %s as a guess only, since it is %s", (id, word) => {
  const { guesses, answers } = listWords(id);
  expect([guesses.includes(word), answers.includes(word)]).toEqual([true, false]);
});

test("each list has a hash of its own", () => {
  const hashes = builtInLists.map(({ id }) => listHash(id));
  expect(new Set(hashes).size).toBe(builtInLists.length);
  expect(listHash("en")).toBe(hashes[1]);
});

test("only a built-in id finds a list", () => {
  expect(findBuiltInList("ja-3")).toMatchObject({ language: "ja", length: 3 });
  expect(findBuiltInList("../ja")).toBeUndefined();
});
