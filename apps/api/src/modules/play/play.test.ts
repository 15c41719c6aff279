import { randomUUID } from "node:crypto";
import { beforeEach, describe, expect, test } from "vitest";
import { onPostgres, refusalOf, testSite } from "../../testing";
import { listOf, play } from "../../testing/lists";
import { markAssisted, startChallengeGame } from ".";

const NOW = "2030-01-15T03:00:00Z";
const site = await testSite({ now: "2030-01-01T03:00:00Z" });
const list = await listOf(site.platform, { answers: ["cynic"], maxGuesses: 3 });
const kana = await listOf(site.platform, { answers: ["しゅくだい"], language: "ja" });
const timeZone = "Asia/Tokyo";

beforeEach(() => site.clock.set(NOW));

describe("a daily", () => {
  test("begins with a guest cookie, resumes after a restart, and ends with its word", async () => {
    const player = site.visitor();
    const first = await player.api.game.start.mutate({ list, timeZone });
    expect(player.cookies.size).toBe(1);
    expect(first).toMatchObject({ kind: "daily", day: "2030-01-15", number: 16, length: 5 });
    expect(first).toMatchObject({ maxGuesses: 3, hard: false, hints: false, rows: [] });
    expect(first.next).toEqual({ at: "2030-01-15T15:00:00.000Z", now: "2030-01-15T03:00:00.000Z" });

    await play(player, list, ["CECUM"]);
    await site.restart();
    const won = await play(player, list, ["cynic"]);
    expect(won).toMatchObject({
      id: first.id,
      status: "won",
      answer: { meanings: ["about cynic"] },
    });
    expect(won.rows[0]).toEqual({
      word: "cecum",
      marks: ["correct", "absent", "present", "absent", "absent"],
    });
  });

  test("takes the one word that ambiguous romaji can be, and offers several", async () => {
    const answers = ["こんにゃく", "こおりみず", "こーりみず"];
    for (const anyLetters of [false, true]) {
      const list = await listOf(site.platform, { answers, language: "ja", anyLetters });
      const { api } = site.visitor();
      const { id: gameId } = await api.game.start.mutate({ list, timeZone });
      const send = (word) => api.game.guess.mutate({ gameId, turn: 1, word });
      expect(await refusalOf(send("kōrimizu"))).toMatchObject({
        reason: "ambiguous-word",
        detail: { choices: ["こおりみず", "こーりみず"] },
      });
      const board = await send("konnyaku");
      expect(board.rows).toMatchObject([{ word: "こんにゃく" }]);
      expect(await send("konnyaku")).toEqual(board);
    }
  });

  test("is lost at the limit, and takes no further guess", async () => {
    const player = site.visitor();
    const lost = await play(player, list, ["crane", "crane", "slate"]);
    expect(lost).toMatchObject({ status: "lost", answer: { word: "cynic" } });
    expect(await refusalOf(play(player, list, ["cynic"]))).toMatchObject({ reason: "game-over" });
  });

  test.each(["ja", "en"])("of %s tells nothing of its word until it is over", async (builtIn) => {
    const player = site.visitor();
    const { id, day } = await player.api.game.start.mutate({ list: builtIn, timeZone });
    const { answer } = await site.db.game.findUniqueOrThrow({ where: { id } });
    const file = await (await player.fetch(`/lists/${builtIn}/1.json`)).json();
    const board = await play(player, builtIn, [file.guesses.find((word) => word !== answer)]);
    const seen = [
      board,
      await player.api.game.get.query({ gameId: id }),
      await player.api.stats.history.query({ list: builtIn, kind: "daily" }),
      await player.api.stats.month.query({ list: builtIn, month: day.slice(0, 7) }),
      await player.api.lists.get.query({ list: builtIn }),
    ];
    // Compared as whole values, since an English answer may also be the name of a field.
    const values = [];
    JSON.stringify(seen, (_, value) => values.push(value) && value);
    expect(values).not.toContain(answer);
    expect(board).not.toHaveProperty("answer");
    const answers = file.answers.map((info) => info.word);
    expect(answers).toEqual(answers.toSorted());
  });

  test("reads romaji, and gives kana hints unless Classic is chosen before the first guess", async () => {
    const hinted = await play(site.visitor(), kana, ["arigatou"]);
    expect(hinted.rows[0]).toMatchObject({
      word: "ありがとう",
      hints: [null, null, "row", "row", "row"],
    });

    const player = site.visitor();
    await play(player, kana, []);
    await player.api.game.start.mutate({ list: kana, timeZone, hints: false, hard: true });
    expect((await play(player, kana, ["アリガトウ"])).rows[0]).not.toHaveProperty("hints");
    const fixed = await player.api.game.start.mutate({
      list: kana,
      timeZone,
      hints: true,
      hard: false,
    });
    expect(fixed).toMatchObject({ hints: false, hard: true });
  });

  test("started by many requests at once is one game", async () => {
    const player = await site.guest();
    const boards = await Promise.all([1, 2, 3, 4, 5].map(() => play(player, list, [])));
    expect(new Set(boards.map((board) => board.id)).size).toBe(1);
  });

  test("belongs to its player alone", async () => {
    const { id: gameId } = await play(site.visitor(), list, []);
    const other = await site.guest();
    const forged = site.visitor(new Map([["itsumoji.guest", `${other.playerId}.x`]]));
    const own = await play(other, list, []);
    for (const call of [
      () => other.api.game.get.query({ gameId }),
      () => other.api.game.guess.mutate({ gameId, turn: 1, word: "crane" }),
      () => forged.api.game.get.query({ gameId: own.id }),
    ]) {
      expect(await refusalOf(call())).toMatchObject({ code: "NOT_FOUND" });
    }
  });

  test("is marked as assisted only by help taken before its end", async () => {
    const [plain, helped] = [await site.guest(), await site.guest()];
    await markAssisted(site.platform, plain.playerId, (await play(plain, list, ["cynic"])).id);
    await markAssisted(site.platform, helped.playerId, (await play(helped, list, [])).id);
    expect(await play(plain, list, [])).toMatchObject({ assisted: false });
    expect(await play(helped, list, ["cynic"])).toMatchObject({ assisted: true });
  });
});

describe("a guess", () => {
  test.each([
    ["zzzzz", { reason: "unknown-word", word: "zzzzz" }],
    ["cat", { reason: "wrong-length", length: 5 }],
    ["cr4ne", { reason: "bad-letter", letter: "4" }],
    ["candy", { reason: "hard-count", letter: "c", count: 2 }],
  ])("of %s is refused with its cause, and costs no turn", async (word, detail) => {
    const player = site.visitor();
    await play(player, list, ["cecum"], { hard: true });
    const refusal = await refusalOf(play(player, list, [word]));
    expect(refusal).toEqual({ code: "BAD_REQUEST", reason: detail.reason, detail });
    expect((await play(player, list, [])).rows).toHaveLength(1);
  });

  test("brings its rules if it is the first, as they may have changed offline", async () => {
    const player = site.visitor();
    const { id: gameId } = await play(player, list, []);
    const send = (turn, hard) =>
      player.api.game.guess.mutate({ gameId, turn, word: "crane", hard });
    expect([await send(1, true), await send(2, false)]).toMatchObject([
      { hard: true },
      { hard: true },
    ]);
  });

  test("sent again changes nothing, even after the game has ended", async () => {
    const player = site.visitor();
    const { id: gameId } = await play(player, list, []);
    const send = (turn, word) => player.api.game.guess.mutate({ gameId, turn, word });
    const boards = await Promise.all([send(1, "crane"), send(1, "crane"), send(1, "CRANE")]);
    expect(boards.map((board) => board.rows.length)).toEqual([1, 1, 1]);
    expect(await send(2, "cynic")).toEqual(await send(2, "cynic"));
  });

  test("from two tabs in one turn counts once, and one ahead of its turn not at all", async () => {
    const player = site.visitor();
    const { id: gameId } = await play(player, list, []);
    const send = (turn, word) => player.api.game.guess.mutate({ gameId, turn, word });
    const results = await Promise.allSettled([send(1, "crane"), send(1, "slate")]);
    const refused = results.filter((result) => result.status === "rejected");
    expect(refused.map(({ reason }) => reason.data)).toMatchObject([
      { code: "CONFLICT", reason: "turn-taken" },
    ]);
    expect(await refusalOf(send(3, "crane"))).toMatchObject({ code: "CONFLICT" });
    expect((await player.api.game.get.query({ gameId })).rows).toHaveLength(1);
  });

  test("signals the player's other devices, on any process", async () => {
    const player = await site.guest();
    const elsewhere = onPostgres ? await site.another() : site;
    const stream = await elsewhere.visitor(player.cookies).fetch("/api/live");
    const events = stream.body.pipeThrough(new TextDecoderStream()).getReader();
    await play(player, list, ["crane"]);
    let text = "";
    while (!text.includes("event:")) text += (await events.read()).value;
    expect(text).toContain("event: refetch\ndata: games\n\n");
    await events.cancel();
    expect((await site.visitor().fetch("/api/live")).status).toBe(204);
  });
});

describe("the calendar", () => {
  test("gives New York the next puzzle just after its clocks change", async () => {
    const [player, how] = [site.visitor(), { timeZone: "America/New_York" }];
    site.clock.set("2030-03-10T12:00:00-04:00");
    const before = await play(player, list, [], how);
    site.clock.set("2030-03-11T00:30:00-04:00");
    const after = await play(player, list, [], how);
    expect(after).toMatchObject({ day: "2030-03-11", number: before.number + 1 });
  });

  test("counts a game begun at 23:59 for that date, then offers the new one", async () => {
    const player = site.visitor();
    site.clock.set("2030-01-15T23:59:00+09:00");
    const { id } = await play(player, list, ["crane"]);
    site.clock.advance({ minutes: 3 });
    expect(await play(player, list, [])).toMatchObject({
      day: "2030-01-16",
      unfinishedDay: "2030-01-15",
    });
    const won = await play(player, list, ["cynic"], { day: "2030-01-15" });
    expect(won).toMatchObject({ id, kind: "daily", status: "won" });
    expect(await play(player, list, [])).toMatchObject({ rows: [], unfinishedDay: null });
    await play(player, list, ["cynic"]);
    expect(await player.api.stats.get.query({ list })).toMatchObject({ currentStreak: 2 });
  });

  test("has no puzzle for a date ahead or before the first", async () => {
    const start = (day) => refusalOf(play(site.visitor(), list, [], { day }));
    expect(await start("2030-01-18")).toMatchObject({ reason: "future-day" });
    expect(await start("2029-12-30")).toMatchObject({ reason: "no-such-puzzle" });
    expect(await start("2030-02-30")).toMatchObject({ reason: "invalid-input" });
  });

  test("makes a past date an archive game, also where its daily was only looked at", async () => {
    const player = site.visitor();
    await play(player, list, []);
    site.clock.advance({ days: 5 });
    for (const day of ["2030-01-10", "2030-01-15"]) {
      const won = await play(player, list, ["cynic"], { day });
      expect(won).toMatchObject({ kind: "archive", day });
      expect(await play(player, list, [], { day })).toMatchObject({ id: won.id });
    }
    expect(await player.api.stats.get.query({ list })).toMatchObject({ played: 0 });
  });

  test("offers no untouched daily on the next date, though a guess that waited still reaches it", async () => {
    const [looker, waiter] = [site.visitor(), site.visitor()];
    const [looked, waiting] = [await play(looker, list, []), await play(waiter, list, [])];
    site.clock.advance({ days: 1 });
    const how = { day: "2030-01-15" };
    const win = ({ api }, { id }) => api.game.guess.mutate({ gameId: id, turn: 1, word: "cynic" });
    const streak = async ({ api }) => (await api.stats.get.query({ list })).currentStreak;

    expect(await play(looker, list, ["cynic"], how)).toMatchObject({ kind: "archive" });
    expect(await streak(looker)).toBe(0);
    // Nor does the answer, learnt there, mend the streak through the board left open.
    await win(looker, looked);
    expect(await streak(looker)).toBe(0);

    expect(await win(waiter, waiting)).toMatchObject({ kind: "daily", today: "2030-01-16" });
    expect(await streak(waiter)).toBe(1);
  });

  test("gives a traveller west today's daily, though they had looked at it in the archive", async () => {
    const player = site.visitor();
    expect(await play(player, list, [], { day: "2030-01-14" })).toMatchObject({ kind: "archive" });
    const won = await play(player, list, ["cynic"], { timeZone: "America/New_York" });
    expect(won).toMatchObject({ kind: "daily", day: "2030-01-14" });
    expect(await player.api.stats.get.query({ list })).toMatchObject({ currentStreak: 1 });
  });

  test("adopts a new zone once in 24 hours, and says when its date is not the device's", async () => {
    const player = site.visitor();
    const open = (timeZone) => player.api.game.start.mutate({ list: kana, timeZone });
    await play(player, list, [], { timeZone });
    expect(await open("America/New_York")).toMatchObject({ day: "2030-01-14", heldZone: null });
    expect(await open("Australia/Perth")).toMatchObject({
      day: "2030-01-14",
      heldZone: "America/New_York",
    });
    site.clock.advance({ hours: 24 });
    expect(await open("Australia/Perth")).toMatchObject({ day: "2030-01-16", heldZone: null });
  });

  test.each([
    ["the phone's next date is offered", timeZone, ["cynic"], 3],
    ["a date that is withheld breaks nothing", "Asia/Seoul", [], 2],
  ])("after one look from Los Angeles, %s", async (_, morningZone, morning, streak) => {
    const player = site.visitor();
    await play(player, list, ["cynic"], { timeZone });
    site.clock.set("2030-01-15T20:00+09:00");
    await play(player, list, [], { timeZone: "America/Los_Angeles" });
    site.clock.set("2030-01-16T08:00+09:00");
    await play(player, list, morning, { timeZone: morningZone });
    site.clock.set("2030-01-17T20:00+09:00");
    await play(player, list, ["cynic"], { timeZone });
    expect(await player.api.stats.get.query({ list })).toMatchObject({ currentStreak: streak });
  });

  test("keeps a date in reach that was begun further east", async () => {
    const player = site.visitor();
    const { id, day } = await play(player, list, ["crane"], { timeZone });
    const open = (input) => player.api.game.start.mutate({ list, ...input });
    const west = { timeZone: "America/Los_Angeles" };
    expect(await open(west)).toMatchObject({ day: "2030-01-14", unfinishedDay: day });
    expect(await open({ ...west, day })).toMatchObject({ id, kind: "daily" });
    expect(await open({ timeZone: "Australia/Perth" })).toMatchObject({ id, heldZone: null });
  });
});

describe("a practice game", () => {
  const game = (changes = {}) => ({
    id: randomUUID(),
    list,
    version: 1,
    answer: "cynic",
    guesses: ["crane", "cynic"],
    hard: false,
    hints: false,
    finishedAt: NOW,
    ...changes,
  });

  test("is replayed, stored once and can be reopened", async () => {
    const [player, upload] = [await site.guest(), game({ finishedAt: "2099-01-01T00:00:00Z" })];
    const board = await player.api.game.uploadPractice.mutate(upload);
    expect(board).toMatchObject({ id: upload.id, kind: "practice", status: "won", day: null });
    expect(await player.api.game.uploadPractice.mutate({ ...upload, guesses: ["cynic"] })).toEqual(
      board,
    );
    expect(await player.api.game.get.query({ gameId: upload.id })).toEqual(board);
    const { games } = await player.api.stats.history.query({ list, kind: "practice" });
    expect(games).toMatchObject([{ playedAt: new Date(NOW).toISOString() }]);
    const taken = await refusalOf(site.visitor().api.game.uploadPractice.mutate(upload));
    expect(taken.code).toBe("NOT_FOUND");
  });

  test.each([
    [{ guesses: ["crane"] }, "unfinished"],
    [{ guesses: ["cynic", "crane"] }, "game-over"],
    [{ guesses: ["zzzzz", "cynic"] }, "unknown-word"],
    [{ guesses: ["cecum", "candy", "cynic"], hard: true }, "hard-count"],
    [{ answer: "zzzzz" }, "unknown-answer"],
    [{ version: 9 }, "no-such-version"],
  ])("that could not have been played is refused (%j)", async (changes, reason) => {
    const call = site.visitor().api.game.uploadPractice.mutate(game(changes));
    expect(await refusalOf(call)).toMatchObject({ reason });
  });
});

test("a challenge is one game for each player, with its maker's word", async () => {
  const [maker, player] = [await site.guest(), await site.guest()];
  const challenge = await site.db.challenge.create({
    data: { id: randomUUID(), makerId: maker.playerId, listId: list, version: 1, answer: "crane" },
  });
  const start = () => startChallengeGame(site.platform, player.playerId, challenge);
  const { id } = await start();
  await player.api.game.guess.mutate({ gameId: id, turn: 1, word: "crane" });
  expect(await start()).toMatchObject({ id, kind: "challenge", status: "won", number: null });
});

test("settings are merged key by key", async () => {
  const player = site.visitor();
  expect(await player.api.player.settings.query()).toEqual({});
  await player.api.player.saveSettings.mutate({ theme: "dark", hard: true });
  await player.api.player.saveSettings.mutate({ hard: false, locale: "ja" });
  expect(await player.api.player.settings.query()).toEqual({
    theme: "dark",
    hard: false,
    locale: "ja",
  });
});
