import { randomBytes, randomUUID } from "node:crypto";
import { beforeEach, expect, test } from "vitest";
import { refusalOf, testSite } from "../../testing";
import { groupOf } from "../../testing/groups";
import { listOf, play } from "../../testing/lists";
import { base64 } from "../../testing/studio";
import { readHoldings } from "./holdings";

const site = await testSite({ env: { STORAGE_PER_PLAYER_MB: "1", STORAGE_PER_ADDRESS_MB: "2" } });
const storedBytes = (id) => site.platform.holdings.bytesOf(site.platform.database.connections, id);
const list = await listOf(site.platform, { answers: ["crane", "slate"] });
const RECORD = { gamesPlayed: 1, gamesWon: 1, currentStreak: 1, maxStreak: 1, guesses: { 1: 1 } };
const timeZone = "Asia/Tokyo";

beforeEach(async () => {
  await site.db.rateLimit.deleteMany();
  await site.db.addressUsage.deleteMany();
});

const practice = () => ({
  id: randomUUID(),
  list,
  version: 1,
  answer: "crane",
  guesses: ["crane"],
  hard: false,
  hints: false,
  finishedAt: site.clock.now().toISOString(),
});

/** Gives a player practice games until they hold this many kilobytes. */
async function fill({ playerId }, kilobytes) {
  const length = kilobytes - Math.ceil((await storedBytes(playerId)) / 1000);
  const game = { playerId, kind: "practice", listId: list, version: 1, answer: "crane" };
  await site.db.game.createMany({
    data: Array.from({ length }, () => ({ ...game, hard: false, hints: false })),
  });
  await site.restart();
}

test("a full player can add nothing but today's puzzle, keeps all, and finishes what is begun", async () => {
  const [player, friend] = [await site.guest(), await site.guest()];
  const { api } = player;
  const own = await groupOf(site, player, list);
  const other = await groupOf(site, friend, list);
  const round = { groupId: own.groupId, mode: "assigned", prompt: "none" };
  await api.rounds.create.mutate(round);
  const joined = await groupOf(site, friend, list);
  await api.groups.join.mutate({ code: joined.code, nickname: "Aki" });
  const homework = await friend.api.rounds.create.mutate({ ...round, groupId: joined.groupId });
  const challenge = () => friend.api.challenges.create.mutate({ list, word: "crane" });
  const [begun, fresh] = [await challenge(), await challenge()];
  const board = await api.challenges.accept.mutate(begun);
  site.clock.advance({ days: 2 });
  await fill(player, 899);
  await api.game.uploadPractice.mutate(practice());

  const before = await storedBytes(player.playerId);
  const calls = {
    "game.uploadPractice": practice(),
    "game.start": { list, timeZone, day: "2030-01-16" },
    "challenges.create": { list, word: "crane" },
    "challenges.accept": fresh,
    "groups.create": { ...own.settings, nickname: "Aki" },
    "groups.join": { code: other.code, nickname: "Aki" },
    "rounds.create": round,
    "rounds.play": homework,
    "coach.help": { gameId: board.id, step: "suggestion" },
    "wordbook.star": { list, word: "crane" },
    "feedback.suggest": { list, word: "qqqqq" },
    "stats.importBaseline": { list, text: JSON.stringify(RECORD) },
  };
  for (const [path, input] of Object.entries(calls)) {
    const [subject, name] = path.split(".");
    expect(await refusalOf(api[subject][name].mutate(input)), path).toMatchObject({
      code: "TOO_MANY_REQUESTS",
      reason: "storage-full",
      detail: { megabytes: 0.9 },
    });
  }
  expect(await storedBytes(player.playerId)).toBe(before);
  expect((await api.challenges.accept.mutate(begun)).id).toBe(board.id);
  expect((await play(player, list, ["plump"])).rows).toHaveLength(1);
  await friend.api.game.uploadPractice.mutate(practice());
});

/** A class whose every import stores about 300 KB. */
async function teacherWithFile() {
  const teacher = await site.guest();
  const { groupId, settings } = await groupOf(site, teacher, list);
  const rows = Array.from({ length: 200 }, (_, n) => {
    const word = [...String(10_000 + n)].map((digit) => "abcdefghij"[digit]).join("");
    return `${word},a ${randomBytes(700).toString("base64")}`;
  });
  const file = base64(["word,meaning", ...rows].join("\n"));
  const input = { groupId, language: "en", length: 5, name: "Unit", file };
  const upload = () => teacher.api.groups.importList.mutate(input);
  return { ...teacher, upload, group: { groupId, ...settings } };
}

test("lists and their edits take half an allowance, and deleting one makes room at once", async () => {
  const { api, upload, group } = await teacherWithFile();
  const first = await upload();
  const full = { reason: "storage-full", detail: { megabytes: 0.5 } };
  expect(await refusalOf(upload())).toMatchObject(full);
  const edit = api.classWords.add.mutate({ list: first.list, text: "crane" });
  expect(await refusalOf(edit)).toMatchObject(full);
  await api.game.uploadPractice.mutate(practice());
  await api.groups.change.mutate(group);
  await api.groups.deleteList.mutate(first);
  expect(await upload()).toMatchObject({ words: 200 });
});

test("a new table is counted with no more work", async () => {
  const { connections } = site.platform.database;
  const player = await site.guest();
  const { id } = await play(player, list, ["plump"]);
  await connections.query(`CREATE TABLE "TrialNote" ("gameId" text REFERENCES "Game" ON DELETE CASCADE, text text);
    INSERT INTO "TrialNote" VALUES ('${id}', 'short'), ('${id}', '${randomBytes(3000).toString("base64")}')`);
  const holdings = await readHoldings(connections);
  expect(holdings.tables).toContain("TrialNote");
  expect(await holdings.bytesOf(connections, player.playerId)).toBe(1000 + 1000 + 4037);
});

test("new guests share their address's allowance, until 30 days pass or they sign in", async () => {
  for (let i = 0; i < 3; i++) await (await teacherWithFile()).upload();
  const [late, later] = [await teacherWithFile(), await teacherWithFile()];
  expect(await refusalOf(late.upload())).toMatchObject({
    reason: "guest-storage-full",
    detail: { megabytes: 1, retryAfter: 30 * 86_400 },
  });
  await late.api.game.uploadPractice.mutate(practice());
  await site.account({ browser: late });
  await late.upload();
  site.clock.advance({ days: 30 });
  await later.upload();
});
