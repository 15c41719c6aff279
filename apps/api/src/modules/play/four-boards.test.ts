import { randomUUID } from "node:crypto";
import { addDays } from "@itsumoji/core/calendar";
import { listWords } from "@itsumoji/words";
import { expect, test } from "vitest";
import { refusalOf, testSite } from "../../testing";
import { listOf, play, publishWords } from "../../testing/lists";
import { knownAnswers } from "../lists/schedule/secrecy";

const site = await testSite();
const WORDS = listWords("en").answers.slice(0, 100);
const misses = (count) => Array(count).fill("cecum");
const four = (player, list, words = [], how = {}) =>
  play(player, list, words, { boards: 4, ...how });
const puzzleOf = (listId, day) =>
  site.db.puzzle.findUniqueOrThrow({ where: { listId_day: { listId, day } } });

async function todaysFour(list) {
  const { day } = await four(await site.guest(), list);
  return (await puzzleOf(list, day)).fourAnswers;
}

test("everyone gets the same four words, which are no daily's for two weeks either way", async () => {
  const list = await listOf(site.platform, { answers: WORDS });
  const players = [await site.guest(), await site.guest(), await site.guest()];
  for (let days = 0; days < 20; days++) {
    const [{ day }] = await Promise.all(players.map((player) => four(player, list)));
    const games = await site.db.game.findMany({ where: { listId: list, day } });
    const { fourAnswers } = await puzzleOf(list, day);
    expect(games.map((it) => [it.answer, ...it.otherAnswers])).toEqual(Array(3).fill(fourAnswers));
    expect(new Set(fourAnswers).size).toBe(4);
    const near = { listId: list, day: { gte: addDays(day, -14), lte: addDays(day, 14) } };
    expect(await site.db.puzzle.count({ where: { ...near, answer: { in: fourAnswers } } })).toBe(0);
    site.clock.advance({ days: 1 });
  }

  const short = await listOf(site.platform, { answers: WORDS.slice(1) });
  expect((await refusalOf(four(players[0], short))).reason).toBe("no-four-daily");
  expect(await players[0].api.lists.get.query({ list: short })).toMatchObject({
    hasFourDaily: false,
  });
  expect((await refusalOf(four(await site.guest(), list, [], { day: "2030-01-17" }))).reason).toBe(
    "no-such-puzzle",
  );
});

test("it keeps its words to its end, and finishing it opens nothing of the ordinary daily", async () => {
  const list = await listOf(site.platform, { answers: WORDS });
  const [player, friend] = [await site.admin(), await site.guest()];
  const group = { name: "Friends", list, timeZone: "Asia/Tokyo", nickname: "A" };
  const { groupId } = await player.api.groups.create.mutate(group);
  const { inviteCode: code } = await site.db.group.findUniqueOrThrow({ where: { id: groupId } });
  await friend.api.groups.join.mutate({ code, nickname: "B" });
  const answers = await todaysFour(list);

  const begun = await four(player, list, [answers[2], "cecum"], { hard: true });
  expect(begun).toMatchObject({ kind: "fourDaily", maxGuesses: 9, hard: false, status: "playing" });
  expect(begun.boards.map(({ rows }) => rows.length)).toEqual([2, 2, 1, 2]);
  const seen = JSON.stringify([
    begun,
    await player.api.stats.history.query({ list, kind: "fourDaily" }),
    await (await player.fetch("/api/account/export.json")).json(),
  ]);
  expect(answers.filter((word) => seen.includes(`"${word}`))).toEqual([answers[2]]);
  const nudge = player.api.coach.help.mutate({ gameId: begun.id, step: "nudge" });
  expect((await refusalOf(nudge)).code).toBe("BAD_REQUEST");

  const won = await four(player, list, [answers[0], answers[3], answers[1]]);
  expect(won).toMatchObject({
    status: "won",
    boards: answers.map((word) => ({ answer: { word } })),
  });
  const { answer, day } = await puzzleOf(list, won.day);
  await play(friend, list, [answer]);
  await four(friend, list, misses(9));
  const shown = JSON.stringify([
    await player.api.groups.board.query({ groupId }),
    await (await player.fetch(`/api/groups/${groupId}/results.csv`)).text(),
  ]);
  expect([answer, ...answers].filter((word) => shown.includes(word))).toEqual([]);
  const curator = { platform: site.platform, id: player.playerId };
  expect((await knownAnswers(curator, list)).knows(day)).toBe(false);
  expect(await play(player, list, [])).toMatchObject({ kind: "daily", rows: [] });
  expect(await player.api.stats.get.query({ list })).toMatchObject({ played: 0 });
  expect(await player.api.coach.others.query({ gameId: won.id })).toMatchObject({
    played: 1,
    won: 0,
  });
});

test("a streak, a late finish, practice and missed words follow a guest into an account", async () => {
  const list = await listOf(site.platform, { answers: WORDS });
  const browser = await site.guest();
  const first = await todaysFour(list);
  const { day } = await four(browser, list, first.slice(0, 3));
  site.clock.advance({ days: 1 });
  expect(await four(browser, list, await todaysFour(list))).toMatchObject({ status: "won" });
  expect(await four(browser, list)).toMatchObject({ unfinishedDay: day });
  await four(browser, list, [...misses(5), first[3]], { day });

  const [answer, ...otherAnswers] = WORDS.slice(0, 4);
  const practice = {
    id: randomUUID(),
    list,
    version: 1,
    answer,
    otherAnswers,
    hard: false,
    hints: false,
  };
  const upload = (change) =>
    browser.api.game.uploadPractice.mutate({
      ...practice,
      finishedAt: "2030-01-16T00:00:00Z",
      ...change,
    });
  const guesses = [answer, otherAnswers[1], ...misses(7)];
  expect((await refusalOf(upload({ guesses: guesses.slice(0, 8) }))).reason).toBe("unfinished");
  expect((await refusalOf(upload({ guesses, answer: otherAnswers[0] }))).reason).toBe(
    "unknown-answer",
  );
  expect(await upload({ guesses })).toMatchObject({ kind: "four", status: "lost" });

  const { api, fetch } = await site.account({ browser });
  const { daily } = await api.stats.overview.query({ list, kind: "fourDaily" });
  expect(daily).toMatchObject({ played: 2, currentStreak: 2 });
  expect(daily.distribution).toEqual({ 4: 1, 5: 0, 6: 0, 7: 0, 8: 0, 9: 1 });
  expect(await api.stats.overview.query({ list, kind: "four" })).toMatchObject({
    played: 1,
    won: 0,
  });
  expect((await api.stats.today.query())[0]).toMatchObject({
    status: null,
    four: { status: "won", turns: 4 },
  });
  await api.wordbook.cards.query();
  const { games, wordBook } = await (await fetch("/api/account/export.json")).json();
  expect(wordBook.map(({ word }) => word).sort()).toEqual([otherAnswers[0], otherAnswers[2]]);
  expect(games.find(({ kind }) => kind === "four").answer).toBe(WORDS.slice(0, 4).join(" "));
});

test("the two dailies are redrawn and withdrawn apart", async () => {
  const list = await listOf(site.platform, { answers: WORDS });
  const [admin, player] = [await site.admin(), await site.guest()];
  const answers = await todaysFour(list);
  const { day, id: gameId } = await four(player, list, ["cecum"]);
  const before = await puzzleOf(list, day);
  const spare = WORDS.find((word) => word !== before.answer && !answers.includes(word));
  await publishWords(site.platform, list, { answers: [...answers, spare] });
  expect(await puzzleOf(list, day)).toMatchObject({ answer: spare, fourAnswers: answers });

  await admin.api.admin.schedule.block.mutate({ list, word: spare });
  expect((await four(player, list, [answers[0]])).boards[0].rows[1].marks).not.toContain("absent");
  await admin.api.admin.schedule.block.mutate({ list, word: answers[3] });
  const withdrawn = await player.api.game.get.query({ gameId });
  expect(withdrawn.status).toBe("void");
  expect(JSON.stringify(withdrawn)).not.toContain(answers[3]);
});
