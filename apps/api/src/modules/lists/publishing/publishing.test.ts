import { addDays } from "@itsumoji/core/calendar";
import { describe, expect, test } from "vitest";
import { refusalOf, testSite } from "../../../testing";
import { curating } from "../../../testing/studio";

const site = await testSite();
const [aki, ben] = [await site.admin(), await site.admin()];
const { lists, draft, versions, schedule, audit } = aki.api.admin;
const { publishedOf, publish, entries } = curating(site, aki);

const WORDS = ["crane", "slate", "ghost"];
const day = addDays(site.clock.now().toISOString().slice(0, 10), 5);
const summaryOf = async (list) => (await lists.all.query()).find(({ id }) => id === list);
const unpinned = async (list) =>
  (await audit.query({ list })).entries.filter(({ action }) => action === "puzzle.unpin");

describe("a pin", () => {
  test("is warned of before a demotion is published, and logged when it goes", async () => {
    const list = await publishedOf(WORDS);
    await schedule.pin.mutate({ list, day, word: "ghost" });
    expect((await versions.review.query({ list })).lostPins).toEqual([]);
    await draft.bulk.mutate({ list, action: "guess", words: ["ghost"] });
    expect((await versions.review.query({ list })).lostPins).toEqual([{ word: "ghost", day }]);
    // The date would tell another curator an answer that they have not seen.
    expect((await ben.api.admin.versions.review.query({ list })).lostPins).toEqual([
      { word: "ghost", day: null },
    ]);
    await publish(list);
    expect(await unpinned(list)).toMatchObject([{ day, words: ["ghost"] }]);
  });

  test("is warned of and logged by a rollback and by a block too", async () => {
    const list = await publishedOf(WORDS);
    await draft.add.mutate({ list, text: "world" });
    await publish(list);
    await schedule.pin.mutate({ list, day, word: "world" });
    expect(await versions.lostPins.query({ list, to: 1 })).toEqual([{ word: "world", day }]);
    await versions.rollBack.mutate({ list, version: 2, to: 1 });
    await schedule.pin.mutate({ list, day, word: "crane" });
    expect((await schedule.lookUp.query({ list, word: "crane" })).isPinned).toBe(true);
    await schedule.block.mutate({ list, word: "crane" });
    expect((await unpinned(list)).map(({ words }) => words)).toEqual([["crane"], ["world"]]);
  });
});

describe("a list's rules are part of its draft", () => {
  const limits = async (list) => {
    const { publishedMaxGuesses, maxGuesses } = await versions.review.query({ list });
    return [publishedMaxGuesses, maxGuesses];
  };

  test("which a discard takes back, and an undo restores", async () => {
    const list = await publishedOf(WORDS);
    const seen = await versions.review.query({ list });
    await lists.update.mutate({ list, maxGuesses: 4, anyLetters: true });
    expect((await summaryOf(list)).edited).toBe(true);
    const stale = versions.publish.mutate({ list, version: 1, revision: seen.revision });
    expect((await refusalOf(stale)).reason).toBe("changed-meanwhile");

    const { revision } = await draft.discard.mutate({ list, revision: seen.revision + 1 });
    expect(await summaryOf(list)).toMatchObject({
      maxGuesses: 6,
      anyLetters: false,
      edited: false,
    });
    await draft.undo.mutate({ list, revision });
    await publish(list);
    expect(await aki.api.lists.get.query({ list })).toMatchObject({
      maxGuesses: 4,
      anyLetters: true,
    });
  });

  test("which a rollback leaves as it is", async () => {
    const list = await publishedOf(WORDS);
    await lists.update.mutate({ list, maxGuesses: 8 });
    await publish(list);
    await versions.rollBack.mutate({ list, version: 2, to: 1 });
    expect(await limits(list)).toEqual([6, 6]);
    await lists.update.mutate({ list, maxGuesses: 4 });
    await versions.rollBack.mutate({ list, version: 3, to: 2 });
    expect(await limits(list)).toEqual([8, 4]);
  });
});

test("an undone edit leaves nothing to publish, and does not undo a later rollback", async () => {
  const list = await publishedOf(WORDS);
  const edit = async (change) => {
    const [before] = await entries(list);
    return draft.edit.mutate({ list, before, after: { ...before, ...change } });
  };
  const original = await entries(list);
  await edit({ meanings: ["a hoist"] });
  await publish(list);
  await draft.undo.mutate({ list, revision: (await edit({ role: "guess" })).revision });
  expect((await summaryOf(list)).edited).toBe(false);
  await versions.rollBack.mutate({ list, version: 2, to: 1 });
  expect(await entries(list)).toEqual(original);
});

test("a word to block is found as in a search, with word of whether it is an answer", async () => {
  const list = await publishedOf(["しゅくだい", "ありがとう"], { language: "ja" });
  const lookUp = (word) => schedule.lookUp.query({ list, word });
  for (const typed of ["宿題", "shukudai", "シュクダイ", "Homework"]) {
    expect(await lookUp(typed)).toMatchObject({ word: "しゅくだい", isAnswer: true });
  }
  expect(await lookUp("しゅくたい")).toMatchObject({ isAnswer: false });
  expect(await lookUp("勉強")).toMatchObject({ word: "べんきょう", isAnswer: false });
  expect((await refusalOf(lookUp("猫"))).reason).toBe("not-letters");
  expect(await schedule.block.mutate({ list, word: "宿題" })).toMatchObject({ word: "しゅくだい" });
});
