import { ownListGuesses } from "@itsumoji/words";
import { describe, expect, test } from "vitest";
import { refusalOf, testSite } from "../../testing";
import { listOf, play } from "../../testing/lists";
import { base64, curating } from "../../testing/studio";
import { loadEntries, loadVersion } from "./versions/versions";

const site = await testSite();
const aki = await site.admin();
const { lists, draft, versions } = aki.api.admin;
const { draftOf, publish, entries } = curating(site, aki);

const onlyWord = (word, about = {}) =>
  listOf(site.platform, { answers: [word], length: "any", ...about });
const reasonOf = async (call) => (await refusalOf(call)).reason;
const json = async (path) => (await site.visitor().fetch(path)).json();

describe("a list of any length", () => {
  test.each([
    ["ox", 10],
    ["cat", 8],
    ["horse", 6],
    ["chinchilla", 6],
  ])("gives %s a board of its length, with %i guesses", async (word, maxGuesses) => {
    const [list, player] = [await onlyWord(word), site.visitor()];
    expect(await play(player, list, [])).toMatchObject({ length: word.length, maxGuesses });
    expect(await reasonOf(play(player, list, [`${word}s`]))).toBe("wrong-length");
    expect((await play(player, list, [word])).status).toBe("won");
    expect(await player.api.stats.get.query({ list })).toMatchObject({ won: 1 });
  });

  test("takes any letters where it has no dictionary, or where it is told to", async () => {
    const guess = async (list, word) => (await play(site.visitor(), await list, [word])).rows;
    expect(await guess(onlyWord("ox"), "qq")).toHaveLength(1);
    expect(await guess(onlyWord("cat"), "dog")).toHaveLength(1);
    expect(await reasonOf(guess(onlyWord("cat"), "qqq"))).toBe("unknown-word");
    expect(await guess(onlyWord("cat", { anyLetters: true }), "qqq")).toHaveLength(1);
    expect(await guess(onlyWord("cat", { anyLetters: true, length: 3 }), "qqq")).toHaveLength(1);
    expect(await reasonOf(guess(onlyWord("ox"), "q1"))).toBe("bad-letter");
  });

  test("replays practice and challenges at their own word's length, and wants a real answer", async () => {
    const list = await listOf(site.platform, { answers: ["ox", "horse"], length: "any" });
    const { api } = await site.guest();
    const upload = (answer, guesses) =>
      api.game.uploadPractice.mutate({
        id: crypto.randomUUID(),
        list,
        version: 1,
        answer,
        guesses,
        hard: false,
        hints: false,
        finishedAt: site.clock.now().toISOString(),
      });
    expect(await upload("ox", Array(10).fill("zz"))).toMatchObject({ status: "lost", length: 2 });
    expect(await reasonOf(upload("zz", ["zz"]))).toBe("unknown-answer");
    expect(await api.wordbook.cards.query()).toMatchObject([{ word: "ox" }]);
    expect(await api.words.lookUp.query({ list, words: ["zz", "crane"] })).toHaveLength(1);

    const { challengeId } = await api.challenges.create.mutate({ list, word: "crane" });
    expect((await api.challenges.get.query({ challengeId })).list.length).toBe(5);
    expect(await reasonOf(api.challenges.create.mutate({ list, word: "zz" }))).toBe("unknown-word");
  });

  test("is made in the studio from a whole file, with tags to filter by", async () => {
    const file =
      "読み,表記,意味,課\nいぬ,犬,dog,第2課\nしゅくだい,宿題,homework,第10課\nおめでとうございます,,congratulations,第2課\nき,木,tree,第2課";
    const list = await draftOf(file, { language: "ja", length: "any" });
    await draft.add.mutate({ list, text: "先生" });
    expect(await reasonOf(draft.add.mutate({ list, text: "猫" }))).toBe("not-letters");
    expect((await draft.words.query({ list })).tags).toEqual([
      { tag: "第2課", count: 2 },
      { tag: "第10課", count: 1 },
    ]);
    expect(await entries(list, { tag: "第10課" })).toMatchObject([{ word: "しゅくだい" }]);
    const [before] = await entries(list, { search: "先生" });
    await draft.edit.mutate({ list, before, after: { ...before, tags: ["第10課"] } });
    expect((await versions.review.query({ list })).unknown.count).toBe(0);
    await publish(list);

    expect((await loadEntries(site.db, list, 1)).map(({ word, tags }) => [word, tags])).toEqual([
      ["いぬ", ["第2課"]],
      ["おめでとうございます", ["第2課"]],
      ["しゅくだい", ["第10課"]],
      ["せんせい", ["第10課"]],
    ]);
    expect((await lists.all.query()).find(({ id }) => id === list)).toMatchObject({
      length: "any",
      maxGuesses: null,
    });
    const exported = Buffer.from(await aki.download(`/api/lists/${list}/words.csv`));
    const again = await draftOf(exported, { language: "ja", length: "any" });
    expect(await entries(again)).toMatchObject(await entries(list));
  });

  test("has each answer's difficulty measured among the words of its length", async () => {
    const list = await draftOf("ox\nax\ncat\nchinchilla", { length: "any" });
    const analyse = () => versions.analyse.mutate({ list });
    await expect.poll(analyse, { interval: 200, timeout: 50_000 }).toMatchObject({ state: "done" });
    const { games, mean } = await analyse();
    expect(games.map((game) => game.at(-1)).sort()).toEqual(["ax", "cat", "chinchilla", "ox"]);
    expect(mean).toBe(5 / 4);
  });

  test("is a class's game at once", async () => {
    const teacher = await site.guest();
    const { groupId } = await teacher.api.groups.create.mutate({
      name: "3-B",
      nickname: "Sensei",
      list: "ja",
      timeZone: "Asia/Tokyo",
    });
    const made = await teacher.api.groups.importList.mutate({
      groupId,
      name: "Week 1",
      language: "ja",
      length: "any",
      anyLetters: true,
      file: base64("いぬ\nねこ\nしゅくだい"),
    });
    expect(made.words).toBe(3);
    const { length } = await play(teacher, made.list, []);
    expect((await play(teacher, made.list, ["あ".repeat(length)])).rows).toHaveLength(1);
  });
});

describe("a version's dictionary", () => {
  test("is stored once, however many lists use it", async () => {
    await onlyWord("zebra");
    const before = await site.db.dictionary.count();
    const list = await listOf(site.platform, { answers: ["zebra", "qqqqq"] });
    const stored = await site.db.listVersion.findFirst({ where: { listId: list } });
    expect(await site.db.dictionary.count()).toBe(before);
    expect(stored.file.length + stored.entries.length).toBeLessThan(500);
    expect(stored.guessCount).toBe(ownListGuesses("en", 5).length + 1);
    expect((await loadVersion(site.platform, list, 1)).bytes).toBeLessThan(2000);
    expect((await json(`/lists/${list}/1.json`)).guesses).toHaveLength(stored.guessCount);
  });

  test("has an address of its own, which a list of any length names", async () => {
    const file = await json(`/lists/${await onlyWord("cat")}/1.json`);
    expect(file.guesses).toEqual(["cat"]);
    const path = `/dictionaries/${file.dictionaries[3]}.json`;
    expect(await json(path)).toEqual(ownListGuesses("en", 3));
    expect((await site.visitor().fetch(path)).headers.get("cache-control")).toContain("immutable");
    for (const wrong of ["en-3-0.json", "%00.json", "x"]) {
      expect((await site.visitor().fetch(`/dictionaries/${wrong}`)).status).toBe(404);
    }
  });
});
