import { beforeEach, describe, expect, test } from "vitest";
import { refusalOf, testSite } from "../../testing";
import { groupOf } from "../../testing/groups";
import { listOf, play } from "../../testing/lists";
import { blockWord } from "../lists";
import { markAssisted } from "../play";
import { QUOTAS } from "./quotas";

const TUESDAY_NOON = "2030-01-15T03:00:00Z";
const MISSES = ["bumpy", "fight", "world", "jumbo", "vodka", "glyph"];

const site = await testSite();
const list = await listOf(site.platform, { answers: ["crane"] });
beforeEach(() => site.clock.set(TUESDAY_NOON));

const reasonOf = async (call) => (await refusalOf(call)).reason;
const namesIn = async ({ api }, groupId) =>
  (await api.groups.get.query({ groupId })).members.map(({ nickname }) => nickname);
const memberId = async ({ api }, groupId, name) =>
  (await api.groups.get.query({ groupId })).members.find(({ nickname }) => nickname === name).id;
const signIn = (browser, { email, password }) =>
  browser.post("/api/auth/sign-in/email", { email, password });

describe("joining", () => {
  test("a stranger joins under a nickname, by a code typed any way, and only once", async () => {
    const owner = await site.guest();
    const { groupId, code } = await groupOf(site, owner, list);
    const { api } = site.visitor();
    expect(await api.groups.invite.query({ code })).toEqual({
      name: "3年B組",
      isClass: false,
      joined: null,
    });
    const typed = ` ${code.slice(0, 4).toLowerCase()}－${code.slice(4)} `;
    await api.groups.join.mutate({ code: typed, nickname: " さくら\u202e\n花 " });
    await api.groups.join.mutate({ code, nickname: "Another" });
    expect(await namesIn(owner, groupId)).toEqual(["Owner", "さくら 花"]);
    expect(await api.groups.mine.query()).toMatchObject([{ id: groupId, size: 2, isOwner: false }]);
  });

  test("a nickname must be visible and unlike the others", async () => {
    const { code } = await groupOf(site, await site.guest(), list, ["さくら", "Ken"]);
    const { api } = await site.guest();
    const join = (nickname) => reasonOf(api.groups.join.mutate({ code, nickname }));
    for (const twin of ["サクラ", "ｻｸﾗ", "さ くら", "ＫＥＮ", "Ken\u200b"]) {
      expect(await join(twin)).toBe("nickname-taken");
    }
    for (const unfit of ["", "　", "\u3164", "x".repeat(25)]) {
      expect(await join(unfit)).toBe("invalid-input");
    }
  });

  test("of many who want the last places at once, only as many as fit get in", async () => {
    const { groupId, code } = await groupOf(site, await site.guest(), list);
    const ids = Array.from({ length: QUOTAS.members - 3 }, (_, i) => `${groupId}-${i}`);
    await site.db.player.createMany({ data: ids.map((id) => ({ id })) });
    await site.db.member.createMany({
      data: ids.map((id) => ({ groupId, playerId: id, nickname: id, nameKey: id })),
    });
    const outcomes = await Promise.all(
      [..."abcde"].map((nickname) =>
        site
          .visitor()
          .api.groups.join.mutate({ code, nickname })
          .then(
            () => "in",
            (error) => error.data.reason,
          ),
      ),
    );
    expect(outcomes.sort()).toEqual(["group-full", "group-full", "group-full", "in", "in"]);
  });

  test("the owner removes a member and renews the link, which a member cannot", async () => {
    const owner = await site.guest();
    const { groupId, code, settings, members } = await groupOf(site, owner, list, ["Aki", "Ben"]);
    const [aki, ben] = members;
    const target = { groupId, memberId: await memberId(owner, groupId, "Ben") };
    const { groups } = aki.api;
    expect((await groups.get.query({ groupId })).inviteCode).toBeNull();
    for (const call of [
      () => groups.removeMember.mutate(target),
      () => groups.renameMember.mutate({ ...target, nickname: "Fool" }),
      () => groups.renewInvite.mutate({ groupId }),
      () => groups.change.mutate({ groupId, ...settings }),
      () => groups.delete.mutate({ groupId }),
      () => groups.missedWords.query({ groupId }),
      () => aki.download(`/api/groups/${groupId}/results.csv`),
    ]) {
      expect(await reasonOf(call())).toBe("owner-only");
    }

    await owner.api.groups.removeMember.mutate(target);
    await owner.api.groups.renewInvite.mutate({ groupId });
    expect(await reasonOf(ben.api.groups.board.query({ groupId }))).toBe("no-such-group");
    expect(await reasonOf(ben.api.groups.join.mutate({ code, nickname: "Ben" }))).toBe(
      "no-such-invite",
    );
    expect(await namesIn(aki, groupId)).toEqual(["Owner", "Aki"]);
  });

  test("an owner's powers stop at their own group", async () => {
    const [owner, other] = [await site.guest(), await site.guest()];
    const own = await groupOf(site, owner, list);
    const { groupId } = await groupOf(site, other, list, ["Aki"]);
    const target = { groupId: own.groupId, memberId: await memberId(other, groupId, "Aki") };
    expect(await reasonOf(owner.api.groups.removeMember.mutate(target))).toBe("no-such-member");
    expect(await reasonOf(owner.api.groups.renameMember.mutate({ ...target, nickname: "X" }))).toBe(
      "no-such-member",
    );
  });

  test("members rename themselves, and the owner anyone", async () => {
    const owner = await site.guest();
    const { groupId, members } = await groupOf(site, owner, list, ["Aki", "Rude"]);
    const rename = async (who, from, nickname) =>
      who.api.groups.renameMember.mutate({
        groupId,
        memberId: await memberId(owner, groupId, from),
        nickname,
      });
    await rename(members[0], "Aki", "AKI");
    await rename(owner, "Rude", "Ben");
    expect(await reasonOf(rename(owner, "Ben", "aki"))).toBe("nickname-taken");
    expect(await namesIn(owner, groupId)).toEqual(["Owner", "AKI", "Ben"]);
  });
});

describe("the board and the table", () => {
  test("rank by points, and mark what does not rank", async () => {
    const owner = await site.guest();
    const names = ["Lost", "Helped", "Two", "AlsoTwo", "Midway"];
    const { groupId, members } = await groupOf(site, owner, list, names);
    const [lost, helped, two, alsoTwo, midway] = members;
    await play(lost, list, MISSES);
    await markAssisted(site.platform, helped.playerId, (await play(helped, list, [])).id);
    await play(helped, list, ["crane"]);
    await play(two, list, ["bumpy", "crane"]);
    await play(alsoTwo, list, ["fight", "crane"], { hard: true });
    await play(midway, list, ["bumpy"]);
    await play(owner, list, []);

    const board = await owner.api.groups.board.query({ groupId });
    expect(board.games.map((it) => [it.member.nickname, it.rank, it.points, it.unranked])).toEqual([
      ["Two", 1, 5, null],
      ["AlsoTwo", 1, 5, null],
      ["Lost", null, 0, null],
      ["Helped", null, null, "assisted"],
      ["Midway", null, null, null],
    ]);
    expect(board.absent).toMatchObject([{ nickname: "Owner", isYou: true }]);

    site.clock.advance({ days: 1 });
    await play(lost, list, ["crane"]);
    const week = await owner.api.groups.week.query({ groupId });
    expect([week.days[0], week.days[6]]).toEqual(["2030-01-14", "2030-01-20"]);
    expect(week.rows.slice(0, 4).map((it) => [it.member.nickname, it.rank, it.points])).toEqual([
      ["Lost", 1, 6],
      ["Two", 2, 5],
      ["AlsoTwo", 2, 5],
      ["Owner", null, null],
    ]);

    site.clock.advance({ days: 5 });
    const top = async (day) => (await owner.api.groups.week.query({ groupId, day })).rows[0].points;
    expect([await top(undefined), await top("2030-01-20")]).toEqual([null, 6]);
  });

  test("a Classic game is marked, and ranks", async () => {
    const kana = await listOf(site.platform, { language: "ja", answers: ["さくら"] });
    const owner = await site.guest();
    const { groupId, members } = await groupOf(site, owner, kana, ["Aki"]);
    await owner.api.game.start.mutate({ list: kana, timeZone: "Asia/Tokyo", hints: false });
    await play(owner, kana, ["さくら"]);
    await play(members[0], kana, ["さくら"]);
    expect((await owner.api.groups.board.query({ groupId })).games).toMatchObject([
      { classic: true, rank: 1 },
      { classic: false, rank: 1 },
    ]);
  });

  test("a daily ranks in any zone, and an archive game only on its date in the group's", async () => {
    const owner = await site.guest();
    const names = ["Midnight", "Behind", "Ahead", "Archive"];
    const { groupId, members } = await groupOf(site, owner, list, names);
    const [midnight, behind, ahead, archive] = members;
    const day = "2030-01-15";
    site.clock.set("2030-01-15T23:59+09:00");
    await play(midnight, list, ["bumpy"]);
    // It is the 16th in Auckland: that puzzle waits for the group, and the 15th is in the archive.
    await play(ahead, list, ["crane"], { timeZone: "Pacific/Auckland" });
    await play(ahead, list, ["crane"], { timeZone: "Pacific/Auckland", day });
    expect(await reasonOf(owner.api.groups.board.query({ groupId, day: "2030-01-16" }))).toBe(
      "future-day",
    );
    const before = await owner.api.groups.week.query({ groupId });
    expect(before.rows.flatMap(({ results }) => results[2] ?? [])).toEqual([]);

    site.clock.set("2030-01-16T00:02+09:00");
    await play(midnight, list, ["crane"], { day });
    await play(behind, list, ["crane"], { timeZone: "America/New_York" });
    await play(archive, list, ["crane"], { day });
    const { rows } = await owner.api.groups.week.query({ groupId });
    const why = rows.map((it) => [it.member.nickname, it.points, it.results[1]?.unranked]);
    expect(why).toEqual([
      ["Ahead", 12, null],
      ["Behind", 6, null],
      ["Midnight", 5, null],
      ["Owner", null, undefined],
      ["Archive", null, "other-day"],
    ]);
  });

  test("a blocked word is shown to nobody, and ranks nobody", async () => {
    const doomed = await listOf(site.platform, { answers: ["crane"] });
    const owner = await site.guest();
    const { groupId, members } = await groupOf(site, owner, doomed, ["Aki"]);
    for (const player of [owner, ...members]) await play(player, doomed, ["crane"]);
    await site.db.$transaction((tx) =>
      blockWord(tx, site.clock.now(), { listId: doomed, word: "crane" }),
    );
    const { groups } = owner.api;
    const board = await groups.board.query({ groupId });
    expect(board.games.map((game) => game.unranked)).toEqual(["void", "void"]);
    const csv = await owner.download(`/api/groups/${groupId}/results.csv`);
    expect(JSON.stringify([board, csv, await groups.missedWords.query({ groupId })])).not.toContain(
      "crane",
    );
  });

  test("what members played before the group's first week is not shown", async () => {
    const owner = await site.guest();
    site.clock.advance({ days: 7 });
    const { groupId } = await groupOf(site, owner, list);
    expect(await refusalOf(owner.api.groups.board.query({ groupId, day: "2030-01-20" }))).toEqual({
      code: "NOT_FOUND",
      reason: "no-such-puzzle",
      detail: { firstDay: "2030-01-21" },
    });
  });
});

describe("when players change", () => {
  test("a group follows its owner and members into accounts, and the first finish ranks", async () => {
    const owner = await site.guest();
    const { groupId, code, members } = await groupOf(site, owner, list, ["Phone"]);
    const [phone] = members;
    const laptop = await site.account({ name: "Real Name" });
    await laptop.api.groups.join.mutate({ code, nickname: "Laptop" });
    await play(phone, list, MISSES);
    site.clock.advance({ minutes: 1 });
    await play(laptop, list, ["crane"]);

    await signIn(phone, laptop);
    await signIn(owner, await site.account());
    for (const { api } of [phone, owner]) await api.account.claimGuest.mutate();
    const group = await owner.api.groups.get.query({ groupId });
    expect(group).toMatchObject({ isOwner: true, inviteCode: code });
    expect(await namesIn(phone, groupId)).toEqual(["Owner", "Laptop"]);
    expect((await owner.api.groups.board.query({ groupId })).games).toMatchObject([
      { member: { nickname: "Laptop" }, status: "lost", points: 0 },
    ]);
  });

  test("an owner who merges into a member's account stays the owner", async () => {
    const owner = await site.guest();
    const { groupId, code } = await groupOf(site, owner, list);
    const account = await site.account();
    await account.api.groups.join.mutate({ code, nickname: "Aki" });
    await signIn(owner, account);
    await owner.api.account.claimGuest.mutate();
    expect((await owner.api.groups.get.query({ groupId })).members).toMatchObject([
      { nickname: "Aki", isYou: true, isOwner: true },
    ]);
  });

  test("a group passes from an owner who leaves, and ends with its last member", async () => {
    const owner = await site.guest();
    const { groupId, members } = await groupOf(site, owner, list, ["Aki", "Ben"]);
    const [aki, ben] = members;
    await owner.api.groups.leave.mutate({ groupId });
    expect((await aki.api.groups.get.query({ groupId })).isOwner).toBe(true);
    await Promise.all([aki, ben].map(({ api }) => api.groups.leave.mutate({ groupId })));
    expect(await site.db.group.count({ where: { id: groupId } })).toBe(0);
  });

  test("a group outlives its owner's account, and then a guest heir's deletion", async () => {
    const owner = await site.account();
    const { groupId, members } = await groupOf(site, owner, list, ["Aki", "Ben"]);
    const [aki, ben] = members;
    await play(owner, list, ["crane"]);
    expect((await owner.post("/api/auth/delete-user", { password: owner.password })).ok).toBe(true);
    expect(await namesIn(ben, groupId)).toEqual(["Aki", "Ben"]);
    await aki.api.account.eraseGuest.mutate();
    expect((await ben.api.groups.get.query({ groupId })).isOwner).toBe(true);
    expect((await ben.api.groups.board.query({ groupId })).games).toEqual([]);
  });
});
