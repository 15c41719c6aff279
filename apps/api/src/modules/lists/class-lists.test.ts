import { expect, test } from "vitest";
import { refusalOf, testSite } from "../../testing";
import { play } from "../../testing/lists";
import { answerRound, classOf, importDeck } from "../../testing/rounds";
import { base64 } from "../../testing/studio";

// 20:00 in Tokyo, when tomorrow has already begun in Kiribati.
const site = await testSite({ now: "2030-01-15T11:00:00Z" });

async function classWith(file) {
  const { teacher, groupId, pupils } = await classOf(site, ["Ben"]);
  const { list } = await importDeck(teacher, groupId, file);
  const { classWords, rounds } = teacher.api;
  const assign = (words) =>
    rounds.create.mutate({ groupId, mode: "assigned", prompt: "meaning", words });
  const answers = async (from = "2030-01-15") =>
    (
      await site.db.puzzle.findMany({
        where: { listId: list, day: { gte: from } },
        orderBy: { day: "asc" },
      })
    ).map((it) => it.answer);
  return { teacher, groupId, list, pupil: pupils[0], classWords, assign, answers };
}

test("a corrected word is no longer served, except where it has been guessed at, which is named", async () => {
  const { list, pupil, classWords, assign, answers } = await classWith(
    "word,meaning\nせんせえ,teacher",
  );
  const [fresh, begun] = [await assign(["せんせえ"]), await assign(["せんせえ"])];
  await answerRound(pupil, begun.roundId, 1);
  await play(pupil, list, ["んんんん"]);
  const opened = await pupil.api.rounds.play.mutate(fresh);
  await pupil.api.wordbook.star.mutate({ list, word: "せんせえ" });

  const [{ entry }] = (await classWords.words.query({ list })).rows;
  await classWords.edit.mutate({ list, before: entry, after: { ...entry, word: "せんせい" } });
  expect((await answers()).slice(0, 3)).toEqual(["せんせえ", "せんせい", "せんせい"]);
  expect(await classWords.kept.query({ list })).toMatchObject({
    puzzles: [{ day: "2030-01-15", word: "せんせえ" }],
    rounds: [{ id: begun.roundId, words: ["せんせえ"] }],
  });
  expect(await pupil.api.wordbook.cards.query()).toMatchObject([{ word: "せんせい" }]);
  const guess = { gameId: opened.id, turn: 1, word: "せんせい" };
  expect(await pupil.api.game.guess.mutate(guess)).toMatchObject({ status: "won" });
  site.clock.set("2030-01-15T23:00:00Z");
  expect(await play(pupil, list, ["せんせい"])).toMatchObject({ day: "2030-01-16", status: "won" });
  site.clock.set("2030-01-15T11:00:00Z");
});

test("a list grows by units, and a class plays the chosen ones, today too", async () => {
  const { teacher, groupId, list, pupil, classWords, answers } = await classWith("word\nねこ");
  const opened = await play(pupil, list, []);
  const add = (unit, word, playUnit) =>
    classWords.import.commit.mutate({ list, unit, playUnit, file: base64(word) });
  await add("Week 10", "さかな", false);
  await add("Week 2", "うさぎ", true);
  expect(await classWords.units.query({ list })).toEqual([
    { unit: "", words: 1, isChosen: false },
    { unit: "Week 2", words: 1, isChosen: true },
    { unit: "Week 10", words: 1, isChosen: false },
  ]);
  expect(new Set(await answers())).toEqual(new Set(["うさぎ"]));
  expect(await play(pupil, list, ["うさぎ"])).toMatchObject({ id: opened.id, status: "won" });
  const asked = { groupId, mode: "assigned", prompt: "none", count: 3 };
  const { roundId } = await teacher.api.rounds.create.mutate(asked);
  expect((await site.db.round.findUnique({ where: { id: roundId } })).words).toEqual(["うさぎ"]);

  await classWords.chooseUnits.mutate({ list, units: ["", "Week 10"] });
  expect(new Set(await answers("2030-01-16"))).toEqual(new Set(["ねこ", "さかな"]));
  const choose = (by, units) => refusalOf(by.api.classWords.chooseUnits.mutate({ list, units }));
  expect((await choose(teacher, ["Week 3"])).reason).toBe("no-such-unit");
  expect((await choose(pupil, [])).reason).toBe("no-such-list");

  const path = `/api/lists/${list}/words.csv`;
  expect(await (await teacher.fetch(path)).text()).toContain("Week 10");
  for (const other of [pupil, await site.admin()])
    expect((await other.fetch(path)).status).toBe(404);
});

test("rounds' results and missed words outlive a deleted list, which goes once they have", async () => {
  const { teacher, groupId, list, pupil, classWords, assign } = await classWith(
    "word,meaning\nねこ,a cat",
  );
  const { groups, rounds } = teacher.api;
  const round = await assign(["ねこ"]);
  const { maxGuesses } = await pupil.api.rounds.play.mutate(round);
  await answerRound(pupil, round.roundId, maxGuesses);
  await importDeck(teacher, groupId);
  const results = await rounds.results.query(round);
  await groups.deleteList.mutate({ list });
  await site.runJobs();

  expect(await rounds.results.query(round)).toEqual(results);
  expect(await pupil.api.wordbook.cards.query()).toMatchObject([
    { word: "ねこ", meanings: ["a cat"] },
  ]);
  expect(await groups.classLists.query()).not.toContainEqual(expect.objectContaining({ id: list }));
  expect((await refusalOf(classWords.words.query({ list }))).reason).toBe("no-such-list");
  await site.db.game.deleteMany({ where: { listId: list } });
  await rounds.delete.mutate(round);
  await site.runJobs();
  expect(await site.db.list.count({ where: { id: list } })).toBe(0);
});

test("a pupil's report of a mistake reaches the teacher", async () => {
  const { list, pupil, classWords } = await classWith("word,meaning\nねこ,a dog");
  await pupil.api.feedback.report.mutate({ list, word: "ねこ" });
  expect((await refusalOf(pupil.api.feedback.report.mutate({ list, word: "ばか" }))).reason).toBe(
    "no-curator",
  );
  expect(await classWords.reports.query({ list })).toMatchObject([{ word: "ねこ", count: 1 }]);
  await classWords.settleReport.mutate({ list, word: "ねこ" });
  expect(await classWords.reports.query({ list })).toEqual([]);
});

test.each(["ja-starter", "ja-basic", "en-starter"])(
  "a class that is given %s plays its daily puzzle and its homework",
  async (list) => {
    const { teacher, groupId, pupil } = await classWith("word\nねこ");
    await teacher.api.groups.change.mutate({ groupId, list, name: "2A", timeZone: "UTC" });
    const { answer } = await site.db.puzzle.findFirst({
      where: { listId: list, day: "2030-01-15" },
    });
    await play(pupil, list, [answer]);
    expect(await teacher.api.groups.board.query({ groupId })).toMatchObject({
      list: { id: list },
      games: [{ member: { nickname: "Ben" }, status: "won" }],
    });
    const asked = { groupId, mode: "assigned", prompt: "meaning", count: 3 };
    const round = await teacher.api.rounds.create.mutate(asked);
    expect((await pupil.api.rounds.play.mutate(round)).prompt).toMatch(/\p{L}/u);
    expect(await teacher.api.groups.get.query({ groupId })).toMatchObject({ isClass: true });
  },
);
