import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { refusalOf, testSite } from "../../testing";
import { listOf, play } from "../../testing/lists";
import { classOf } from "../../testing/rounds";
import { blockWord } from "../lists";
import { MAX_CARDS } from "./sql";

const site = await testSite();
const list = await listOf(site.platform, { answers: ["crane"], maxGuesses: 2 });
const crane = { language: "en", word: "crane" };
const MISSES = ["slate", "house"];

const book = (player) => player.api.wordbook.cards.query();
const losePractice = (player, answer) =>
  player.api.game.uploadPractice.mutate({
    id: randomUUID(),
    list,
    version: 1,
    answer,
    guesses: MISSES,
    hard: false,
    hints: false,
    assisted: false,
    finishedAt: "2030-01-15T02:00:00.000Z",
  });

test("a missed word joins the book once, and a word that was found or is in play does not", async () => {
  const [loser, winner, playing] = [await site.guest(), await site.guest(), await site.guest()];
  await play(loser, list, MISSES);
  await play(winner, list, ["crane"]);
  await play(playing, list, ["slate"]);
  const [first, second] = await Promise.all([book(loser), book(loser)]);
  expect(first).toMatchObject([{ ...crane, meanings: ["about crane"], missed: true, isDue: true }]);
  expect(second).toEqual(first);
  expect([await book(winner), await book(playing), await book(site.visitor())]).toEqual([
    [],
    [],
    [],
  ]);
});

test("a word that was won with help joins the book, and is not called missed", async () => {
  const player = await site.guest();
  const { id: gameId } = await play(player, list, []);
  await player.api.coach.help.mutate({ gameId, step: "nudge" });
  await player.api.game.guess.mutate({ gameId, turn: 1, word: "crane" });
  expect(await book(player)).toMatchObject([{ ...crane, missed: false, isDue: true }]);
  await player.api.wordbook.star.mutate({ list, word: "crane" });
  await player.api.wordbook.unstar.mutate(crane);
  expect(await book(player)).toHaveLength(1);
});

test("a move to the west brings no card forward", async () => {
  const { wordbook } = (await site.guest()).api;
  await wordbook.rate.mutate({ ...crane, list, rating: "again", reps: 0, timeZone: "Asia/Tokyo" });
  expect(await wordbook.cards.query({ timeZone: "Asia/Shanghai" })).toMatchObject([
    { dueDay: "2030-01-16", isDue: false },
  ]);
});

test("a guest who has only learnt is named at sign-in, and warned before handing on", async () => {
  const learner = await site.guest();
  await learner.api.wordbook.rate.mutate({ ...crane, list, rating: "good", reps: 0 });
  expect(await learner.api.account.guest.query()).toMatchObject({ games: 0, words: 1 });
  await (await classOf(site)).join("Aki", learner);
  expect(await learner.api.groups.device.query()).toMatchObject({ losesMore: true });
});

test("a new word joins by its first rating, which counts from the date on which it was made", async () => {
  const { wordbook } = (await site.guest()).api;
  const first = { ...crane, rating: "good", reps: 0, day: "2030-01-10" };
  expect(await refusalOf(wordbook.rate.mutate(first))).toMatchObject({ reason: "no-such-card" });
  const rated = { meanings: ["about crane"], lastDay: "2030-01-10", dueDay: "2030-01-13", reps: 1 };
  expect(await wordbook.rate.mutate({ ...first, list })).toMatchObject(rated);
  expect(await wordbook.rate.mutate({ ...first, list, rating: "known" })).toMatchObject(rated);
  const wrongClock = { ...crane, rating: "again", reps: 1, day: "2035-01-01" };
  expect(await wordbook.rate.mutate(wrongClock)).toMatchObject({ dueDay: "2030-01-16" });
});

test("a removed word stays out until it is missed again", async () => {
  const player = await site.guest();
  await play(player, list, MISSES);
  await book(player);
  await player.api.wordbook.remove.mutate(crane);
  expect(await book(player)).toEqual([]);
  await losePractice(player, "crane");
  expect(await book(player)).toMatchObject([crane]);
});

test("a blocked word is not collected", async () => {
  const other = await listOf(site.platform, { answers: ["crane", "plant"], maxGuesses: 2 });
  const player = await site.guest();
  const { answer } = await play(player, other, MISSES);
  await site.db.$transaction((tx) =>
    blockWord(tx, site.clock.now(), { listId: other, word: answer.word }),
  );
  expect(await book(player)).toEqual([]);
});

test("taking a star off removes a card, unless it was missed or practised", async () => {
  const player = await site.guest();
  const { wordbook } = player.api;
  await play(player, list, MISSES);
  for (const word of ["CRANE", "slate", "house"]) await wordbook.star.mutate({ list, word });
  expect(await wordbook.isStarred.query(crane)).toBe(true);
  await book(player);
  await wordbook.rate.mutate({ language: "en", word: "house", rating: "good", reps: 0 });
  for (const word of ["crane", ...MISSES]) await wordbook.unstar.mutate({ language: "en", word });
  expect(await book(player)).toMatchObject([
    { word: "crane", starred: false },
    { word: "house", starred: false },
  ]);
  expect(await refusalOf(wordbook.star.mutate({ list, word: "zzzzz" }))).toMatchObject({
    reason: "unknown-word",
  });
});

test("a remembered word waits longer each time, a forgotten one comes back soon", async () => {
  const player = await site.guest();
  await player.api.wordbook.star.mutate({ list, word: "crane" });
  const start = site.clock.now().toISOString();
  const waits = [];
  for (const [reps, rating] of ["good", "good", "good", "again"].entries()) {
    expect(await book(player)).toMatchObject([{ isDue: true, reps }]);
    const { due } = await player.api.wordbook.rate.mutate({ ...crane, rating, reps });
    expect(await player.api.wordbook.rate.mutate({ ...crane, rating, reps })).toMatchObject({
      due,
    });
    expect(await book(player)).toMatchObject([{ isDue: false, due }]);
    waits.push((Date.parse(due) - site.clock.now().getTime()) / 86_400_000);
    site.clock.set(due);
  }
  site.clock.set(start);
  expect(Math.ceil(waits[0])).toBe(3);
  expect(waits[1]).toBeGreaterThan(2 * waits[0]);
  expect(waits[2]).toBeGreaterThan(2 * waits[1]);
  expect(waits[3]).toBe(1);
});

test.each(["stored", "reported"])(
  "a card is due from midnight in the player's %s zone",
  async (how) => {
    const start = site.clock.now();
    const player = await site.guest();
    const { wordbook } = player.api;
    const zone = how === "reported" ? { timeZone: "Asia/Tokyo" } : undefined;
    if (!zone) await play(player, list, []);
    site.clock.set("2030-01-15T17:00+09:00");
    await wordbook.star.mutate({ list, word: "crane" });
    const { due } = await wordbook.rate.mutate({ ...crane, ...zone, rating: "again", reps: 0 });
    expect(Date.parse(due)).toBe(Date.parse("2030-01-16T00:00+09:00"));
    for (const [time, isDue] of [
      ["15T23:59", false],
      ["16T08:00", true],
    ]) {
      site.clock.set(`2030-01-${time}+09:00`);
      expect(await wordbook.cards.query(zone)).toMatchObject([{ isDue, due }]);
    }
    // Both ratings fall on the 15th in UTC, where a word would not be seen to have lasted a day.
    const stability = async () =>
      (await site.db.wordCard.findFirst({ where: { playerId: player.playerId } })).stability;
    const before = await stability();
    await wordbook.rate.mutate({ ...crane, ...zone, rating: "good", reps: 1 });
    expect(await stability()).toBeGreaterThan(2 * before);
    site.clock.set(start);
  },
);

test("a guest's book follows them into an account, and is nobody else's", async () => {
  const [guest, stranger] = [await site.guest(), await site.guest()];
  await guest.api.wordbook.star.mutate({ list, word: "slate" });
  await play(guest, list, MISSES);
  const account = { name: "Aki", email: "aki@example.com", password: randomUUID() };
  await guest.post("/api/auth/sign-up/email", account);
  const laptop = site.visitor();
  await laptop.post("/api/auth/sign-in/email", account);
  await stranger.api.wordbook.remove.mutate({ language: "en", word: "slate" });
  expect((await book(laptop)).map(({ word }) => word)).toEqual(["crane", "slate"]);
});

test("a full book refuses a star, and keeps a loss until there is room", async () => {
  const player = await site.guest();
  const card = { playerId: player.playerId, language: "en", listId: list, due: site.clock.now() };
  await site.db.wordCard.createMany({
    data: Array.from({ length: MAX_CARDS }, (_, i) => ({ ...card, word: `w${i}` })),
  });
  await play(player, list, MISSES);
  expect(await refusalOf(player.api.wordbook.star.mutate({ list, word: "slate" }))).toMatchObject({
    reason: "book-full",
  });
  expect(await book(player)).toHaveLength(MAX_CARDS);
  await player.api.wordbook.remove.mutate({ language: "en", word: "w0" });
  expect((await book(player)).map(({ word }) => word)).toContain("crane");
});
