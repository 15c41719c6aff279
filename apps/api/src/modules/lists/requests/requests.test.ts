import { addDays } from "@itsumoji/core/calendar";
import { expect, test } from "vitest";
import { refusalOf, testSite } from "../../../testing";
import { play } from "../../../testing/lists";
import { curating } from "../../../testing/studio";

const site = await testSite();
const [aki, ben] = [await site.admin(), await site.admin()];
const { draft, queue, versions } = aki.api.admin;
const { publishedOf, publish, entries } = curating(site, aki);
const today = site.clock.now().toISOString().slice(0, 10);

async function suggested(...words) {
  const [list, player] = [await publishedOf(["crane", "slate"]), await site.guest()];
  const suggest = (word, by = player) => by.api.feedback.suggest.mutate({ list, word });
  for (const word of words) expect(await suggest(word)).toEqual({ status: "sent" });
  const waiting = async () => (await queue.get.query({ list })).suggestions.map(({ word }) => word);
  const decide = (word, decision) => queue.decide.mutate({ list, word, decision });
  return { list, player, suggest, waiting, decide };
}

test("decided requests are listed, and can be reopened", async () => {
  const { list, suggest, waiting, decide } = await suggested("aaaab", "zzxqy");
  await decide("aaaab", "keep-refusing");
  await decide("zzxqy", "allow");
  expect((await queue.get.query({ list })).decided).toEqual([
    { kind: "suggestion", word: "aaaab", decision: "keep-refusing" },
    { kind: "suggestion", word: "zzxqy", decision: "allow" },
  ]);
  expect(await suggest("aaaab")).toEqual({ status: "decided" });

  for (const word of ["aaaab", "zzxqy"]) {
    await queue.reopen.mutate({ list, kind: "suggestion", word });
  }
  expect(await waiting()).toEqual(["aaaab", "zzxqy"]);
  expect((await queue.get.query({ list })).decided).toEqual([]);
  expect(await entries(list, { filter: "changed" })).toEqual([]);
});

test("a word that one curator has allowed cannot be dismissed from another's old page", async () => {
  const { list, suggest, decide } = await suggested("zzxqy");
  await decide("zzxqy", "allow");
  const dismissal = { list, word: "zzxqy", decision: "keep-refusing" };
  expect(await refusalOf(ben.api.admin.queue.decide.mutate(dismissal))).toMatchObject({
    reason: "already-decided",
  });
  expect(await suggest("zzxqy")).toEqual({ status: "coming" });
});

test("reopening leaves a word that has since become an answer", async () => {
  const { list, decide } = await suggested("zzxqy");
  await decide("zzxqy", "allow");
  await draft.bulk.mutate({ list, action: "answer", words: ["zzxqy"] });
  await queue.reopen.mutate({ list, kind: "suggestion", word: "zzxqy" });
  expect(await entries(list, { search: "zzxqy" })).toMatchObject([{ role: "answer" }]);
});

test.each([
  ["undone", (list) => draft.undo.mutate({ list, revision: 3 })],
  ["discarded", (list) => draft.discard.mutate({ list, revision: 3 })],
  [
    "rolled back",
    (list) => publish(list).then(() => versions.rollBack.mutate({ list, version: 2, to: 1 })),
  ],
])("a suggestion that is allowed, then %s, is back in the queue", async (_, takeBack) => {
  const { list, player, suggest, waiting, decide } = await suggested("zzxqy");
  await refusalOf(play(player, list, ["zzxqy"]));
  await decide("zzxqy", "allow");
  expect(await suggest("zzxqy", await site.guest())).toEqual({ status: "coming" });
  expect(await waiting()).toEqual([]);
  await takeBack(list);
  expect(await queue.get.query({ list })).toMatchObject({
    suggestions: [{ word: "zzxqy", count: 2 }],
    refused: [{ word: "zzxqy" }],
  });
  expect(await suggest("zzxqy")).toEqual({ status: "sent" });
});

test("a report comes back when its demotion is undone, and never shows an unplayed answer", async () => {
  const { list, player, decide } = await suggested();
  const { answer: word } = await aki.api.admin.schedule.reveal.mutate({ list, day: today });
  await player.api.feedback.report.mutate({ list, word });
  await decide(word, "demote");
  expect((await ben.api.admin.queue.get.query({ list })).decided).toEqual([
    { kind: "report", decision: "demote", hiddenDay: today },
  ]);
  await draft.undo.mutate({ list, revision: 3 });
  expect((await queue.get.query({ list })).reports).toMatchObject([{ word }]);
});

test("a word that today's puzzle is too old for says from when it is accepted", async () => {
  const { list, player, suggest } = await suggested();
  await draft.add.mutate({ list, text: "zzxqy", role: "guess" });
  await publish(list);
  const from = addDays(today, 1);
  expect(await refusalOf(play(player, list, ["zzxqy"]))).toMatchObject({
    reason: "unknown-word",
    detail: { acceptedFrom: from },
  });
  expect(await suggest("zzxqy")).toEqual({ status: "accepted", from });
  expect(await queue.get.query({ list })).toMatchObject({ suggestions: [], refused: [] });
  expect((await refusalOf(play(player, list, ["aaaab"]))).detail.acceptedFrom).toBeUndefined();
  site.clock.advance({ days: 1 });
  expect((await play(player, list, ["zzxqy"])).rows).toHaveLength(1);
});

test("reopening takes back nothing that the decision did not do", async () => {
  const { list, player, decide } = await suggested("zzxqy");
  await player.api.feedback.report.mutate({ list, word: "slate" });
  await draft.add.mutate({ list, text: "zzxqy", role: "guess" });
  await draft.bulk.mutate({ list, action: "guess", words: ["slate"] });
  const before = await entries(list);
  await decide("zzxqy", "allow");
  await decide("slate", "demote");
  await queue.reopen.mutate({ list, word: "zzxqy", kind: "suggestion" });
  await queue.reopen.mutate({ list, word: "slate", kind: "report" });
  expect(await entries(list)).toEqual(before);
});

test("a change from a screen that missed another admin's is refused, and says what that was", async () => {
  const list = await publishedOf(["crane", "slate", "trace"]);
  const [day, otherDay] = [addDays(today, 5), addDays(today, 6)];
  const { schedule, lists } = ben.api.admin;
  const look = async () => (await schedule.calendar.query({ list, from: today })).seen;
  const seen = await look();
  await aki.api.admin.schedule.pin.mutate({ list, day, word: "crane", seen });
  for (const call of [
    () => schedule.pin.mutate({ list, day, word: "slate", seen }),
    () => schedule.redraw.mutate({ list, day, seen }),
    () => schedule.swap.mutate({ list, day: otherDay, otherDay: day, seen }),
  ]) {
    const detail = { day, action: "puzzle.pin", by: "Aki" };
    expect(await refusalOf(call())).toMatchObject({ reason: "puzzle-changed", detail });
  }
  await schedule.redraw.mutate({ list, day: otherDay, seen });
  await schedule.redraw.mutate({ list, day, seen: await look() });

  await aki.api.admin.lists.update.mutate({ list, name: "First", maxGuesses: 8 });
  const stale = { list, name: "Second", maxGuesses: 4, seen: { name: "Lesson", maxGuesses: 6 } };
  const { detail } = await refusalOf(lists.update.mutate(stale));
  expect(detail).toEqual({ now: { name: "First", maxGuesses: 8 } });
  await lists.update.mutate({ ...stale, seen: detail.now });
});

test("a draft's correction takes its pin and today's unplayed puzzle along", async () => {
  const list = await publishedOf(["crame"]);
  await aki.api.admin.schedule.pin.mutate({ list, day: addDays(today, 5), word: "crame" });
  const [before] = await entries(list);
  await draft.edit.mutate({ list, before, after: { ...before, word: "crane" } });
  expect((await versions.review.query({ list })).lostPins).toEqual([]);
  await publish(list);
  expect(await site.db.puzzle.count({ where: { listId: list, answer: "crame" } })).toBe(0);
  expect(await site.db.puzzle.count({ where: { listId: list, pinned: true } })).toBe(1);
});
