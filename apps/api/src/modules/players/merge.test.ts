import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { onPostgres, testSite } from "../../testing";
import { listOf, play } from "../../testing/lists";
import { guess } from "../play/guess";
import { uploadPractice } from "../play/practice";
import { startGame as start } from "../play/start";
import { overview } from "../stats/figures";
import { mergeGuest } from "./merge";

const noon = (date) => new Date(Date.UTC(2030, 0, 14 + date, 3));
const site = await testSite({ now: noon(1) });
const startGame = (...args) => start(...args, (write) => write());
const { db, platform } = site;
const list = await listOf(platform, { answers: ["cynic"], maxGuesses: 3 });
beforeEach(() => site.clock.set(noon(1)));

const WIN = ["crane", "cynic"];
const RANKED = { kind: "daily", status: { not: "playing" }, spoiled: false };
const LOSE = ["crane", "slate", "crane"];

async function signIn(device, { email, password }) {
  expect((await device.post("/api/auth/sign-in/email", { email, password })).ok).toBe(true);
}

async function accountsPlayer() {
  const id = randomUUID();
  const user = { create: { id, name: "Aki", email: `${id}@example.org` } };
  return (await db.player.create({ data: { user } })).id;
}

test("a phone with days 1–3 and a laptop with days 3–4, merged twice, make a streak of 4", async () => {
  const [phone, laptop] = [site.visitor(), site.visitor()];
  for (const [date, device] of [
    [1, phone],
    [2, phone],
    [3, phone],
    [3, laptop],
    [4, laptop],
  ]) {
    site.clock.set(noon(date));
    await play(device, list, WIN);
  }
  const guestCookies = new Map(laptop.cookies);
  const account = await site.account({ browser: phone });
  await signIn(laptop, account);
  await signIn(site.visitor(new Map(guestCookies)), account);

  for (const device of [phone, laptop]) {
    expect(await device.api.stats.get.query({ list })).toMatchObject({
      played: 4,
      currentStreak: 4,
    });
  }
  const { games } = await phone.api.stats.history.query({ list, kind: "daily" });
  expect(games.map((game) => game.counts).sort()).toEqual([false, true, true, true, true]);
  // On a shared computer, the old guest cookie must not lead to the account.
  expect(await site.visitor(guestCookies).api.stats.get.query({ list })).toMatchObject({
    played: 0,
  });
});

test("a later win counts over a loss, but the earliest finish is the one that ranks", async () => {
  const [first, second] = [await site.guest(), await site.guest()];
  const lost = await play(first, list, LOSE);
  site.clock.advance({ minutes: 5 });
  const won = await play(second, list, ["cynic"]);
  const playerId = await accountsPlayer();
  for (const { playerId: guestId } of [second, first])
    await mergeGuest(platform, { guestId, playerId });
  expect(await db.game.findMany({ where: { playerId, counts: true } })).toMatchObject([
    { id: won.id },
  ]);
  expect(await db.game.findMany({ where: { playerId, ...RANKED } })).toMatchObject([
    { id: lost.id },
  ]);
});

test("a loss stands though its answer is typed into the spare, which says that it is one", async () => {
  const [account, guest] = [await site.account(), await site.guest()];
  const { id: gameId } = await play(account, list, ["crane"]);
  await play(guest, list, ["crane", "slate"]);
  await signIn(guest, account);
  expect(await account.api.game.get.query({ gameId })).toMatchObject({ counts: false });
  const lost = await play(account, list, ["crane"]);
  expect(lost).toMatchObject({ status: "lost", counts: true });

  const spare = await account.api.game.guess.mutate({ gameId, turn: 2, word: "cynic" });
  expect(spare).toMatchObject({ status: "won", counts: false });
  // A later merge judges the puzzle again.
  const third = await site.guest();
  await play(third, list, []);
  await signIn(third, account);
  expect(await play(account, list, [])).toMatchObject({ id: lost.id });
  expect(await account.api.stats.get.query({ list })).toMatchObject({ played: 1, won: 0 });
});

test("a spare that ends first counts once it is sent again, if the server failed just after storing it", async () => {
  const [account, guest] = [await site.account(), await site.guest()];
  await play(account, list, ["crane", "slate"]);
  const { id: gameId } = await play(guest, list, ["crane"]);
  await signIn(guest, account);
  const win = () => guest.api.game.guess.mutate({ gameId, turn: 2, word: "cynic" });

  await db.$executeRaw`ALTER TABLE "Game" ADD CONSTRAINT broken CHECK (NOT spoiled) NOT VALID`;
  await expect(win()).rejects.toThrow("internal-error");
  await db.$executeRaw`ALTER TABLE "Game" DROP CONSTRAINT broken`;

  expect(await win()).toMatchObject({ status: "won", counts: true });
  expect(await account.api.stats.get.query({ list })).toMatchObject({ played: 1, won: 1 });
});

test.runIf(onPostgres)("a start on either side waits for a merge that is under way", async () => {
  const guest = await site.guest();
  const playerId = await accountsPlayer();
  const other = await listOf(platform, { answers: ["cynic"] });
  const { id } = await play(guest, list, ["crane"]);
  await startGame(platform, playerId, { list: other, timeZone: "Asia/Tokyo" });
  const waiting = (count) =>
    vi.waitUntil(async () => {
      const sessions = await db.$queryRaw`
        SELECT pid FROM pg_stat_activity
        WHERE datname = current_database() AND wait_event_type = 'Lock'`;
      return sessions.length >= count;
    }, 20_000);
  const start = (who, list) =>
    startGame(platform, who, { list, timeZone: "Asia/Tokyo" }).catch((error) => error);

  // Holding the guest's game stops the merge after it has locked both players.
  const outcomes = await db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM "Game" WHERE id = ${id} FOR UPDATE`;
    const merge = mergeGuest(platform, { guestId: guest.playerId, playerId }).catch(String);
    await waiting(1);
    const starts = [start(playerId, list), start(guest.playerId, other)];
    await waiting(3);
    return [merge, ...starts];
  });
  expect(await Promise.all(outcomes)).toMatchObject([true, { id }, { reason: "no-player" }]);
});

test("merges of one guest at once move it once, and never move an account", async () => {
  const guest = await site.guest();
  await play(guest, list, WIN);
  const playerId = await accountsPlayer();
  const merge = () => mergeGuest(platform, { guestId: guest.playerId, playerId });
  expect((await Promise.all([merge(), merge(), merge()])).sort()).toEqual([false, false, true]);
  expect(await mergeGuest(platform, { guestId: playerId, playerId: await accountsPlayer() })).toBe(
    false,
  );
  expect(await db.game.count({ where: { playerId } })).toBe(1);
});

test("a new table's rows are moved with no more work, and the account's stays in a clash", async () => {
  const [guest, playerId] = [await site.guest(), await accountsPlayer()];
  const run = async (text) => (await platform.database.connections.query(text)).rows;
  onTestFinished(() => run(`DROP TABLE "TrialNote", "TrialMotto"`));
  const [owner, guestId] = [
    `"playerId" text REFERENCES "Player" ON DELETE CASCADE`,
    guest.playerId,
  ];
  await run(`
    CREATE TABLE "TrialNote" (${owner}, topic text, text text, PRIMARY KEY ("playerId", topic));
    CREATE TABLE "TrialMotto" (${owner} PRIMARY KEY, text text);
    INSERT INTO "TrialNote" VALUES ('${guestId}', 'a', 'lost'), ('${guestId}', 'b', 'brought'), ('${playerId}', 'a', 'own');
    INSERT INTO "TrialMotto" VALUES ('${guestId}', 'lost'), ('${playerId}', 'own')`);
  await mergeGuest(platform, { guestId, playerId });
  expect(
    await run(
      `SELECT "playerId", text FROM "TrialNote" UNION ALL TABLE "TrialMotto" ORDER BY text`,
    ),
  ).toEqual(["brought", "own", "own"].map((text) => ({ playerId, text })));
});

async function bring({ api }, played) {
  const record = { played, won: 0, currentStreak: 0, maxStreak: 0, distribution: {} };
  await api.stats.importBaseline.mutate({ list, text: JSON.stringify(record) });
}

test.each([
  ["account", 500],
  ["spare", 3],
])("the account's imported record stays until the player keeps the %s", async (keep, played) => {
  const account = await site.account();
  const record = () => account.api.stats.record.query({ list });
  await bring(account, 500);
  for (const [brought, spare] of [
    [500, undefined],
    [2, 2],
    [3, 3],
  ]) {
    const guest = await site.guest();
    site.clock.advance({ minutes: 1 });
    await bring(guest, brought);
    await signIn(guest, account);
    const { combined, spareBaseline } = await record();
    expect([combined.played, spareBaseline?.played]).toEqual([500, spare]);
  }
  for (const _ of ["once", "twice"]) await account.api.stats.chooseBaseline.mutate({ list, keep });
  expect(await record()).toMatchObject({ baseline: { played }, spareBaseline: null });
});

test("the account's settings win, and the guest's fill the gaps", async () => {
  const [account, guest] = [await site.account(), await site.guest()];
  await account.api.player.saveSettings.mutate({ theme: "dark" });
  await guest.api.player.saveSettings.mutate({ theme: "light", hard: true });
  await signIn(guest, account);
  expect(await guest.api.player.settings.query()).toEqual({ theme: "dark", hard: true });
});

test("a word in both books keeps the longer review history, and its star", async () => {
  const [playerId, { playerId: guestId }] = [await accountsPlayer(), await site.guest()];
  const card = { listId: list, language: "en", word: "cynic", due: noon(1) };
  await db.wordCard.createMany({
    data: [
      { ...card, playerId, starred: true, reps: 1 },
      { ...card, playerId: guestId, missed: true, reps: 4 },
    ],
  });
  await mergeGuest(platform, { guestId, playerId });
  expect(await db.wordCard.findMany({ where: { playerId } })).toMatchObject([
    { starred: true, missed: true, reps: 4 },
  ]);
});

const device = fc.nat(2);
const unfinished = [["slate"], []];
// Whether a win came before or after a loss of the same puzzle matters, so no date has both.
const winning = fc.record({
  device,
  date: fc.constantFrom(1, 3),
  guesses: fc.constantFrom(WIN, ["slate", "cynic"], ...unfinished),
});
const losing = fc.record({
  device,
  date: fc.constant(2),
  guesses: fc.constantFrom(LOSE, ...unfinished),
});
const dailies = fc.uniqueArray(fc.oneof(winning, winning, losing), {
  selector: (game) => `${game.device} ${game.date}`,
  minLength: 4,
});
const practices = fc.array(fc.constantFrom(WIN, LOSE), { maxLength: 2 });

/** Plays it all on three devices, in the order that `dice` choose, and gives the account's stats. */
async function statsAfter(games, uploads, dice) {
  const playerId = await accountsPlayer();
  const guests = await Promise.all([0, 1, 2].map(async () => (await site.guest()).playerId));
  const who = [...guests];
  const roll = (sides) => dice.next().value % sides;

  // Steps keep their order within a queue. Queues interleave freely.
  const queues = guests.map((guestId, i) => [
    async () => {
      await mergeGuest(platform, { guestId, playerId });
      who[i] = playerId;
    },
  ]);
  for (const words of uploads) {
    const [from, finishedAt] = [roll(3), noon(1).toISOString()];
    const upload = {
      id: randomUUID(),
      list,
      version: 1,
      answer: "cynic",
      guesses: words,
      finishedAt,
    };
    const rules = { hard: false, hints: false, assisted: false };
    queues.push([() => uploadPractice(platform, who[from], { ...upload, ...rules })]);
  }
  for (const game of games) {
    const time = noon(game.date).getTime() + game.device * 1000;
    site.clock.set(new Date(time));
    const { id: gameId } = await startGame(platform, who[game.device], {
      list,
      timeZone: "Asia/Tokyo",
    });
    queues.push(
      game.guesses.map((word, i) => () => {
        site.clock.set(new Date(time));
        return guess(platform, who[game.device], { gameId, turn: i + 1, word });
      }),
    );
  }

  const done = [];
  for (let open = queues; open.length > 0; open = open.filter((queue) => queue.length > 0)) {
    const step = open[roll(open.length)].shift();
    if (!step) continue;
    await step();
    done.push(step);
    if (roll(4) === 0) await done[roll(done.length)]();
  }
  site.clock.set(noon(3));
  expect(await db.game.count({ where: { playerId } })).toBe(games.length + uploads.length);
  const ranked = await db.game.findMany({
    where: { playerId, ...RANKED },
    orderBy: { day: "asc" },
  });
  return {
    daily: await overview(platform, playerId, { list, kind: "daily" }),
    practice: await overview(platform, playerId, { list, kind: "practice" }),
    ranked: ranked.map((game) => game.guesses),
  };
}

test("the stats are the same whatever the order and repetition of games, uploads and merges", async () => {
  const dice = fc.infiniteStream(fc.noBias(fc.nat()));
  await fc.assert(
    fc.asyncProperty(dailies, practices, dice, dice, async (games, uploads, one, other) => {
      const stats = await statsAfter(games, uploads, one);
      expect(await statsAfter(games, uploads, other)).toEqual(stats);

      const dates = (wanted) => new Set(games.filter(wanted).map((game) => game.date)).size;
      const won = (game) => game.guesses.includes("cynic");
      expect(stats.daily.won).toBe(dates(won));
      expect(stats.daily.played).toBe(dates((game) => won(game) || game.guesses.length === 3));
      expect(stats.ranked).toHaveLength(stats.daily.played);
      expect(stats.practice.played).toBe(uploads.length);
    }),
    { numRuns: Number(process.env.RUNS ?? 6), endOnFailure: true },
  );
});
