import { randomUUID } from "node:crypto";
import { beforeEach, describe, expect, test } from "vitest";
import { refusalOf, testSite } from "../../testing";
import { listOf, play } from "../../testing/lists";

const NOW = "2030-01-15T03:00:00Z";
const site = await testSite({ now: NOW });
const list = await listOf(site.platform, { answers: ["cynic"], maxGuesses: 2 });
beforeEach(() => site.clock.set(NOW));

const GUESSES = { W: ["crane", "cynic"], L: ["crane", "slate"], u: ["crane"], o: [] };

/** A letter a date: Won, Lost, unfinished or only opened. The clock stays on the last. */
async function playDates(player, dates) {
  for (const [i, letter] of [...dates].entries()) {
    if (i > 0) site.clock.advance({ days: 1 });
    await play(player, list, GUESSES[letter]);
  }
  return player.api.stats.get.query({ list });
}

const practise = (player, guesses) =>
  player.api.game.uploadPractice.mutate({
    id: randomUUID(),
    list,
    version: 1,
    answer: "cynic",
    guesses,
    hard: false,
    hints: false,
    finishedAt: NOW,
  });

describe("stats", () => {
  test("are zeros for a visitor, who gets no cookie", async () => {
    const visitor = site.visitor();
    expect(await visitor.api.stats.get.query({ list })).toEqual({
      played: 0,
      won: 0,
      currentStreak: 0,
      maxStreak: 0,
      distribution: { 1: 0, 2: 0 },
    });
    expect(visitor.cookies.size).toBe(0);
  });

  test.each([
    ["WWW", { played: 3, won: 3, currentStreak: 3, maxStreak: 3, distribution: { 1: 0, 2: 3 } }],
    ["WuW", { played: 2, currentStreak: 1, maxStreak: 1 }],
    ["WWL", { played: 3, won: 2, currentStreak: 0, maxStreak: 2 }],
    ["Woo", { played: 1, currentStreak: 0 }],
  ])("of %s", async (dates, figures) => {
    expect(await playDates(site.visitor(), dates)).toMatchObject(figures);
  });

  test("keep practice and archive games apart from the streak", async () => {
    const player = site.visitor();
    const before = await playDates(player, "WW");
    await practise(player, GUESSES.L);
    await play(player, list, ["cynic"], { day: "2030-01-14" });
    expect(await player.api.stats.get.query({ list })).toEqual(before);
    const overview = (kind) => player.api.stats.overview.query({ list, kind });
    expect(await Promise.all(["daily", "archive", "practice"].map(overview))).toMatchObject([
      { played: 2, trend: { points: [{ day: "2030-01-15", mean: 2 }, { mean: 2 }] } },
      { played: 1, distribution: { 1: 1 }, daily: null },
      { played: 1, won: 0 },
    ]);
    expect(await player.api.stats.month.query({ list })).toMatchObject({
      month: "2030-01",
      today: "2030-01-16",
      firstDay: "2030-01-14",
      games: [{ day: "2030-01-15", status: "won", turns: 2 }, { day: "2030-01-16" }],
      archive: [{ day: "2030-01-14" }],
    });
  });

  test("link a daily into the streak only if it is finished by the end of the next date", async () => {
    const finishFirst = async (dates) => {
      site.clock.set(NOW);
      const player = site.visitor();
      await playDates(player, dates);
      await play(player, list, ["cynic"], { day: "2030-01-15" });
      return player.api.stats.get.query({ list });
    };
    expect(await finishFirst("uW")).toMatchObject({ won: 2, currentStreak: 2 });
    expect(await finishFirst("uWW")).toMatchObject({ won: 3, currentStreak: 2 });
  });

  test("pass over a date that a flight across the date line skipped", async () => {
    const player = site.visitor();
    site.clock.set("2030-01-15T10:00:00-08:00");
    await play(player, list, ["cynic"], { timeZone: "America/Los_Angeles" });
    site.clock.set("2030-01-17T08:00:00+09:00");
    await play(player, list, ["cynic"]);
    expect(await player.api.stats.get.query({ list })).toMatchObject({ currentStreak: 2 });
    expect(await player.api.stats.month.query({ list })).toMatchObject({ skipped: ["2030-01-16"] });
  });
});

test("the history pages through every game once, even those of one instant", async () => {
  const player = await site.guest();
  const ids = [];
  for (let i = 0; i < 23; i++) ids.push((await practise(player, ["cynic"])).id);
  const page = (cursor) => player.api.stats.history.query({ list, kind: "practice", cursor });
  const first = await page(null);
  const second = await page(first.nextCursor);
  expect(second.nextCursor).toBeNull();
  expect([...first.games, ...second.games].map((game) => game.id).sort()).toEqual(ids.sort());

  await playDates(player, "Wou");
  expect((await player.api.stats.history.query({ list, kind: "daily" })).games).toMatchObject([
    { number: 4, status: "playing", answer: null },
    { number: 2, status: "won", answer: { word: "cynic" } },
  ]);
});

describe("a baseline", () => {
  const record = {
    played: 10,
    won: 8,
    currentStreak: 4,
    maxStreak: 5,
    distribution: { 2: 5, 6: 3 },
  };
  const bring = (player, figures, how = {}) =>
    player.api.stats.importBaseline.mutate({ list, text: `'${JSON.stringify(figures)}'`, ...how });

  test("stands beside the player's own figures, carries its streak on, and can be removed", async () => {
    const player = site.visitor();
    await bring(player, { ...record, played: 99 });
    await bring(player, record);
    const own = await playDates(player, "oWW");
    expect(own).toMatchObject({ played: 2, currentStreak: 2 });
    expect(await player.api.stats.record.query({ list })).toMatchObject({
      ...own,
      baseline: { ...record, source: "wordle-jp-stats" },
      combined: {
        played: 12,
        won: 10,
        currentStreak: 6,
        maxStreak: 6,
        distribution: { 2: 7, 6: 3 },
      },
    });
    await player.api.stats.removeBaseline.mutate({ list });
    expect(await player.api.stats.record.query({ list })).toEqual({
      ...own,
      baseline: null,
      spareBaseline: null,
      combined: own,
    });
  });

  test.each([
    ["WWL", "W", 0, 1],
    ["WWo", "W", 0, 1],
    ["WWL", "", 0, 0],
    ["WWo", "", 0, 2],
    ["WWW", "W", 1, 4],
  ])("mends no streak of the player's own (%s, import, %s)", async (before, after, had, streak) => {
    const player = site.visitor();
    await playDates(player, before);
    await bring(player, { ...record, currentStreak: had });
    await playDates(player, `o${after}`);
    const { combined } = await player.api.stats.record.query({ list });
    expect(combined.currentStreak).toBe(streak);
  });

  test.each([
    [{ includesToday: false }, "W", 5],
    [{ includesToday: true }, "W", 4],
    [{}, "W", 4],
    [{}, "L", 0],
    [{}, "LW", 1],
    [{ includesToday: false }, "L", 0],
  ])("with a streak of 4 and %j, then %s, makes %i", async (how, dates, streak) => {
    const player = site.visitor();
    await bring(player, record, how);
    await playDates(player, dates);
    expect((await player.api.stats.record.query({ list })).combined.currentStreak).toBe(streak);
  });

  test("keeps its date when the player moves to a zone where that instant had another", async () => {
    const player = site.visitor();
    await bring(player, record, { timeZone: "Asia/Tokyo" });
    site.clock.advance({ hours: 16 });
    const won = await play(player, list, ["cynic"], { timeZone: "America/Los_Angeles" });
    const { baseline, combined } = await player.api.stats.record.query({ list });
    expect([baseline.importedOn, combined.currentStreak]).toEqual([won.day, 4]);
  });

  test("that contradicts itself is refused with the reason, and replaces nothing", async () => {
    const player = site.visitor();
    await bring(player, record);
    expect(await refusalOf(bring(player, { ...record, played: 7 }))).toMatchObject({
      detail: { reason: "won-over-played", found: 8, limit: 7 },
    });
    expect((await player.api.stats.record.query({ list })).baseline.played).toBe(10);
  });
});
