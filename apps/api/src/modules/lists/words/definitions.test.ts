import { definitionIn, definitionsPath } from "@itsumoji/core/gloss";
import { findWord } from "@itsumoji/words";
import { expect, test } from "vitest";
import { testSite } from "../../../testing";
import { groupOf } from "../../../testing/groups";
import { listOf, play } from "../../../testing/lists";
import { classOf, importDeck } from "../../../testing/rounds";

const site = await testSite();
const [meaning] = findWord("en", "wrist").meanings;

test("a list's definitions are a public file for each locale", async () => {
  const get = (path) => site.visitor().fetch(path);
  const response = await get(definitionsPath("en", "ja"));
  expect(response.headers.get("cache-control")).toContain("public");
  expect(definitionIn(await response.json(), findWord("en", "wrist"))).toBe("手と腕をつなぐ関節");
  expect((await get("/definitions/en.fr.json")).status).toBe(404);
});

test("a nudge is the definition in the player's language, unless the curator wrote a meaning", async () => {
  const nudges = async (words) => {
    const [list, player] = [await listOf(site.platform, words), await site.guest()];
    const { id: gameId } = await play(player, list, []);
    const given = [
      await player.api.coach.help.mutate({ gameId, step: "nudge", locale: "ja" }),
      await player.api.coach.helpGiven.query({ gameId }),
    ];
    return given.map(({ nudge }) => nudge.meaning);
  };
  const cake = { language: "ja", answers: ["けーき"], meaning: null };
  expect(await nudges({ answers: ["wrist"], meaning: null })).toEqual([
    "手と腕をつなぐ関節",
    meaning,
  ]);
  expect(await nudges(cake)).toEqual([
    expect.stringContaining("菓子"),
    expect.stringMatching(/sweet|dessert/),
  ]);
  expect(await nudges({ answers: ["wrist"], meaning: "where a watch goes" })).toEqual(
    Array(2).fill("where a watch goes"),
  );
});

test("a round asks by the definition, in the language that its host chose", async () => {
  const host = await site.guest();
  const { groupId, members } = await groupOf(site, host, "en", ["Ben"]);
  const { rounds } = members[0].api;
  for (const [promptLocale, prompt] of [
    ["ja", "固く誓った"],
    [undefined, "made a solemn promise"],
  ]) {
    const asked = { mode: "assigned", prompt: "meaning", promptLocale, words: ["swore"] };
    const round = await host.api.rounds.create.mutate({ groupId, ...asked });
    expect(await rounds.flashCards.query(round)).toMatchObject([{ prompt }]);
    expect(await rounds.play.mutate(round)).toMatchObject({ prompt });
  }
});

test("a word says whether its meanings are the dictionary's, in the word book too", async () => {
  const [list, { api }] = [await listOf(site.platform, { answers: ["crane"] }), await site.guest()];
  const words = ["crane", "tacos"];
  for (const word of words) await api.wordbook.star.mutate({ list, word });
  for (const found of [
    await api.words.lookUp.query({ list, words }),
    await api.wordbook.cards.query(),
  ]) {
    expect(found.map((it) => it.writtenIn)).toEqual(["en", undefined]);
  }
});

test("a teacher's corrections reach a nudge, a prompt and a card that were made before them", async () => {
  const { teacher, groupId, list, pupils } = await classOf(site, ["Ben"]);
  const { api } = pupils[0];
  const { classWords } = teacher.api;
  const { id: gameId } = await play(pupils[0], list, []);
  // Not left to the draw: a loanword's English meaning is no nudge.
  const word = "ぬすむ";
  await site.db.game.update({ where: { id: gameId }, data: { answer: word } });
  const asked = { mode: "assigned", prompt: "meaning", promptLocale: "ja", words: ["ふむ"] };
  const round = await teacher.api.rounds.create.mutate({ groupId, ...asked });
  await api.wordbook.star.mutate({ list, word: "しゅくだい" });
  // The dictionary says the same of 宿題, and it is the teacher's all the same.
  expect(await api.wordbook.cards.query()).toMatchObject([{ writtenIn: "en" }]);

  const correct = async (search, change) => {
    const { entry } = (await classWords.words.query({ list, search })).rows[0];
    await classWords.edit.mutate({ list, before: entry, after: { ...entry, ...change } });
  };
  const lesson = {
    level: 2,
    example: { text: "{宿題[しゅくだい]}だ。", translation: "Homework." },
  };
  await correct(word, { meanings: ["put right"] });
  await correct("ふむ", { corrections: { ja: "足でふむこと、足をのせる" } });
  await correct("しゅくだい", { meanings: ["put right"], corrections: lesson });

  const { nudge } = await api.coach.help.mutate({ gameId, step: "nudge" });
  expect(nudge).toMatchObject({ meaning: "put right", locale: "en" });
  expect((await api.rounds.play.mutate(round)).prompt).toBe("足＿＿、足をのせる");
  const corrected = [{ meanings: ["put right"], corrections: lesson }];
  expect(await api.wordbook.cards.query()).toMatchObject(corrected);
  expect(await api.words.lookUp.query({ list, version: 1, words: ["しゅくだい"] })).toMatchObject(
    corrected,
  );
  expect((await classWords.words.query({ list, search: "足をのせる" })).total).toBe(1);
  await classWords.bulk.mutate({ list, action: "remove", words: ["しゅくだい"] });
  expect(await api.wordbook.cards.query()).toMatchObject(corrected);
});

test("a curator sees and searches the shipped definitions, and a spelling keeps its own meaning", async () => {
  const { draft } = (await site.admin()).api.admin;
  const find = async (search) => (await draft.words.query({ list: "ja", search })).rows;
  const { entry, shipped } = (await find("父と母")).find((it) => it.entry.word === "りょうしん");
  expect(shipped).toMatchObject({ ja: "父と母", en: expect.any(String) });
  await draft.edit.mutate({ list: "ja", before: entry, after: { ...entry, spellings: ["良心"] } });
  expect(await find("りょうしん")).toMatchObject([{ entry: { meanings: [entry.meanings[1]] } }]);
  expect((await find("りょうしん"))[0].shipped).toEqual({});
});

test.each([
  ["題 大", ["title", "big"]],
  ["大 台 題", ["big", "stand", "title"]],
  ["臺 題 大", ["stand", "title", "big"]],
  ["代 台 題 大", ["", "stand", "title", "big"]],
])("a teacher's meanings follow their spellings when those become %s", async (typed, meanings) => {
  const { teacher, groupId } = await classOf(site, []);
  const file = "kana,kanji,meaning\nだい,台,stand\nだい,題,title\nだい,大,big";
  const { list } = await importDeck(teacher, groupId, file);
  const { words, edit } = teacher.api.classWords;
  const [{ entry }] = (await words.query({ list })).rows;
  await edit.mutate({ list, before: entry, after: { ...entry, spellings: typed.split(" ") } });
  expect((await words.query({ list })).rows).toMatchObject([{ entry: { meanings } }]);
});

test("a word whose letters are corrected gets its own dictionary meaning, and keeps a curator's", async () => {
  const { lists, draft } = (await site.admin()).api.admin;
  const about = { name: "Typos", language: "en", length: "any", visibility: "link" };
  const { id: list } = await lists.create.mutate(about);
  await draft.add.mutate({ list, text: "write" });
  const correct = async (change) => {
    const [{ entry }] = (await draft.words.query({ list })).rows;
    await draft.edit.mutate({ list, before: entry, after: { ...entry, ...change } });
    return (await draft.words.query({ list })).rows[0].entry.meanings;
  };
  expect(await correct({ word: "wrist" })).toEqual([meaning]);
  await correct({ meanings: ["手首"] });
  expect(await correct({ word: "wrists" })).toEqual(["手首"]);
});
