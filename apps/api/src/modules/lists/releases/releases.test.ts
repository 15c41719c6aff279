import { gzipSync } from "node:zlib";
import { addDays } from "@itsumoji/core/calendar";
import { builtInLists, listHash, listWords } from "@itsumoji/words";
import { expect, test } from "vitest";
import { testSite } from "../../../testing";
import { play } from "../../../testing/lists";
import { curating } from "../../../testing/studio";
import { loadEntries } from "../versions/versions";
import { install, installBuiltInLists } from "./install";

const site = await testSite();
const aki = await site.admin();
const { lists, draft, versions, schedule, audit } = aki.api.admin;
const { publish, entries } = curating(site, aki);

const A = {
  crane: "a bird",
  ghost: "a spirit",
  house: "a home",
  mount: "to climb",
  slate: "a rock",
};
const B = { crane: "a wader", ghost: "a phantom", house: "a dwelling", pride: "of lions" };

/** Starts a release of the program that ships these words and meanings as a list. */
function ship(id, words, installedBy = "1.0.0") {
  const shipped = Object.entries(words).map(([word, meaning]) => ({
    word,
    role: "answer",
    spellings: [],
    meanings: [meaning],
  }));
  const builtIn = { ...builtInLists.find((list) => list.id === "en"), id };
  const about = { release: JSON.stringify(words), installedBy };
  return install(site.platform, builtIn, { entries: () => shipped, about });
}

const summaryOf = async (list) => (await lists.all.query()).find(({ id }) => id === list);
const asText = (found) =>
  Object.fromEntries(
    found.map(({ word, role, meanings }) => [
      word,
      `${role === "guess" ? "(guess) " : ""}${meanings}`,
    ]),
  );
const published = async (list) =>
  asText(await loadEntries(site.db, list, (await summaryOf(list)).version));

async function edit(list, word, change) {
  const [before] = await entries(list, { search: word });
  return draft.edit.mutate({ list, before, after: { ...before, ...change } });
}

test("a curated site goes through releases A, B and A, and keeps its own decisions", async () => {
  const list = "a-b-a";
  await ship(list, A);
  await edit(list, "crane", { meanings: ["ours"] });
  await edit(list, "ghost", { role: "guess" });
  await draft.bulk.mutate({ list, action: "remove", words: ["mount"] });
  await draft.add.mutate({ list, text: "zzxqy" });
  await lists.update.mutate({ list, maxGuesses: 7 });
  await publish(list);
  const ours = { crane: "ours", zzxqy: "" };

  await ship(list, B);
  await ship(list, B);
  expect(await published(list)).toEqual({
    ...ours,
    ghost: "(guess) a phantom",
    house: "a dwelling",
    pride: "of lions",
  });
  expect(await summaryOf(list)).toMatchObject({
    version: 3,
    edited: false,
    update: { added: 1, removed: 1, changed: 2, kept: 4 },
  });
  expect((await versions.diff.query({ list, from: 2, to: 3 })).added.rows).toMatchObject([
    { word: "pride" },
  ]);

  await ship(list, A);
  expect(await published(list)).toEqual({
    ...ours,
    ghost: "(guess) a spirit",
    house: "a home",
    slate: "a rock",
  });
  expect(await versions.history.query({ list })).toMatchObject(
    [true, true, false, true].map((shipped, i) => ({ shipped, maxGuesses: i < 3 ? 7 : 6 })),
  );
});

test("a draft stays unpublished and gets the release's words, and an undone edit holds nothing back", async () => {
  const list = "drafted";
  await ship(list, A);
  await draft.undo.mutate({
    list,
    revision: (await edit(list, "house", { meanings: ["x"] })).revision,
  });
  await edit(list, "ghost", { role: "guess" });
  await lists.update.mutate({ list, maxGuesses: 4 });
  await ship(list, B);
  expect(await published(list)).toEqual(B);
  expect(asText(await entries(list))).toEqual({ ...B, ghost: "(guess) a phantom" });
  expect(await versions.review.query({ list })).toMatchObject({
    maxGuesses: 4,
    publishedMaxGuesses: 6,
  });
});

test("a list that was edited under release 1.0 joins in, with its edits", async () => {
  const listId = "released";
  await ship(listId, A);
  // As that release stored them: format 1, with the dictionary copied into the version.
  const pack = (value) => gzipSync(JSON.stringify(value));
  const edited = Object.entries({ ...A, crane: "ours" }).filter(([word]) => word !== "house");
  const answers = edited.map(([word, meaning]) => ({ word, spellings: [], meanings: [meaning] }));
  const guesses = [...edited.map(([word]) => word), "world"];
  const head = { version: 2, maxGuesses: 6 };
  await site.db.listVersion.create({
    data: {
      ...head,
      listId,
      answerCount: answers.length,
      guessCount: guesses.length,
      withDictionary: true,
      file: pack({ ...head, id: listId, language: "en", length: 5, guesses, answers }),
      entries: pack({ format: 1, entries: edited.map(([word, it]) => [word, "answer", [], [it]]) }),
    },
  });
  await site.db.list.update({ where: { id: listId }, data: { version: 2, maxGuesses: 5 } });
  const demotion = ["ghost", ["answer", [], ["a spirit"]], ["guess", [], ["a spirit"]]];
  const patches = pack({ format: 1, patches: [demotion] });
  await site.db.draftChange.create({
    data: { listId, revision: 1, kind: "guess", count: 1, patches },
  });

  await ship(listId, B);
  const upgraded = { crane: "ours", ghost: "a phantom", pride: "of lions" };
  expect(await published(listId)).toEqual(upgraded);
  expect(asText(await entries(listId))).toEqual({ ...upgraded, ghost: "(guess) a phantom" });
  expect(await summaryOf(listId)).toMatchObject({ maxGuesses: 5, edited: true });
  const file = await (await aki.fetch(`/lists/${listId}/2.json`)).json();
  expect(file.guesses).toEqual(guesses);
});

test("a pinned word that a release drops keeps its pin, and the curators are told", async () => {
  const [list, day] = ["pinned", addDays(site.clock.now().toISOString().slice(0, 10), 5)];
  await ship(list, A);
  await schedule.pin.mutate({ list, day, word: "slate" });
  await ship(list, B);
  expect(await site.db.puzzle.findFirst({ where: { listId: list, day } })).toMatchObject({
    answer: "slate",
    pinned: true,
  });
  expect((await summaryOf(list)).update.held).toEqual(["slate"]);
  expect((await audit.query({ list })).entries[0]).toMatchObject({
    action: "list.release",
    words: ["slate"],
  });
});

test("an older process that restarts beside a newer one leaves the list alone", async () => {
  await ship("rolling", A, "1.9.0");
  await ship("rolling", B, "1.10.0");
  await ship("rolling", A, "1.9.0");
  expect(await published("rolling")).toEqual(B);
});

test("a curator's own list is not taken over by a release that ships one of that id", async () => {
  const { publishedOf } = curating(site, aki);
  await publishedOf(["world"], { id: "theirs" });
  await ship("theirs", A);
  expect(Object.keys(await published("theirs"))).toEqual(["world"]);
});

test("a version keeps the dictionary that it was made with, and a release brings the new one", async () => {
  const dictionary = { id: "ja-3-earlier", words: gzipSync(JSON.stringify(["ぬぬぺ"])) };
  await site.db.dictionary.create({ data: dictionary });
  await site.db.listVersion.updateMany({
    where: { listId: "ja-3" },
    data: { release: "an earlier one", dictionaries: [dictionary.id] },
  });
  await installBuiltInLists(site.platform);
  expect(
    await site.db.listVersion.findMany({ where: { listId: "ja-3", version: 2 } }),
  ).toMatchObject([{ release: listHash("ja-3") }]);
  const { guesses, answers } = listWords("ja-3");
  const added = guesses.findLast((word) => !answers.includes(word));
  const accepts = async (word) => {
    const error = await play(site.visitor(), "ja-3", [word]).then(
      () => null,
      (failure) => failure,
    );
    return error === null;
  };
  expect([await accepts("ぬぬぺ"), await accepts(added)]).toEqual([true, false]);
  site.clock.advance({ days: 1 });
  expect([await accepts("ぬぬぺ"), await accepts(added)]).toEqual([false, true]);
});
