import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { refusalOf, testSite } from "../../testing";
import { groupOf } from "../../testing/groups";
import { play } from "../../testing/lists";
import { answerRound, classOf, importDeck } from "../../testing/rounds";

const site = await testSite();
const reasonOf = async (call) => (await refusalOf(call)).reason;
const NEXT_DECK = "せんせい,teacher\n";

async function winToday(pupil, list) {
  const { id } = await play(pupil, list, []);
  const { answer } = await site.db.game.findUnique({ where: { id } });
  await play(pupil, list, [answer]);
  return answer;
}

const practise = ({ api }, list, answer) =>
  api.game.uploadPractice.mutate({
    id: randomUUID(),
    list,
    version: 1,
    answer,
    guesses: [answer],
    hard: false,
    hints: true,
    finishedAt: site.clock.now().toISOString(),
  });

const reported = async ({ api }, groupId) =>
  (await api.groups.missedWords.query({ groupId })).words.map((it) => it.word.word).sort();

describe("a second import", () => {
  test("lets practice of the old list count, and leads to the new", async () => {
    const { teacher, groupId, list, pupils } = await classOf(site, ["Aki"]);
    const { list: next } = await importDeck(teacher, groupId, NEXT_DECK);
    site.clock.advance({ minutes: 3 });
    await practise(pupils[0], list, "すし");
    expect(await reported(teacher, groupId)).toEqual(["すし"]);
    expect((await pupils[0].api.lists.get.query({ list })).replacedBy).toBe(next);
    expect((await refusalOf(play(pupils[0], list, []))).detail).toEqual({ replacedBy: next });
    expect(await reasonOf((await site.guest()).api.lists.get.query({ list }))).toBe("no-such-list");
  });

  test("keeps the week's results and the earlier days' boards", async () => {
    const { teacher, groupId, list, pupils } = await classOf(site, ["Aki"]);
    const { groups } = teacher.api;
    const { today } = await groups.get.query({ groupId });
    await winToday(pupils[0], list);
    site.clock.advance({ days: 1 });
    await winToday(pupils[0], list);
    const before = await groups.week.query({ groupId });
    expect(before.rows[0].results.filter((it) => it?.points > 5)).toHaveLength(2);

    const { list: next } = await importDeck(teacher, groupId, NEXT_DECK);
    await play(pupils[0], next, ["がっこう"]);
    expect(await groups.week.query({ groupId })).toEqual(before);
    expect((await groups.board.query({ groupId })).list.id).toBe(next);
    expect(await groups.board.query({ groupId, day: today })).toMatchObject({
      list: { id: list },
      games: [{ status: "won" }],
    });
  });
});

test("two groups that share a pupil each report their own games", async () => {
  const { teacher, groupId, list, pupils } = await classOf(site, ["Aki"]);
  const [aki] = pupils;
  const second = await groupOf(site, teacher, list);
  await aki.api.groups.join.mutate({ code: second.code, nickname: "Aki" });
  const set = { groupId, mode: "assigned", prompt: "none", words: ["ふむ"] };
  await answerRound(aki, (await teacher.api.rounds.create.mutate(set)).roundId, 1);
  const other = await importDeck(teacher, second.groupId, NEXT_DECK);
  site.clock.advance({ days: 2 });
  await practise(aki, list, "すし");
  await practise(aki, other.list, "せんせい");
  expect(await reported(teacher, groupId)).toEqual(["すし", "ふむ"]);
  expect(await reported(teacher, second.groupId)).toEqual(["せんせい"]);
});

test("a teacher edits a class list, which is in play at once and closed to everyone else", async () => {
  const { teacher, groupId, list, pupils } = await classOf(site, ["Aki"]);
  const { classWords, rounds } = teacher.api;
  await classWords.add.mutate({ list, text: "先生" });
  const [{ entry }] = (await classWords.words.query({ list, search: "sensei" })).rows;
  await classWords.edit.mutate({ list, before: entry, after: { ...entry, meanings: ["me"] } });
  const { revision } = await classWords.bulk.mutate({ list, action: "remove", words: ["すし"] });
  const make = (words) =>
    rounds.create.mutate({ groupId, mode: "assigned", prompt: "meaning", words });
  expect((await pupils[0].api.rounds.play.mutate(await make(["せんせい"]))).prompt).toBe("me");
  expect(await reasonOf(make(["すし"]))).toBe("not-in-list");
  await classWords.undo.mutate({ list, revision });
  expect(await teacher.download(`/api/lists/${list}/words.csv`)).toMatch(
    /すし,寿司,sushi.*せんせい,先生,me/s,
  );

  const all = { revision: revision + 1 };
  expect(await reasonOf(classWords.bulk.mutate({ list, action: "remove", words: all }))).toBe(
    "no-answers",
  );
  const admin = await site.admin();
  for (const { api } of [pupils[0], admin]) {
    expect(await reasonOf(api.classWords.words.query({ list }))).toBe("no-such-list");
    expect(await reasonOf(api.classWords.add.mutate({ list, text: "ねこ" }))).toBe("no-such-list");
  }
  expect(await reasonOf(admin.api.admin.draft.changes.query({ list }))).toBe("no-such-list");
  expect(await site.db.auditEntry.count({ where: { listId: list } })).toBe(0);
});

test("a teacher's correction reaches the reports of games that were played before it", async () => {
  const { teacher, groupId, list, pupils } = await classOf(site, ["Aki"]);
  const { classWords, groups } = teacher.api;
  await practise(pupils[0], list, "すし");
  const [{ entry }] = (await classWords.words.query({ list, search: "sushi" })).rows;
  const after = { ...entry, spellings: ["鮨"], meanings: ["vinegared rice"] };
  await classWords.edit.mutate({ list, before: entry, after });
  const { spellings, meanings } = after;
  expect((await groups.missedWords.query({ groupId })).words).toMatchObject([
    { word: { spellings, meanings } },
  ]);
  expect((await groups.progress.query({ groupId })).details).toMatchObject([{ spelling: "鮨" }]);
  expect(await teacher.download(`/api/groups/${groupId}/results.csv`)).toContain(
    "すし,鮨,vinegared rice",
  );
});

test("a unit with no answers is added, and the class goes on with what it was playing", async () => {
  const { teacher, list } = await classOf(site, []);
  const { classWords } = teacher.api;
  const file = Buffer.from(NEXT_DECK).toString("base64");
  await classWords.import.commit.mutate({ list, file, role: "guess", unit: "2", playUnit: true });
  expect((await classWords.words.query({ list, tag: "2" })).rows).toHaveLength(1);
  expect((await classWords.units.query({ list })).filter((it) => it.isChosen)).toEqual([]);
});

test("a list that a class knows only by a copied round is that class's too", async () => {
  const { teacher, groupId, list, pupils } = await classOf(site, ["Aki"]);
  const [[aki], { groups, rounds }] = [pupils, teacher.api];
  const second = await groupOf(site, teacher, "en");
  await importDeck(teacher, second.groupId, NEXT_DECK);
  await aki.api.groups.join.mutate({ code: second.code, nickname: "Aki" });
  const set = { mode: "assigned", prompt: "none" };
  const { roundId } = await rounds.create.mutate({ ...set, groupId, words: ["ふむ"] });
  await rounds.create.mutate({ ...set, groupId: second.groupId, copyOf: roundId });
  const place = { groupId: second.groupId };
  const reportable = await aki.api.reports.reportable.query({ place });
  expect(reportable.filter(({ subject }) => subject === "list")).toHaveLength(2);

  await aki.api.wordbook.star.mutate({ list, word: "ふむ" });
  await rounds.end.mutate({ roundId });
  await groups.archive.mutate({ groupId });
  await groups.deletePupils.mutate({ groupId });
  expect(await aki.api.wordbook.cards.query()).toMatchObject([{ word: "ふむ" }]);
});

test("a teacher who wins a public list's daily takes no place in the class's week", async () => {
  const { teacher, groupId, pupils } = await classOf(site, ["Aki"]);
  await teacher.api.groups.change.mutate({
    groupId,
    name: "1A",
    list: "en",
    timeZone: "Asia/Tokyo",
  });
  const answer = await winToday(teacher, "en");
  await play(pupils[0], "en", ["aahed", answer]);
  const { rows } = await teacher.api.groups.week.query({ groupId });
  expect(rows.map(({ member, rank }) => [member.isYou, rank])).toEqual([
    [false, 1],
    [true, null],
  ]);
});
