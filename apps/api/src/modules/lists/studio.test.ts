import { addDays } from "@itsumoji/core/calendar";
import { describe, expect, test, vi } from "vitest";
import { proceduresOf } from "../../platform/http/trpc-routes";
import { WorkPool } from "../../platform/pool";
import { appRouter } from "../../router";
import { refusalOf, testSite } from "../../testing";
import { listOf, play } from "../../testing/lists";
import { base64, curating } from "../../testing/studio";
import { grantAdmin } from "../studio/admins";

const site = await testSite();
const [aki, ben] = [await site.admin({ name: "Aki" }), await site.admin({ name: "Ben" })];
const { lists, draft, versions, schedule, queue, admins } = aki.api.admin;

const WORDS = "crane slate house mount pride flame ghost brick".split(" ");
const today = () => site.clock.now().toISOString().slice(0, 10);
const reasonOf = async (call) => (await refusalOf(call)).reason;
const puzzles = (listId) => site.db.puzzle.findMany({ where: { listId }, orderBy: { day: "asc" } });
const answerOn = async (list, day) => (await puzzles(list)).find((it) => it.day === day).answer;
const { draftOf, publish, publishedOf, entries } = curating(site, aki);
const words = async (list, query = {}) => (await entries(list, query)).map(({ word }) => word);

describe("access", () => {
  test("every admin procedure refuses visitors, guests and ordinary accounts", async () => {
    const all = proceduresOf(appRouter).filter(
      ({ path, access }) => path.startsWith("admin.") || access === "admin",
    );
    expect(all.length).toBeGreaterThan(30);
    const callers = [
      [site.visitor(), 401],
      [await site.guest(), 401],
      [await site.account(), 403],
    ];
    for (const { path, type } of all) {
      for (const [caller, status] of callers) {
        const url = `/api/trpc/${path}`;
        const response = await (type === "query" ? caller.fetch(url) : caller.post(url, {}));
        expect([path, response.status]).toEqual([path, status]);
      }
    }
  });

  test("a class's private list is out of the studio's reach", async () => {
    const list = await listOf(site.platform, { answers: WORDS, visibility: "private" });
    expect((await lists.all.query()).map(({ id }) => id)).not.toContain(list);
    expect(await reasonOf(draft.words.query({ list }))).toBe("no-such-list");
    expect(await reasonOf(schedule.reveal.mutate({ list, day: today() }))).toBe("no-such-list");
  });
});

describe("importing", () => {
  test("なまビール can be typed and won", async () => {
    const list = await draftOf("読み,意味\nなまビール,draft beer", { language: "ja" });
    await publish(list);
    expect(await play(await site.guest(), list, ["ありがとう", "namabi-ru"])).toMatchObject({
      status: "won",
      answer: { word: "なまびーる", spellings: ["なまビール"], meanings: ["draft beer"] },
    });
  });

  test("a preview counts what is added, merged and refused, and changes nothing", async () => {
    const list = await draftOf("crane,a bird\nhouse,a home");
    const file = base64(
      "word,meaning\ncrane,a hoist\nslate,a rock\nSLATE,a list\ncat,a pet\nhouse,a home",
    );
    expect(await aki.api.admin.import.preview.mutate({ list, file })).toMatchObject({
      changes: 2,
      added: { count: 1, rows: [{ line: 3, word: "slate", meanings: ["a rock", "a list"] }] },
      merged: {
        rows: [
          { line: 2, into: "list" },
          { line: 4, into: "file" },
          { line: 6, into: "same" },
        ],
      },
      refused: { groups: [{ reason: "wrong-length", rows: [{ line: 5, text: "cat" }] }] },
    });
    expect(await words(list)).toEqual(["crane", "house"]);
    const { revision } = await aki.api.admin.import.commit.mutate({ list, file });
    expect((await entries(list))[0].meanings).toEqual(["a bird", "a hoist"]);
    await draft.undo.mutate({ list, revision });
    expect((await entries(list)).map(({ meanings }) => meanings)).toEqual([["a bird"], ["a home"]]);
  });

  test("a file that breaks off is refused whole", async () => {
    const list = await draftOf("crane");
    const refusal = await refusalOf(
      aki.api.admin.import.commit.mutate({ list, file: base64('["slate",\n"hou') }),
    );
    expect(refusal).toEqual({ code: "BAD_REQUEST", reason: "bad-json", detail: { value: 2 } });
    expect(await words(list)).toEqual(["crane"]);
  });

  test.each(["csv", "xlsx"])("an export as %s makes the same list again", async (format) => {
    const list = await draftOf("word,meaning,role\ncrane,=1+1,answer\nslate,,guess\nhouse,,answer");
    const file = await (await aki.fetch(`/api/lists/${list}/words.${format}`)).arrayBuffer();
    expect(await entries(await draftOf(Buffer.from(file)))).toEqual(await entries(list));
  });
});

describe("editing", () => {
  test("a word typed in romaji or kanji gets its spelling and meaning, and is found by any of them", async () => {
    const list = await draftOf("ありがとう", { language: "ja" });
    await draft.add.mutate({ list, text: "shukudai" });
    await draft.add.mutate({ list, text: "勉強" });
    for (const search of ["シュク", "shukud", "宿題", "Homework"]) {
      expect(await words(list, { search })).toEqual(["しゅくだい"]);
    }
    expect(await words(list, { search: "study" })).toEqual(["べんきょう"]);
    expect(await reasonOf(draft.add.mutate({ list, text: "しゅくだい" }))).toBe("already-listed");
    expect(await reasonOf(draft.add.mutate({ list, text: "neko" }))).toBe("wrong-length");
  });

  test("two curators keep each other's changes, and the second to change one field is told", async () => {
    const list = await draftOf("crane,a bird");
    const [before] = await entries(list);
    const edit = (by, change) =>
      by.api.admin.draft.edit.mutate({ list, before, after: { ...before, ...change } });
    const [{ revision }] = await Promise.all([
      edit(aki, { meanings: ["a hoist"] }),
      edit(ben, { role: "guess" }),
    ]);
    expect(await reasonOf(edit(ben, { meanings: ["to stretch"] }))).toBe("changed-meanwhile");
    expect(await entries(list)).toMatchObject([{ role: "guess", meanings: ["a hoist"] }]);
    await draft.bulk.mutate({ list, action: "remove", words: ["crane"] });
    expect(await reasonOf(draft.undo.mutate({ list, revision }))).toBe("changed-meanwhile");
  });

  test("a bulk change by search covers only what the curator saw", async () => {
    const list = await publishedOf(WORDS);
    const { revision } = await draft.words.query({ list, search: "la" });
    const demote = () =>
      draft.bulk.mutate({ list, action: "guess", words: { search: "la", revision } });
    const done = await demote();
    expect(await words(list, { filter: "guess" })).toEqual(
      expect.arrayContaining(["flame", "slate"]),
    );
    expect(await reasonOf(demote())).toBe("changed-meanwhile");
    await draft.discard.mutate({ list, revision: done.revision });
    expect(await words(list, { filter: "changed" })).toEqual([]);
  });
});

describe("publishing", () => {
  test("warns of offensive and unknown answers and of trap families", async () => {
    const list = await draftOf(
      "bitch zzxqy light might night right sight crane".replaceAll(" ", "\n"),
    );
    expect(await versions.review.query({ list })).toMatchObject({
      diff: { added: { count: 8 } },
      offensive: { rows: ["bitch"] },
      unknown: { rows: ["zzxqy"] },
      traps: { rows: [{ pattern: "?ight", words: ["light", "might", "night", "right", "sight"] }] },
    });
  });

  test("gives the solver's game for every answer", async () => {
    const list = await draftOf(WORDS.join("\n"));
    const analyse = () => versions.analyse.mutate({ list });
    expect(await analyse()).toEqual({ state: "running", progress: 0 });
    await expect.poll(analyse, { interval: 200, timeout: 50_000 }).toMatchObject({ state: "done" });
    expect((await analyse()).games.map((game) => game.at(-1)).sort()).toEqual(WORDS.toSorted());
    await publish(list);
    expect((await analyse()).state).toBe("done");
    await draft.add.mutate({ list, text: "world" });
    expect((await analyse()).state).toBe("running");
  });

  test("says that the solver failed, and runs it again only when asked", async () => {
    const list = await draftOf(WORDS.join("\n"));
    const state = async (retry) => (await versions.analyse.mutate({ list, retry })).state;
    const run = vi.spyOn(WorkPool.prototype, "run").mockRejectedValueOnce(new Error("No memory"));
    await expect.poll(() => state(), { interval: 200, timeout: 5000 }).toBe("failed");
    run.mockRestore();
    expect(await state()).toBe("failed");
    expect(await state(true)).toBe("running");
    await expect.poll(() => state(), { interval: 200, timeout: 50_000 }).toBe("done");
    expect(await state(true)).toBe("done");
  });

  test("fails if someone else edited or published meanwhile", async () => {
    const list = await publishedOf(WORDS);
    const seen = { list, ...(await versions.review.query({ list })) };
    const again = () =>
      versions.publish.mutate({ list, version: seen.version, revision: seen.revision });
    await ben.api.admin.draft.add.mutate({ list, text: "world" });
    expect(await reasonOf(again())).toBe("changed-meanwhile");
    await publish(list);
    expect(await reasonOf(again())).toBe("published-meanwhile");
  });

  test("removing a word leaves past puzzles, their numbers, stats and open games as they were", async () => {
    const list = await publishedOf(WORDS);
    const [winner, slow] = [await site.guest(), await site.guest()];
    const word = await answerOn(list, today());
    await play(winner, list, [word]);
    await play(slow, list, ["world"]);
    const record = async () => ({
      puzzles: (await puzzles(list)).filter(({ day }) => day <= today()),
      stats: await winner.api.stats.get.query({ list }),
    });
    const before = await record();
    await draft.bulk.mutate({ list, action: "remove", words: [word] });
    await publish(list, "Too hard");
    expect(await record()).toEqual(before);
    expect((await puzzles(list)).filter((it) => it.day > today() && it.answer === word)).toEqual(
      [],
    );
    expect((await play(slow, list, [word])).status).toBe("won");

    await draft.add.mutate({ list, text: "world" });
    await versions.rollBack.mutate({ list, version: 2, to: 1 });
    expect(
      (await versions.history.query({ list })).map((it) => [it.version, it.answerCount]),
    ).toEqual([
      [3, 8],
      [2, 7],
      [1, 8],
    ]);
    expect((await versions.diff.query({ list, from: 2, to: 3 })).added.rows).toMatchObject([
      { word },
    ]);
    expect(await words(list, { filter: "changed" })).toEqual(["world"]);
  });
});

describe("the schedule", () => {
  test("hides an answer until it is revealed, and then does not rank that admin on it", async () => {
    const list = await publishedOf(WORDS);
    const shown = async (by) =>
      (await by.api.admin.schedule.calendar.query({ list, from: today() })).puzzles.flatMap(
        (it) => it.answer ?? [],
      );
    expect(await shown(aki)).toEqual([]);
    const { answer } = await schedule.reveal.mutate({ list, day: today() });
    expect([await shown(aki), await shown(ben)]).toEqual([[answer], []]);
    const spoiled = async (by) =>
      (await site.db.game.findUnique({ where: { id: (await play(by, list, [answer])).id } }))
        .spoiled;
    expect([await spoiled(aki), await spoiled(ben)]).toEqual([true, false]);
  });

  test("pins, swaps and redraws coming dates, and logs it without the word", async () => {
    const list = await publishedOf(WORDS);
    const [day, otherDay] = [addDays(today(), 3), addDays(today(), 5)];
    await schedule.pin.mutate({ list, day, word: "GHOST" });
    await schedule.swap.mutate({ list, day, otherDay });
    expect(await answerOn(list, otherDay)).toBe("ghost");
    await schedule.redraw.mutate({ list, day: otherDay });
    expect(await answerOn(list, otherDay)).not.toBe("ghost");
    expect(await reasonOf(schedule.redraw.mutate({ list, day: today() }))).toBe("frozen");
    const log = (await ben.api.admin.audit.query({ list })).entries.slice(0, 3);
    expect(log.map(({ actor, action }) => `${actor} ${action}`)).toEqual([
      "Aki puzzle.redraw",
      "Aki puzzle.swap",
      "Aki puzzle.pin",
    ]);
    expect(JSON.stringify(log)).not.toContain("ghost");
  });

  test("a blocked word is never served again, and no streak is lost", async () => {
    const list = await publishedOf(WORDS);
    const player = await site.guest();
    const win = async () => play(player, list, [await answerOn(list, today())]);
    await win();
    site.clock.advance({ days: 1 });
    await play(player, list, ["world"]);
    const word = await answerOn(list, today());
    expect((await schedule.block.mutate({ list, word })).voided).toContain(today());
    expect((await play(player, list, [])).status).toBe("void");
    site.clock.advance({ days: 1 });
    await win();
    expect(await player.api.stats.get.query({ list })).toMatchObject({ currentStreak: 2 });
    await versions.rollBack.mutate({ list, version: 1, to: 1 });
    expect((await puzzles(list)).filter((it) => it.answer === word && !it.void)).toEqual([]);
  });

  test("charts each puzzle's players, wins and distribution", async () => {
    const list = await publishedOf(WORDS);
    const word = await answerOn(list, today());
    for (const guesses of [[word], ["world", word], ["world"], [], Array(6).fill("world")]) {
      await play(await site.guest(), list, guesses);
    }
    expect((await schedule.results.query({ list })).puzzles[0]).toMatchObject({
      day: today(),
      answer: null,
      players: 4,
      won: 2,
      lost: 1,
      distribution: [1, 1, 0, 0, 0, 0],
    });
  });
});

describe("listening to players", () => {
  test("suggestions are queued by players' count, and one click allows the word", async () => {
    const list = await publishedOf(WORDS);
    const [one, two] = [await site.guest(), await site.guest()];
    for (const [by, word] of [
      [one, "aaaab"],
      [one, "aaaab"],
      [one, "zzxqy"],
      [two, "ZZXQY"],
      [two, "crane"],
    ]) {
      await by.api.feedback.suggest.mutate({ list, word });
    }
    expect((await queue.get.query({ list })).suggestions).toMatchObject([
      { word: "zzxqy", count: 2 },
      { word: "aaaab", count: 1 },
    ]);
    await queue.decide.mutate({ list, word: "zzxqy", decision: "allow" });
    await queue.decide.mutate({ list, word: "aaaab", decision: "keep-refusing" });
    expect((await queue.get.query({ list })).suggestions).toEqual([]);
    expect(await words(list, { filter: "guess" })).toEqual(["zzxqy"]);
  });

  test("refused guesses are queued by how often they are tried", async () => {
    const list = await publishedOf(WORDS);
    const guest = await site.guest();
    for (const word of ["aaaab", "zzxqy", "zzxqy", "cat"])
      await refusalOf(play(guest, list, [word]));
    expect((await queue.get.query({ list })).refused).toMatchObject([
      { word: "zzxqy", count: 2 },
      { word: "aaaab", count: 1 },
    ]);
  });

  test("a report of today's answer does not give it away", async () => {
    const list = await publishedOf(WORDS);
    const word = await answerOn(list, today());
    await (await site.guest()).api.feedback.report.mutate({ list, word });
    expect((await queue.get.query({ list })).reports).toEqual([{ hiddenDay: today(), count: 1 }]);
    await play(aki, list, [word]);
    expect((await queue.get.query({ list })).reports).toMatchObject([{ word, count: 1 }]);
    await schedule.block.mutate({ list, word });
    expect((await queue.get.query({ list })).reports).toEqual([]);
  });
});

test("admins come and go, but the last one stays, even when two remove each other at once", async () => {
  const cho = await site.account();
  expect(await grantAdmin(site.platform, cho.email)).toMatchObject({ status: "granted" });
  expect((await cho.api.admin.audit.query({})).entries[0]).toMatchObject({
    action: "admin.grant",
    email: cho.email,
    byOperator: true,
  });
  await admins.revoke.mutate({ id: cho.userId });
  expect(await reasonOf(cho.api.admin.lists.all.query())).toBe("admin-only");
  await Promise.allSettled([
    admins.revoke.mutate({ id: ben.userId }),
    ben.api.admin.admins.revoke.mutate({ id: aki.userId }),
  ]);
  const left = await site.db.user.findMany({ where: { role: "admin" } });
  expect(left).toHaveLength(1);
  const last = [aki, ben].find(({ userId }) => userId === left[0].id);
  expect(await reasonOf(last.api.admin.admins.revoke.mutate({ id: last.userId }))).toBe(
    "last-admin",
  );
});
