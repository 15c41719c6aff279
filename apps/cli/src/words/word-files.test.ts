import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { listWords } from "@itsumoji/words";
import { afterAll, expect, test, vi } from "vitest";
import { InputError } from "../input-error";
import { createProgram } from "../program";

const folder = mkdtempSync(join(tmpdir(), "itsumoji-words-"));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function words(...args) {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  try {
    await createProgram().parseAsync(["words", ...args], { from: "user" });
    return write.mock.calls.map(([text]) => text).join("");
  } finally {
    write.mockRestore();
  }
}

test("check gives the words, and each refusal with its line and reason", async () => {
  const file = fileOf("lesson.csv", "kanji,reading\n宿題,シュクダイ\n～会,～かい\n");
  expect(JSON.parse(await words("check", file, "--language", "ja", "--json"))).toEqual({
    words: ["しゅくだい"],
    entries: [{ word: "しゅくだい", spellings: ["宿題"], meanings: [] }],
    rejected: [{ line: 3, text: "～かい", reason: "an affix, not a word" }],
    unused: [],
    otherLanguage: null,
  });
});

test("export prints a built-in list's answers, one a line", async () => {
  const { answers } = listWords("en");
  expect(await words("export", "--list", "en", "--role", "answer")).toBe(`${answers.join("\n")}\n`);
});

test("export --json gives every word, and defines the answers", async () => {
  const exported = JSON.parse(await words("export", "--list", "ja-3", "--json"));
  const { guesses, answers } = listWords("ja-3");
  const wordsWhere = (has) => exported.filter(has).map(({ word }) => word);
  expect(wordsWhere((it) => it.romaji)).toEqual(guesses);
  expect(wordsWhere((it) => it.role === "answer")).toEqual(answers);
  expect(wordsWhere((it) => it.definition?.en && it.definition.ja)).toEqual(answers);
  expect(exported.find(({ word }) => word === "はらう")).toMatchObject({
    role: "answer",
    spellings: ["払う"],
    meanings: ["to pay"],
    romaji: "harau",
    definition: { en: "to pay", ja: "代金を渡す" },
  });
  const [guess] = JSON.parse(await words("export", "--list", "en", "--role", "guess", "--json"));
  expect(Object.keys(guess)).toEqual(["word", "role", "spellings", "meanings"]);
});

test("bad input is named", async () => {
  const [file, huge] = [fileOf("en.csv", "word\ncrane"), fileOf("huge.txt", "")];
  truncateSync(huge, 2 ** 25);
  const check = (...args) => ["check", ...args, "--language", "en"];
  for (const [args, message] of [
    [check(join(folder, "none")), "no such file"],
    [check(huge), "larger than 20 MB"],
    [check(file, "--length", "9"), "from 3 to 8"],
    [check(file, "--column", "kana"), "The columns are word"],
    [["export", "--list", "fr"], 'no built-in list "fr"'],
  ]) {
    const error = await words(...args).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(message);
  }
});
