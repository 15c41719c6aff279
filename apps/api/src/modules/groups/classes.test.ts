import { exportEntries } from "@itsumoji/words/reader";
import { beforeEach, describe, expect, test } from "vitest";
import { proceduresOf } from "../../platform/http/trpc-routes";
import { appRouter } from "../../router";
import { refusalOf, testSite } from "../../testing";
import { groupOf } from "../../testing/groups";
import { listOf, play } from "../../testing/lists";
import { CLASS_FILE_LIMITS, MOST_CLASS_LISTS } from "../lists/limits";

const MISSES = ["bumpy", "fight", "world", "jumbo", "vodka", "glyph"];

const site = await testSite();
const open = await listOf(site.platform, { answers: ["crane"] });
beforeEach(() => site.clock.set("2030-01-15T03:00:00Z"));

const reasonOf = async (call) => (await refusalOf(call)).reason;
const base64 = (content) => Buffer.from(content).toString("base64");
const fileOf = (groupId, content) =>
  ({ groupId, file: base64(content), language: "en", length: 5 }) as const;
const importInto = ({ api }, groupId, content, name = "Unit 1") =>
  api.groups.importList.mutate({ ...fileOf(groupId, content), name, maxGuesses: 6 });

async function classOf(pupils, content = "word,meaning\nquilt,a warm cover") {
  const teacher = await site.guest();
  const group = await groupOf(site, teacher, open, pupils);
  const { list } = await importInto(teacher, group.groupId, content);
  return { ...group, teacher, list };
}

const practise = ({ api }, list, answer, guesses) =>
  api.game.uploadPractice.mutate({
    id: crypto.randomUUID(),
    list,
    version: 1,
    answer,
    guesses,
    hard: false,
    hints: false,
    finishedAt: site.clock.now().toISOString(),
  });

describe("a class list", () => {
  test("comes from a workbook of mixed lengths, and is the class's game at once", async () => {
    const teacher = await site.guest();
    const { groupId, members } = await groupOf(site, teacher, open, ["Aki"]);
    const entry = (word, spelling) =>
      ({ word, spellings: [spelling], meanings: ["from the book"], role: "answer" }) as const;
    const workbook = exportEntries(
      [entry("しゅくだい", "宿題"), entry("さくら", "桜"), entry("でんわ", "電話")],
      "xlsx",
    );
    const upload = { ...fileOf(groupId, workbook), language: "ja" } as const;
    expect(await teacher.api.groups.previewList.mutate(upload)).toMatchObject({
      added: { count: 1 },
      refused: { count: 2 },
      lengths: [
        { length: 3, words: 2 },
        { length: 5, words: 1 },
      ],
    });
    expect(await teacher.api.groups.classLists.query()).toEqual([]);

    const { list } = await teacher.api.groups.importList.mutate({
      ...upload,
      name: "第3課",
      maxGuesses: 8,
    });
    expect(await members[0].api.groups.get.query({ groupId })).toMatchObject({
      isClass: true,
      list: { id: list, name: "第3課" },
    });
    expect(await play(members[0], list, ["ありがとう", "しゅくだい"])).toMatchObject({
      maxGuesses: 8,
      answer: { spellings: ["宿題"], meanings: ["from the book"] },
    });
    await play(teacher, list, ["しゅくだい"]);
    expect((await teacher.api.groups.board.query({ groupId })).games).toMatchObject([
      { member: { nickname: "Aki" }, rank: 1, points: 7 },
      { member: { nickname: "Owner" }, unranked: "spoiled" },
    ]);
  });

  test("past a quota, or with no word, is refused and changes nothing", async () => {
    const { teacher, groupId, list } = await classOf([]);
    const attempt = (content) => reasonOf(importInto(teacher, groupId, content));
    expect(await attempt("word\ncat\nelephant")).toBe("no-answers");
    expect(await attempt("crane\n".repeat(CLASS_FILE_LIMITS.rows + 100))).toBe("too-many-rows");
    expect(await attempt(" ".repeat(CLASS_FILE_LIMITS.bytes + 1))).toBe("file-too-large");
    expect(await teacher.api.groups.classLists.query()).toMatchObject([{ id: list, words: 1 }]);

    await site.db.list.createMany({
      data: Array.from({ length: MOST_CLASS_LISTS - 1 }, (_, i) => ({
        id: `${list}-${i}`,
        name: "Old",
        language: "en",
        length: 5,
        maxGuesses: 6,
        visibility: "private" as const,
        ownerId: teacher.playerId,
      })),
    });
    expect(await attempt("crane")).toBe("too-many-lists");
    expect((await teacher.api.groups.get.query({ groupId })).list.id).toBe(list);
  });

  test("serves another of the teacher's groups, and is deleted only when none plays it", async () => {
    const { teacher, groupId, list, settings, members } = await classOf(["Aki"]);
    const second = await groupOf(site, teacher, list);
    const { groups } = teacher.api;
    await groups.change.mutate({ groupId, ...settings });
    expect(await reasonOf(play(members[0], list, []))).toBe("no-such-list");
    expect(await reasonOf(groups.deleteList.mutate({ list }))).toBe("list-in-use");
    await groups.delete.mutate({ groupId: second.groupId });
    await groups.deleteList.mutate({ list });
    expect(await groups.classLists.query()).toEqual([]);
    expect(await reasonOf(groups.deleteList.mutate({ list: open }))).toBe("no-such-list");
  });

  test("cannot be replaced, passed on or deleted by a pupil", async () => {
    const { groupId, list, members } = await classOf(["Aki"]);
    const [pupil] = members;
    const own = await groupOf(site, pupil, open);
    const { groups } = pupil.api;
    expect(await reasonOf(importInto(pupil, groupId, "crane"))).toBe("owner-only");
    expect(await reasonOf(groupOf(site, pupil, list))).toBe("not-your-list");
    expect(
      await reasonOf(groups.change.mutate({ groupId: own.groupId, ...own.settings, list })),
    ).toBe("not-your-list");
    expect(await reasonOf(groups.deleteList.mutate({ list }))).toBe("no-such-list");
  });

  test("follows its teacher into an account, and goes with the account", async () => {
    const { teacher, groupId, list, members } = await classOf(["Aki"]);
    const [pupil] = members;
    await play(pupil, list, ["quilt"]);
    await play(pupil, open, ["crane"]);
    const { email, password } = await site.account();
    await teacher.post("/api/auth/sign-in/email", { email, password });
    await teacher.api.account.claimGuest.mutate();
    expect((await teacher.api.groups.missedWords.query({ groupId })).games).toBe(1);

    await teacher.post("/api/auth/delete-user", { password });
    expect(await pupil.api.groups.mine.query()).toEqual([]);
    expect(await site.db.list.count({ where: { id: list } })).toBe(0);
    expect((await pupil.api.stats.get.query({ list: open })).won).toBe(1);
  });
});

describe("the teacher's results", () => {
  test("name the words that were missed, and by whom, across units and practice", async () => {
    const { teacher, groupId, list, members } = await classOf(["Aki", "Ben", "Cho"]);
    const [aki, ben, cho] = members;
    await play(aki, list, MISSES);
    await play(ben, list, ["bumpy", "quilt"]);
    await play(cho, list, ["bumpy"]);
    site.clock.advance({ days: 2 });
    const second = await importInto(teacher, groupId, "apple\nlemon", "Unit 2");
    for (const pupil of [aki, aki, ben]) await practise(pupil, second.list, "lemon", MISSES);
    await practise(cho, second.list, "apple", ["apple"]);
    await practise(teacher, second.list, "apple", MISSES);
    await practise(cho, open, "crane", MISSES);

    const report = (days?) => teacher.api.groups.missedWords.query({ groupId, days });
    expect((await report()).words).toMatchObject([
      { word: { word: "lemon" }, players: 2, missedBy: ["Aki", "Ben"], meanGuesses: null },
      {
        word: { word: "quilt", meanings: ["a warm cover"] },
        players: 3,
        missedBy: ["Aki"],
        unfinishedBy: ["Cho"],
        meanGuesses: 2,
      },
      { word: { word: "apple" }, missedBy: [] },
    ]);
    expect([(await report(2)).games, (await report(3)).games]).toEqual([4, 7]);
  });

  test("open in a spreadsheet as they are, with a formula as text", async () => {
    const names = ['=1+1,"x"', "さくら", "@Away"];
    const { teacher, groupId, list, members } = await classOf(names, "word,meaning\nquilt,-cover");
    await play(members[0], list, ["bumpy", "quilt"], { hard: false });
    site.clock.advance({ seconds: 1 });
    await play(members[1], list, ["bumpy"], { hard: true });
    const csv = (locale) => teacher.download(`/api/groups/${groupId}/results.csv?locale=${locale}`);
    expect((await csv("en")).split("\r\n")).toEqual([
      "\ufeffName,Played on,List,Game,Puzzle date,Word,Spelling,Meaning,Result,Guesses,Words guessed,Hard mode,Classic,Assisted",
      `"'=1+1,""x""",2030-01-15,Unit 1,Daily,2030-01-15,quilt,,'-cover,Solved,2,bumpy quilt,,,`,
      "さくら,2030-01-15,Unit 1,Daily,2030-01-15,quilt,,'-cover,Unfinished,1,bumpy,Yes,,",
      "'@Away,,,,,,,,Not played,,,,,",
      "",
    ]);
    expect(await csv("ja")).toMatch(/^\ufeff名前,.*,未プレイ,/s);
  });

  test("are whole and in order when there are thousands", async () => {
    const content = "word,meaning\nquilt,a warm cover\nlemon,a sour fruit";
    const { teacher, groupId, list, members } = await classOf(["Aki"], content);
    await practise(members[0], list, "quilt", ["quilt"]);
    const { db } = site.platform;
    const first = await db.game.findFirstOrThrow({ where: { listId: list } });
    const later = Array.from({ length: 2100 }, (_, n) => ({
      ...first,
      id: crypto.randomUUID(),
      answer: n < 2099 ? "quilt" : "lemon",
      guesses: [`guess${n}`],
      startedAt: new Date(site.clock.now().getTime() + n + 1),
    }));
    await db.game.createMany({ data: later });

    const csv = await teacher.download(`/api/groups/${groupId}/results.csv`);
    expect(csv.match(/guess\d+/g)).toEqual(later.flatMap(({ guesses }) => guesses));
    expect(csv).toMatch(/lemon,,a sour fruit,Solved,1,guess2099,/);
    const missed = await teacher.api.groups.missedWords.query({ groupId });
    expect(missed).toMatchObject({ games: 2101, wordCount: 2 });
  });
});

describe("secrecy", () => {
  /** Every query of groups, so that a new one is covered too, as one text. */
  async function allAnswers(browser, input) {
    const paths = proceduresOf(appRouter)
      .filter(({ path, type }) => path.startsWith("groups.") && type === "query")
      .map(({ path }) => path);
    const query = encodeURIComponent(JSON.stringify({ locale: "en", ...input }));
    const texts = paths.map(async (path) => {
      const response = await browser.fetch(`/api/trpc/${path}?input=${query}`);
      return `${path} ${response.status} ${await response.text()}`;
    });
    const csv = await browser.fetch(`/api/groups/${input.groupId}/results.csv`);
    const exported = `results.csv ${csv.status} ${JSON.stringify(await csv.text())}`;
    return [...(await Promise.all(texts)), exported].join("\n");
  }

  test("no member, the owner included, gets letters of a puzzle before finishing it", async () => {
    const owner = await site.guest();
    const { groupId, code, members } = await groupOf(site, owner, open, ["Done", "Other"]);
    const [done, other] = members;
    const LETTERS = /crane|fight/i;
    const day = "2030-01-15";
    await play(done, open, ["fight", "crane"]);

    for (const viewer of [owner, other]) {
      site.clock.set("2030-01-15T03:00:00Z");
      const see = () => allAnswers(viewer, { groupId, code, day });
      expect(await see()).toMatch(/groups.board 200 .*"marks":\["absent"/);
      expect(await see()).not.toMatch(LETTERS);
      await play(viewer, open, ["bumpy"]);
      expect(await see()).not.toMatch(LETTERS);
      // Neither does the next day open it, nor finishing that day's puzzle, nor practice.
      site.clock.advance({ days: 1 });
      await practise(viewer, open, "jumbo", ["jumbo"]);
      await play(viewer, open, MISSES.with(1, "lemon"));
      expect(await see()).not.toMatch(LETTERS);
      await play(viewer, open, ["crane"], { day });
      expect(await see()).toMatch(/groups.board 200 .*fight/);
    }
    expect(await allAnswers(owner, { groupId })).toMatch(/results.csv 200 .*fight crane/);
  });

  test("in a class, only the teacher's report has the letters early, and no board", async () => {
    const { teacher, groupId, list, members } = await classOf(["Done", "Other"]);
    await play(members[0], list, ["fight", "quilt"]);
    expect(await allAnswers(members[1], { groupId })).not.toMatch(/quilt|fight/i);
    const lines = (await allAnswers(teacher, { groupId })).split("\n");
    expect(lines.filter((line) => /quilt/.test(line)).map((line) => line.split(" ")[0])).toEqual([
      "groups.progress",
      "groups.missedWords",
      "results.csv",
    ]);
  });

  test("members learn no account's name, address or id", async () => {
    const owner = await site.guest();
    const { groupId, code } = await groupOf(site, owner, open);
    const member = await site.account({ name: "Real Name" });
    await member.api.groups.join.mutate({ code, nickname: "Aki" });
    const { id: gameId } = await play(member, open, ["crane"]);
    await play(owner, open, ["crane"]);
    const seen = await allAnswers(owner, { groupId, code });
    expect(seen).toContain("Aki");
    for (const secret of ["Real Name", member.email, member.userId, member.playerId, gameId]) {
      expect(seen).not.toContain(secret);
    }
  });

  test("a non-member gets nothing of a class or its list", async () => {
    const { teacher, groupId, list, settings, members } = await classOf(["Aki", "Gone"]);
    const [aki, gone] = members;
    const { id: gameId } = await play(aki, list, ["quilt"]);
    await gone.api.groups.leave.mutate({ groupId });
    const memberId = (await teacher.api.groups.get.query({ groupId })).members[1].id;
    expect((await aki.fetch(`/lists/${list}/1.json`)).status).toBe(200);
    expect(await aki.api.words.lookUp.query({ list, words: ["quilt"] })).toHaveLength(1);

    for (const stranger of [site.visitor(), gone, await site.admin()]) {
      const { api } = stranger;
      expect(await allAnswers(stranger, { groupId })).not.toMatch(/quilt|Aki|Unit 1|3年B組/);
      expect((await stranger.fetch(`/lists/${list}/1.json`)).status).toBe(404);
      expect(
        JSON.stringify([await api.lists.all.query(), await api.stats.lists.query()]),
      ).not.toContain(list);
      for (const call of [
        () => api.groups.get.query({ groupId }),
        () => api.groups.board.query({ groupId }),
        () => api.groups.week.query({ groupId }),
        () => api.lists.get.query({ list }),
        () => api.words.lookUp.query({ list, words: ["quilt"] }),
        () => api.stats.overview.query({ list, kind: "daily" }),
        () => api.stats.month.query({ list }),
        () => api.stats.history.query({ list, kind: "daily" }),
        () => api.game.get.query({ gameId }),
        () => play(stranger, list, []),
        () => play(stranger, list, [], { day: "2030-01-14" }),
        () => practise(stranger, list, "quilt", ["quilt"]),
        () => api.coach.others.query({ gameId }),
        () => api.wordbook.star.mutate({ list, word: "quilt" }),
        () => api.challenges.create.mutate({ list, word: "quilt" }),
        () => groupOf(site, stranger, list),
        () => importInto(stranger, groupId, "crane"),
        () => api.groups.change.mutate({ groupId, ...settings }),
        () => api.groups.renewInvite.mutate({ groupId }),
        () => api.groups.removeMember.mutate({ groupId, memberId }),
        () => api.groups.renameMember.mutate({ groupId, memberId, nickname: "X" }),
        () => api.groups.delete.mutate({ groupId }),
      ]) {
        expect((await refusalOf(call())).code, String(call)).toBe("NOT_FOUND");
      }
    }
  });
});
