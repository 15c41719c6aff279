import { addDays } from "@itsumoji/core/calendar";
import { beforeEach, describe, expect, test } from "vitest";
import { onPostgres, refusalOf, testSite } from "../../../testing";
import { listOf, play, publishWords } from "../../../testing/lists";
import { packVersion } from "../versions/pack";
import { blockWord, unblockWord } from "./blocks";
import { pinPuzzle, recordLook, redrawPuzzle, swapPuzzles } from "./curation";
import { publishVersion } from "./publish";
import { ensureSchedule } from "./puzzles";

// The 15th has begun everywhere but the Americas, and the 16th nowhere.
const NOW = "2030-01-15T03:00:00Z";
const site = await testSite({ now: NOW });
beforeEach(() => site.clock.set(NOW));

const words = (count) => [..."abcdefghijklmnopqrstuvwxyz"].slice(0, count).map((c) => `${c}qqq`);
const puzzles = (listId) => site.db.puzzle.findMany({ where: { listId }, orderBy: { day: "asc" } });
const answerOn = async (listId, day) => (await puzzles(listId)).find((it) => it.day === day).answer;
const change = (service, input) =>
  site.db.$transaction((tx) => service(tx, site.clock.now(), input));

describe("the schedule", () => {
  test("runs 14 days ahead, and repeats no word until the list is used up", async () => {
    const listId = await listOf(site.platform, { answers: words(20) });
    expect((await puzzles(listId)).at(-1)).toMatchObject({ day: "2030-01-29", number: 16 });

    site.clock.advance({ days: 44 });
    const servers = [site, onPostgres ? await site.another() : site];
    await Promise.all(servers.map(({ platform }) => ensureSchedule(platform, listId)));
    const drawn = (await puzzles(listId)).map((puzzle) => puzzle.answer);
    const rounds = [drawn.slice(0, 20), drawn.slice(20, 40), drawn.slice(40)];
    for (const round of rounds) expect(round.toSorted()).toEqual(words(20));
    expect(rounds[1]).not.toEqual(rounds[0]);
    expect(drawn.filter((word, i) => word === drawn[i + 1])).toEqual([]);
  });

  test("is kept ahead by a job", async () => {
    site.clock.advance({ days: 100 });
    await site.runJobs();
    expect((await puzzles("ja")).at(-1).day).toBe(addDays("2030-01-29", 100));
  });
});

describe("publishing", () => {
  test("that removes words leaves frozen puzzles, games and stats as they were", async () => {
    const listId = await listOf(site.platform, { answers: words(20) });
    const before = await puzzles(listId);
    const player = site.visitor();
    await play(player, listId, ["word"]);
    const removed = [before[1].answer, before[5].answer];

    const answers = words(26).filter((word) => !removed.includes(word));
    await publishWords(site.platform, listId, { answers, maxGuesses: 2 });
    const after = await puzzles(listId);
    expect(after.slice(0, 2)).toEqual(before.slice(0, 2));
    expect(after.slice(2).every((puzzle) => puzzle.version === 2)).toBe(true);
    expect(after.filter((it, i) => it.answer !== before[i].answer)).toEqual([after[5]]);
    expect(new Set(after.map((puzzle) => puzzle.answer)).size).toBe(after.length);

    const won = await play(player, listId, ["ward", before[1].answer]);
    expect(won).toMatchObject({ status: "won", maxGuesses: 6, list: { version: 1 } });
    expect((await player.api.stats.get.query({ list: listId })).distribution).toMatchObject({
      3: 1,
    });
  });

  test("that grows a short list puts its new words in place of coming repeats", async () => {
    const listId = await listOf(site.platform, { answers: words(3) });
    await publishWords(site.platform, listId, { answers: words(26) });
    expect(new Set((await puzzles(listId)).map((puzzle) => puzzle.answer)).size).toBe(16);
  });

  test("fails if someone else published meanwhile", async () => {
    const id = await listOf(site.platform, { answers: words(3) });
    const packed = packVersion(
      { id, version: 2, language: "en", length: 4, maxGuesses: 6 },
      [{ word: "word", role: "answer", spellings: [], meanings: [] }],
      { withDictionary: false },
    );
    const publish = () => change(publishVersion, { packed, note: "", authorId: null });
    const results = await Promise.allSettled([publish(), publish()]);
    expect(results.flatMap((result) => result.reason?.reason ?? [])).toEqual([
      "published-meanwhile",
    ]);
  });
});

describe("a block", () => {
  test("voids a begun date, keeps its wins, and costs nobody a streak", async () => {
    const listId = await listOf(site.platform, { answers: words(20), maxGuesses: 2 });
    const [winner, loser, midway] = [site.visitor(), site.visitor(), site.visitor()];
    const everyone = [winner, loser, midway];
    for (const player of everyone)
      await play(player, listId, [await answerOn(listId, "2030-01-15")]);
    site.clock.advance({ days: 1 });
    const word = await answerOn(listId, "2030-01-16");
    await play(winner, listId, [word]);
    await play(loser, listId, ["word", "ward"]);
    await play(midway, listId, ["word"]);

    expect(await change(blockWord, { listId, word })).toEqual({ voided: ["2030-01-16"] });
    for (const player of [loser, midway, site.visitor()]) {
      const board = await play(player, listId, []);
      expect(board.status).toBe("void");
      expect(board).not.toHaveProperty("answer");
    }
    expect(await refusalOf(play(midway, listId, [word]))).toMatchObject({ reason: "game-over" });
    expect(await winner.api.lists.get.query({ list: listId })).toMatchObject({ blocked: [word] });

    site.clock.advance({ days: 1 });
    const stats = [];
    for (const player of everyone) {
      await play(player, listId, [await answerOn(listId, "2030-01-17")]);
      stats.push(await player.api.stats.get.query({ list: listId }));
    }
    expect(stats).toMatchObject([3, 2, 2].map((n) => ({ currentStreak: n, played: n })));
    expect(await play(site.visitor(), listId, [], { day: "2030-01-16" })).toMatchObject({
      kind: "archive",
      status: "void",
    });
  });

  test("takes a word out of every coming date and later version", async () => {
    const listId = await listOf(site.platform, { answers: words(3) });
    await change(pinPuzzle, { listId, day: "2030-02-20", word: "aqqq" });
    await change(blockWord, { listId, word: "aqqq" });
    await publishWords(site.platform, listId, { answers: words(4) });
    site.clock.advance({ days: 40 });
    await ensureSchedule(site.platform, listId);
    const served = (await puzzles(listId)).filter((puzzle) => !puzzle.void);
    expect(served.map((puzzle) => puzzle.answer)).not.toContain("aqqq");
    expect(served.length).toBeGreaterThan(50);
  });

  test("of the only answer leaves dates void until it is lifted", async () => {
    const listId = await listOf(site.platform, { answers: ["word"] });
    const voids = async () => (await puzzles(listId)).filter((puzzle) => puzzle.void).length;
    await change(blockWord, { listId, word: "word" });
    expect(await voids()).toBe(16);
    await change(unblockWord, { listId, word: "word" });
    expect(await voids()).toBe(2);
  });
});

describe("a curator", () => {
  test("pins, swaps and redraws coming dates, with no word twice", async () => {
    const listId = await listOf(site.platform, { answers: words(20) });
    const [day, otherDay] = ["2030-01-16", "2030-01-20"];
    const word = await answerOn(listId, otherDay);
    await change(pinPuzzle, { listId, day, word });
    expect(await answerOn(listId, day)).toBe(word);
    await change(swapPuzzles, { listId, day, otherDay });
    expect((await puzzles(listId)).filter((it) => it.pinned)).toMatchObject([
      { day: otherDay, number: 7, answer: word },
    ]);
    await change(redrawPuzzle, { listId, day: otherDay });
    expect(await answerOn(listId, otherDay)).not.toBe(word);
    expect(new Set((await puzzles(listId)).map((puzzle) => puzzle.answer)).size).toBe(16);
  });

  test("cannot change a date that has begun anywhere, or pin a word that is no answer", async () => {
    const listId = await listOf(site.platform, { answers: words(3) });
    const input = { listId, day: "2030-01-16", otherDay: "2030-01-20", word: "aqqq" };
    await expect(change(pinPuzzle, { ...input, word: "word" })).rejects.toThrow("not-an-answer");
    site.clock.set("2030-01-15T10:00:00Z");
    for (const service of [pinPuzzle, swapPuzzles, redrawPuzzle]) {
      await expect(change(service, input)).rejects.toThrow("frozen");
    }
  });

  test("is not ranked on a word they have seen, wherever a swap takes it", async () => {
    const listId = await listOf(site.platform, { answers: words(20) });
    const curator = await site.guest();
    const { playerId } = curator;
    await recordLook(site.db, { playerId, listId, day: "2030-01-16" });
    await recordLook(site.db, { playerId, listId, day: "2030-01-18" });
    await change(swapPuzzles, { listId, day: "2030-01-16", otherDay: "2030-01-17" });
    await change(redrawPuzzle, { listId, day: "2030-01-18" });
    const spoiled = [];
    for (let i = 0; i < 3; i++) {
      site.clock.advance({ days: 1 });
      const { id } = await play(curator, listId, []);
      spoiled.push((await site.db.game.findUnique({ where: { id } })).spoiled);
    }
    expect(spoiled).toEqual([false, true, false]);
  });
});

describe("a list", () => {
  test("is served as a file that never changes, with or without compression", async () => {
    const id = await listOf(site.platform, { answers: ["word"], guesses: ["qqqq"] });
    const get = (path, encoding = "gzip") =>
      site.visitor().fetch(path, { headers: { "accept-encoding": encoding } });
    const [packed, plain] = [
      await get(`/lists/${id}/1.json`),
      await get(`/lists/${id}/1.json`, "identity"),
    ];
    expect(packed.headers.get("cache-control")).toBe("public, no-cache");
    const holding = { headers: { "if-none-match": packed.headers.get("etag") } };
    expect((await site.visitor().fetch(`/lists/${id}/1.json`, holding)).status).toBe(304);
    expect((await site.visitor().fetch("/lists/en/1.json", holding)).status).toBe(200);
    expect([packed, plain].map((it) => it.headers.get("content-encoding"))).toEqual(["gzip", null]);
    const file = await packed.json();
    expect(file).toEqual(await plain.json());
    expect(file.guesses).toEqual(expect.arrayContaining(["qqqq", "word", "ward"]));
    expect(file.answers).toMatchObject([{ word: "word", spellings: [], meanings: ["about word"] }]);
    for (const path of [`${id}/2.json`, `${id}/x`, "nothing/1.json", "%00/1.json"]) {
      expect((await get(`/lists/${path}`)).status).toBe(404);
    }
  });

  test("that is private opens to its owner and its group alone", async () => {
    const [owner, member, stranger] = [await site.guest(), await site.guest(), await site.guest()];
    const ownerId = owner.playerId;
    const list = await listOf(site.platform, { answers: ["word"], visibility: "private", ownerId });
    await site.db.group.create({
      data: {
        name: "Class",
        ownerId,
        listId: list,
        timeZone: "UTC",
        inviteCode: list,
        members: { create: { playerId: member.playerId, nickname: "Ren", nameKey: "ren" } },
      },
    });
    for (const player of [owner, member]) {
      const response = await player.fetch(`/lists/${list}/1.json`);
      expect([response.status, response.headers.get("cache-control")]).toEqual([200, "no-store"]);
      expect(await play(player, list, ["word"])).toMatchObject({ status: "won" });
    }
    expect((await stranger.fetch(`/lists/${list}/1.json`)).status).toBe(404);
    for (const call of [
      () => play(stranger, list, []),
      () => stranger.api.lists.get.query({ list }),
      () => stranger.api.stats.get.query({ list }),
    ]) {
      expect(await refusalOf(call())).toMatchObject({ reason: "no-such-list" });
    }
    const offered = await owner.api.lists.all.query();
    expect(offered.map(({ id }) => id)).toEqual([
      "ja",
      "en",
      "ja-3",
      "ja-4",
      "ja-starter",
      "ja-basic",
      "en-starter",
    ]);
  });

  test("that is retired starts no game, but lets one end and keeps its stats", async () => {
    const list = await listOf(site.platform, { answers: ["word"], visibility: "public" });
    const player = site.visitor();
    await play(player, list, ["ward"]);
    await site.db.list.update({ where: { id: list }, data: { retiredAt: site.clock.now() } });
    expect(await refusalOf(play(site.visitor(), list, []))).toMatchObject({ code: "NOT_FOUND" });
    await play(player, list, ["word"]);
    expect(await player.api.stats.get.query({ list })).toMatchObject({ won: 1 });
    expect((await player.api.stats.lists.query()).map(({ id }) => id)).toContain(list);
    expect((await player.api.lists.all.query()).map(({ id }) => id)).not.toContain(list);
  });
});
