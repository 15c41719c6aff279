import { describe, expect, test } from "vitest";
import { proceduresOf } from "../../platform/http/trpc-routes";
import { appRouter } from "../../router";
import { refusalOf, testSite } from "../../testing";
import { groupOf } from "../../testing/groups";
import { validInputs } from "../../testing/inputs";
import { likelyValues } from "../../testing/likely";
import { listOf, play } from "../../testing/lists";
import { populate } from "../../testing/populate";
import { moderationModule } from "./module";

const site = await testSite();
const { admin } = (await site.admin({ name: "Mod" })).api;
const list = await listOf(site.platform, { answers: ["crane"] });

const reasonOf = async (call) => (await refusalOf(call)).reason;
const shownAt = async (browser, place) =>
  (await browser.api.reports.reportable.query({ place })).flatMap(({ texts }) => texts);
const waiting = async (text) =>
  (await admin.reports.all.query({ decided: false })).find(({ texts }) => texts.includes(text));
const lastLogged = async () => (await admin.audit.query({})).entries[0];
const challengeBy = (maker, clue) =>
  maker.api.challenges.create.mutate({ list, word: "crane", clue });

async function report(browser, place, text, note?) {
  const found = await browser.api.reports.reportable.query({ place });
  const { key } = found.find(({ texts }) => texts.includes(text));
  return { key, ...(await browser.api.reports.send.mutate({ place, key, reason: "abuse", note })) };
}

async function classOf(teacher, nicknames) {
  const ownerId = teacher.playerId;
  const own = await listOf(site.platform, { answers: ["zebra"], visibility: "private", ownerId });
  return { own, ...(await groupOf(site, teacher, own, nicknames)) };
}

test("every name and clue is refused with its abusive word", async () => {
  const { api } = await site.guest();
  const { groupId, code, settings } = await groupOf(site, { api }, list);
  const { challengeId } = await challengeBy({ api });
  const [{ id: memberId }] = (await api.groups.get.query({ groupId })).members;
  const bad = "太郎はキチガイ";
  const shape = { name: bad, language: "en", length: 5 };
  for (const call of [
    () => challengeBy({ api }, bad),
    () => api.challenges.create.mutate({ list, word: "crane", nickname: bad }),
    () => api.challenges.accept.mutate({ challengeId, nickname: bad }),
    () => api.groups.create.mutate({ ...settings, name: bad, nickname: "A" }),
    () => api.groups.create.mutate({ ...settings, nickname: bad }),
    () => api.groups.change.mutate({ ...settings, groupId, name: bad }),
    () => api.groups.join.mutate({ code, nickname: bad }),
    () => api.groups.renameMember.mutate({ groupId, memberId, nickname: bad }),
    () => api.groups.importList.mutate({ ...shape, groupId, file: btoa("crane") }),
    () => admin.lists.create.mutate({ ...shape, visibility: "link" }),
    () => admin.lists.update.mutate({ list, name: bad }),
  ]) {
    const refusal = { reason: "offensive-text", detail: { word: "キチガイ" } };
    expect(await refusalOf(call())).toMatchObject(refusal);
  }
});

describe("a report", () => {
  test("of a challenge takes it down, and a friend finishes without the clue", async () => {
    const [maker, friend] = [await site.guest(), await site.guest()];
    const place = await challengeBy(maker, "Ken smells");
    const game = await friend.api.challenges.accept.mutate(place);
    const { key, status } = await report(site.visitor(), place, "Ken smells", "Ken is my son");
    const statuses = [status];
    for (const _ of [1, 2]) statuses.push((await report(friend, place, "Ken smells")).status);
    expect(statuses).toEqual(["sent", "sent", "waiting"]);
    expect(await waiting("Ken smells")).toMatchObject({
      author: { id: maker.playerId },
      voices: [{ note: "Ken is my son" }, { note: null }],
    });

    const decide = () => admin.reports.decide.mutate({ key, outcome: "takenDown" });
    await decide();
    expect(await reasonOf(decide())).toBe("already-decided");
    expect(await reasonOf(site.visitor().api.challenges.get.query(place))).toBe(
      "no-such-challenge",
    );
    expect(await friend.api.challenges.get.query(place)).toMatchObject({
      clue: null,
      gameId: game.id,
    });
    expect(await lastLogged()).toMatchObject({ action: "text.takeDown", actor: "Mod" });
    expect(JSON.stringify(await site.db.auditEntry.findMany())).not.toContain("Ken");
  });

  test("of a challenger's name is the maker's alone to make", async () => {
    const [maker, friend] = [await site.guest(), await site.guest()];
    const place = await challengeBy(maker);
    await friend.api.challenges.accept.mutate({ ...place, nickname: "Rude" });
    expect(await shownAt(site.visitor(), place)).not.toContain("Rude");
    const { key } = await report(maker, place, "Rude");
    await admin.reports.decide.mutate({ key, outcome: "takenDown" });
    expect(await site.db.challenger.count({ where: place })).toBe(0);
  });

  test("in a class is for members, and replaces names but keeps the class", async () => {
    const teacher = await site.guest();
    const { groupId, code, own, members } = await classOf(teacher, ["Aki", "Nasty"]);
    const [aki] = members;
    const { roundId } = await teacher.api.rounds.create.mutate({
      groupId,
      mode: "live",
      prompt: "none",
    });
    const outsider = await site.guest();
    for (const place of [{ groupId }, { roundId }, { list: own }]) {
      expect(await shownAt(outsider, place)).toEqual([]);
    }
    expect(await shownAt(outsider, { code })).toEqual(["3年B組"]);
    expect(await shownAt(aki, { roundId })).toEqual(["3年B組", "Test words", "Owner", "Nasty"]);

    for (const text of ["3年B組", "Test words", "Nasty"]) {
      const { key } = await report(aki, { groupId }, text);
      const copied = outsider.api.reports.send.mutate({ place: { groupId }, key, reason: "other" });
      expect(await reasonOf(copied)).toBe("text-changed");
      await admin.reports.decide.mutate({ key, outcome: "takenDown" });
    }
    const number = expect.stringMatching(/^#\w{6}$/);
    expect(await aki.api.groups.get.query({ groupId })).toMatchObject({
      name: number,
      list: { name: number },
      members: [{ nickname: "Owner" }, { nickname: "Aki" }, { nickname: number }],
    });
  });

  test("blames the owner for a name that they gave, and spares a name changed since", async () => {
    const owner = await site.guest();
    const { groupId, members } = await groupOf(site, owner, list, ["Mio"]);
    const [mio] = members;
    const memberId = (await mio.api.groups.get.query({ groupId })).members[1].id;
    await owner.api.groups.renameMember.mutate({ groupId, memberId, nickname: "Piglet" });
    const { key } = await report(mio, { groupId }, "Piglet");
    await mio.api.groups.renameMember.mutate({ groupId, memberId, nickname: "Mio" });
    expect(await waiting("Piglet")).toMatchObject({
      author: { id: owner.playerId },
      isShown: false,
    });
    await admin.reports.decide.mutate({ key, outcome: "takenDown" });
    expect(await shownAt(owner, { groupId })).toContain("Mio");
  });

  test("outlives its text and its reporter, and is forgotten 90 days after the decision", async () => {
    const [maker, reporter] = [await site.guest(), await site.guest()];
    const place = await challengeBy(maker, "A tall bird");
    const { key } = await report(reporter, place, "A tall bird");
    await admin.reports.decide.mutate({ key, outcome: "kept" });
    expect((await report(reporter, place, "A tall bird")).status).toBe("kept");
    await maker.api.challenges.delete.mutate(place);
    await reporter.api.account.eraseGuest.mutate();
    const left = [];
    for (const days of [90, 1]) {
      site.clock.advance({ days });
      await moderationModule.jobs[0].run(site.platform);
      left.push(await site.db.report.count({ where: { key } }));
    }
    site.clock.advance({ days: -91 });
    expect(left).toEqual([1, 0]);
  });
});

describe("a player", () => {
  test("is found by name, address, id or link, and never by a name in a group", async () => {
    const player = await site.account({ name: "Zoë Quux", email: "z_q@example.org" });
    const { challengeId } = await challengeBy(player);
    const { code } = await groupOf(site, await site.guest(), list);
    await player.api.groups.join.mutate({ code, nickname: "Hidden" });
    const found = async (search) =>
      (await admin.players.find.query({ search })).players.map(({ id }) => id);
    const link = `https://example.org/challenges/${challengeId}?from=chat`;
    for (const search of ["quux", "Z_Q@", player.playerId.slice(0, 8), link]) {
      expect(await found(search), search).toEqual([player.playerId]);
    }
    for (const search of ["Hidden", "%", "\\"]) expect(await found(search), search).toEqual([]);
  });

  test("who is suspended plays only alone, even after signing up, until restored", async () => {
    const guest = await site.guest();
    const place = await challengeBy(guest, "A bird");
    const { code } = await groupOf(site, await site.guest(), list);
    const suspend = (suspended) =>
      admin.players.suspend.mutate({ playerId: guest.playerId, suspended });
    await suspend(true);
    expect(await lastLogged()).toMatchObject({
      action: "player.suspend",
      playerId: guest.playerId,
    });
    const account = await site.account({ browser: guest });

    const open = () => site.visitor().api.challenges.get.query(place);
    const join = () => account.api.groups.join.mutate({ code, nickname: "Back" });
    expect(await reasonOf(open())).toBe("no-such-challenge");
    expect(await reasonOf(account.api.challenges.get.query(place))).toBe("suspended");
    expect(await reasonOf(join())).toBe("suspended");
    expect(await reasonOf(challengeBy(account))).toBe("suspended");
    expect((await play(account, list, ["crane"])).status).toBe("won");

    await suspend(false);
    expect(await lastLogged()).toMatchObject({ action: "player.restore", email: account.email });
    expect((await open()).clue).toBe("A bird");
    await join();
  });

  test("has everything taken down, or is deleted, and others' names stay", async () => {
    for (const [action, logged, players] of [
      ["removeEverything", "player.takeDown", 1],
      ["delete", "player.delete", 0],
    ]) {
      const player = await site.account();
      const { playerId } = player;
      const { groupId, members } = await groupOf(site, player, list, ["Aki", "Mio"]);
      await challengeBy(player);
      await report(members[0], await challengeBy(player, action), action);
      await admin.players[action].mutate({ playerId });
      expect(await shownAt(members[1], { groupId })).toEqual(["Aki"]);
      expect(await site.db.challenge.count({ where: { makerId: playerId } })).toBe(0);
      expect(await site.db.player.count({ where: { id: playerId } })).toBe(players);
      expect(await waiting(action)).toBeUndefined();
      expect(await lastLogged()).toMatchObject({ action: logged, playerId });
    }
  });

  test("loses one challenge with no report", async () => {
    const { playerId, api } = await site.guest();
    for (const clue of ["One", "Two"]) await challengeBy({ api }, clue);
    const shown = async () => (await admin.players.get.query({ playerId })).challenges;
    const [first, second] = await shown();
    await admin.players.removeChallenge.mutate({ playerId, key: first.key });
    expect(await shown()).toEqual([second]);
  });

  test("who is an admin is neither suspended nor deleted", async () => {
    const { playerId } = await site.admin();
    const suspension = admin.players.suspend.mutate({ playerId, suspended: true });
    expect(await reasonOf(suspension)).toBe("is-admin");
    expect(await reasonOf(admin.players.delete.mutate({ playerId }))).toBe("is-admin");
  });
});

test("no procedure shows an admin a class's text, but for what is reported", async () => {
  const made = await populate(site);
  const { owner, guest, privateList } = made;
  await site.db.list.update({ where: { id: privateList }, data: { name: "Unit seven" } });
  await owner.api.classWords.add.mutate({ list: privateList, text: "otter" });
  await play(guest, privateList, ["qqqqq"]).catch(() => {});
  const likely = {
    ...likelyValues(made, "none"),
    list: [privateList],
    playerId: [owner.playerId, guest.playerId],
    search: ["Hanako", "Taro-kun"],
  };
  const outsider = await site.admin();
  const procedures = proceduresOf(appRouter).filter(
    ({ path, type }) => type === "query" || /^admin\.(?!players|reports|admins)/.test(path),
  );
  let shown = "";
  for (const { path, type, inputs } of procedures) {
    for (const input of validInputs(inputs[0], likely, 3)) {
      const query = input ? `?input=${encodeURIComponent(JSON.stringify(input))}` : "";
      const response = await (type === "query"
        ? outsider.fetch(`/api/trpc/${path}${query}`)
        : outsider.post(`/api/trpc/${path}`, input));
      if (input?.list && /^admin\.(?!audit)/.test(path))
        expect(response.status, path).not.toBe(200);
      shown += await response.text();
    }
  }
  shown += JSON.stringify(await admin.reports.all.query({ decided: false }));
  const texts = ["Class 3-B", "Unit seven", "Yamada-sensei", "Taro-kun", "koala", "otter", "qqqqq"];
  expect(texts.filter((text) => shown.includes(text))).toEqual(["Class 3-B"]);
});

test("a takedown is told to its writer once, cannot be typed again, and keeps its own label", async () => {
  const teacher = await site.guest();
  const { groupId, code, members } = await classOf(teacher, ["Rude Name"]);
  const [{ api }] = members;
  const { key } = await report(teacher, { groupId }, "Rude Name");
  await admin.reports.decide.mutate({ key, outcome: "kept" });
  await admin.reports.reopen.mutate({ key });
  await admin.reports.decide.mutate({ key, outcome: "takenDown" });
  expect(await reasonOf(admin.reports.reopen.mutate({ key }))).toBe("already-decided");

  const told = { isSuspended: false, takedowns: [{ subject: "member", texts: ["Rude Name"] }] };
  expect(await api.reports.aboutMe.query()).toMatchObject(told);
  expect((await teacher.api.reports.aboutMe.query()).takedowns).toEqual([]);
  const { player } = JSON.parse(await members[0].download("/api/account/export.json"));
  expect(player.reports).toMatchObject(told.takedowns);
  await api.reports.acknowledge.mutate();
  await admin.players.suspend.mutate({ playerId: members[0].playerId, suspended: true });
  expect(await api.reports.aboutMe.query()).toMatchObject({ isSuspended: true, takedowns: [] });
  await admin.players.suspend.mutate({ playerId: members[0].playerId, suspended: false });

  const { id: memberId } = await site.db.member.findFirst({ where: { groupId, isTeacher: false } });
  const [nickname, newcomer] = ["ＲＵＤＥ-name", await site.guest()];
  for (const call of [
    () => api.groups.renameMember.mutate({ groupId, memberId, nickname }),
    () => api.challenges.create.mutate({ list, word: "crane", nickname }),
    () => newcomer.api.groups.join.mutate({ code: code.toLowerCase(), nickname }),
  ]) {
    expect(await reasonOf(call())).toBe("taken-down");
  }
  await newcomer.api.challenges.create.mutate({ list, word: "crane", nickname });

  // An earlier release let it be typed again.
  await site.db.member.update({ where: { id: memberId }, data: { nickname: "Rude Name" } });
  await report(teacher, { groupId }, "Rude Name");
  await admin.reports.decide.mutate({ key, outcome: "kept" });
  const cases = (await admin.reports.all.query({ decided: true })).filter((it) => it.key === key);
  expect(cases.map((it) => [it.outcome, it.voices.length]).sort()).toEqual([
    ["kept", 1],
    ["takenDown", 1],
  ]);
});

test("a class's word is reported by a pupil, and taken down from their word book too", async () => {
  const teacher = await site.guest();
  const { own, members } = await classOf(teacher, ["Ben"]);
  const place = { list: own, word: "zebra" };
  await members[0].api.wordbook.star.mutate(place);
  expect(await shownAt(await site.guest(), place)).toEqual([]);
  const { key } = await report(members[0], place, "about zebra");
  await admin.reports.decide.mutate({ key, outcome: "takenDown" });
  expect(await members[0].api.wordbook.cards.query()).toMatchObject([{ meanings: [] }]);
  expect((await teacher.api.lists.get.query({ list: own })).blocked).toEqual(["zebra"]);
  expect((await teacher.api.reports.aboutMe.query()).takedowns).toMatchObject([
    { subject: "word" },
  ]);
});
