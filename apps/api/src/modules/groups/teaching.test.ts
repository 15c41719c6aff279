import { describe, expect, test } from "vitest";
import { refusalOf, testSite } from "../../testing";
import { groupOf } from "../../testing/groups";
import { listOf, play } from "../../testing/lists";
import { listenLive } from "../../testing/live";
import { answerRound, classOf, importDeck, passFor } from "../../testing/rounds";
import { playTerm } from "../../testing/term";

const site = await testSite();
const reasonOf = async (call) => (await refusalOf(call)).reason;
const inHours = (hours) => new Date(+site.clock.now() + hours * 3_600_000).toISOString();

/** A class with homework of two words, at two guesses each. */
async function lesson(nicknames, settings = {}) {
  const made = await classOf(site, nicknames);
  const { groupId, teacher } = made;
  const { groups, rounds } = teacher.api;
  const set = { groupId, mode: "assigned", prompt: "none", words: ["ふむ", "すし"], maxGuesses: 2 };
  const { roundId } = await rounds.create.mutate({ ...set, closesAt: inHours(24), ...settings });
  const members = async () => (await groups.get.query({ groupId })).members;
  const placeOf = async (nickname) => ({
    groupId,
    memberId: (await members()).find((it) => it.nickname === nickname).id,
  });
  const table = async () =>
    (await rounds.results.query({ roundId })).players.map(({ nickname, results }) =>
      [nickname, ...results.map((it) => it?.status ?? "-")].join(" "),
    );
  return { ...made, groups, rounds, set, roundId, members, placeOf, table };
}

describe("a class", () => {
  test("stays one on a public list of mixed lengths, and never passes to a pupil", async () => {
    const { groups, rounds, groupId, pupils } = await lesson(["Aki"]);
    const list = await listOf(site.platform, { answers: ["cat", "horse"], length: "any" });
    await groups.change.mutate({ groupId, name: "2A", timeZone: "UTC", list });
    const homework = { groupId, mode: "assigned", prompt: "none", words: ["cat"] };
    const { id } = await pupils[0].api.rounds.play.mutate(await rounds.create.mutate(homework));
    await pupils[0].api.game.guess.mutate({ gameId: id, turn: 1, word: "cat" });
    const { words } = await groups.progress.query({ groupId });
    expect(words).toContainEqual({ word: "cat", solved: ["Aki"], missed: [] });
    await groups.leave.mutate({ groupId });
    expect(await pupils[0].api.groups.mine.query()).toEqual([]);
  });

  test("that waits for its words plays no list meanwhile", async () => {
    const teacher = await site.guest();
    const { groups, rounds } = teacher.api;
    const made = { name: "2A", nickname: "T", list: "ja", timeZone: "UTC", awaitsWords: true };
    const { groupId } = await groups.create.mutate(made);
    const round = { groupId, mode: "live", prompt: "none" };
    expect(await reasonOf(groups.board.query({ groupId }))).toBe("no-words-yet");
    expect(await reasonOf(rounds.create.mutate(round))).toBe("no-words-yet");
    const { list } = await importDeck(teacher, groupId);
    expect((await groups.board.query({ groupId })).list.id).toBe(list);
  });

  test("shows the day's games of the list before an import, and signals each guess", async () => {
    const { teacher, groups, groupId, list, pupils } = await lesson(["Aki", "Ben"]);
    const stream = await listenLive(pupils[1]);
    const { length } = await play(pupils[0], list, []);
    await play(pupils[0], list, ["ん".repeat(length)]);
    await expect.poll(stream.text).toContain(`data: group ${groupId}`);
    stream.close();
    await importDeck(teacher, groupId, "せんせい,teacher");
    expect(await groups.board.query({ groupId })).toMatchObject({
      games: [{ member: { nickname: "Aki" }, otherList: { id: list }, rows: [{ word: "" }] }],
      absent: [{ nickname: "Owner" }, { nickname: "Ben" }],
    });
  });

  test("has a second teacher, who runs it and takes it over with its words", async () => {
    const { teacher, groups, groupId, list, roundId, table } = await lesson(["Aki"]);
    await groups.addTeacher.mutate({ groupId, nickname: "Sato" });
    const sato = await site.account();
    await sato.api.groups.redeemPass.mutate(await passFor(teacher, groupId, "Sato"));
    await sato.api.rounds.change.mutate({ roundId, closesAt: inHours(48) });
    expect(await table()).toEqual(["Aki - -"]);
    expect(await reasonOf(sato.api.groups.delete.mutate({ groupId }))).toBe("owner-only");
    expect(await reasonOf(passFor(sato, groupId, "Owner"))).toBe("no-code-for-teacher");
    await teacher.api.account.eraseGuest.mutate();
    expect(await sato.api.groups.mine.query()).toMatchObject([
      { isOwner: true, list: { id: list } },
    ]);
  });

  test("opens in another browser by its guest teacher's own code, but their account never does", async () => {
    const { teacher, groupId } = await lesson([]);
    const laptop = site.visitor();
    await laptop.api.groups.redeemPass.mutate(await passFor(teacher, groupId, "Owner"));
    const unused = await passFor(laptop, groupId, "Owner");
    await site.account({ browser: laptop });
    expect(await reasonOf(site.visitor().api.groups.redeemPass.mutate(unused))).toBe(
      "no-such-pass",
    );
  });

  test("is archived with its results, and its pupils' data then goes in one step", async () => {
    const { groups, rounds, set, groupId, list, roundId, pupils, join, table } = await lesson([
      "Aki",
    ]);
    const [aki] = pupils;
    await groups.setRoster.mutate({ groupId, names: ["Aki", "Ben"] });
    await answerRound(aki, roundId, 2);
    await aki.api.wordbook.cards.query();
    const own = await play(aki, "en", ["aahed"]);
    expect(await reasonOf(groups.archive.mutate({ groupId }))).toBe("rounds-still-open");
    await rounds.end.mutate({ roundId });
    expect(await reasonOf(groups.deletePupils.mutate({ groupId }))).toBe("not-archived");
    await groups.archive.mutate({ groupId });
    expect(await reasonOf(join("Ben"))).toBe("class-archived");
    expect(await reasonOf(rounds.create.mutate(set))).toBe("class-archived");
    expect(await table()).toEqual(["Aki lost -", "Ben - -"]);

    await groups.deletePupils.mutate({ groupId });
    expect([await table(), await aki.api.wordbook.cards.query()]).toEqual([[], []]);
    expect(await site.db.game.count({ where: { listId: list } })).toBe(0);
    expect((await play(aki, "en", [])).id).toBe(own.id);
  });
});

describe("a roster", () => {
  test("matches those who are there, lists those who are not, and takes only free names", async () => {
    const { groups, groupId, roundId, pupils, join, members, placeOf, table } = await lesson([
      "aki",
      "B-chan",
    ]);
    await answerRound(pupils[1], roundId, 0, "ふむ");
    const names = ["Aki", "Ben", "Cho"];
    const twice = groups.setRoster.mutate({ groupId, names: [...names, "ＣＨＯ"] });
    expect(await reasonOf(twice)).toBe("name-twice");
    expect(await groups.setRoster.mutate({ groupId, names })).toEqual({ unlisted: ["B-chan"] });
    await groups.renameMember.mutate({ ...(await placeOf("B-chan")), nickname: "Ben" });
    expect(await table()).toEqual(["Ben won -", "Aki - -", "Cho - -"]);
    expect([await reasonOf(join("Dai")), await reasonOf(join("Aki"))]).toEqual([
      "not-on-roster",
      "nickname-taken",
    ]);
    const renamed = pupils[0].api.groups.renameMember.mutate({
      ...(await placeOf("Aki")),
      nickname: "X",
    });
    expect(await reasonOf(renamed)).toBe("owner-only");
    const racing = await Promise.allSettled([join("cho"), join("Cho")]);
    expect(racing.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
    expect((await members()).map((it) => it.nickname)).toEqual(["Owner", ...names]);
  });

  test.each(["erase", "leave"])(
    "keeps a place's results when its pupil tries to %s it",
    async (how) => {
      const { groups, groupId, roundId, pupils, join, placeOf, table } = await lesson(["Aki"]);
      await groups.setRoster.mutate({ groupId, names: ["Aki"] });
      await answerRound(pupils[0], roundId, 2);
      const { account, groups: own } = pupils[0].api;
      await (how === "erase" ? account.eraseGuest.mutate() : own.leave.mutate({ groupId }));
      expect(await reasonOf(join("Aki"))).toBe("nickname-taken");
      await groups.freePlace.mutate(await placeOf("Aki"));
      const again = await join("Aki");
      expect((await answerRound(again, roundId, 0, "すし")).status).toBe("won");
      expect(await table()).toEqual(["Aki lost won"]);
      expect(await again.api.wordbook.cards.query()).toMatchObject([{ word: "ふむ" }]);
    },
  );

  test("makes a class of a new group, but not of one that friends have joined", async () => {
    const owner = await site.guest();
    const [fresh, joined] = [await groupOf(site, owner, "en"), await groupOf(site, owner, "en")];
    await site.visitor().api.groups.join.mutate({ code: joined.code, nickname: "Aki" });
    const set = ({ groupId }) => owner.api.groups.setRoster.mutate({ groupId, names: ["Aki"] });
    expect((await refusalOf(set(joined))).reason).toBe("not-a-class");
    await set(fresh);
    expect((await owner.api.groups.progress.query(fresh)).pupils).toEqual(["Aki"]);
  });

  test("gets back a name that was picked by mistake, and a removed pupil's tablet serves the next", async () => {
    const { groups, groupId, join, placeOf } = await lesson([]);
    await groups.setRoster.mutate({ groupId, names: ["Aki", "Ben"] });
    const tablet = await join("Ben");
    await groups.renameMember.mutate({ ...(await placeOf("Ben")), nickname: "Aki" });
    await groups.removeMember.mutate(await placeOf("Aki"));
    expect(await reasonOf(join("Aki", tablet))).toBe("removed-from-class");
    await join("Ben", tablet);
    expect((await tablet.api.account.me.query()).playerId).not.toBe(tablet.playerId);
  });

  test("or none, a removed pupil neither guesses on nor comes back by the link", async () => {
    const { groups, roundId, pupils, join, placeOf } = await lesson(["Aki"]);
    const { id: gameId } = await answerRound(pupils[0], roundId, 1);
    await groups.removeMember.mutate(await placeOf("Aki"));
    const guess = pupils[0].api.game.guess.mutate({ gameId, turn: 2, word: "ふむ" });
    expect(await reasonOf(guess)).toBe("no-such-game");
    expect(await reasonOf(join("Other", pupils[0]))).toBe("removed-from-class");
    expect(await reasonOf(join("Aki"))).toBe("removed-from-class");
  });

  test("or none, the link that a removal renews does not take that pupil either", async () => {
    const { groups, groupId, pupils, join, placeOf } = await lesson(["Aki"]);
    await groups.removeMember.mutate({ ...(await placeOf("Aki")), renewsInvite: true });
    expect(await reasonOf(join("Ben"))).toBe("no-such-invite");
    const { inviteCode: code } = await groups.get.query({ groupId });
    const again = pupils[0].api.groups.join.mutate({ code, nickname: "Aki" });
    expect(await reasonOf(again)).toBe("removed-from-class");
  });
});

describe("homework", () => {
  test("has its deadline moved, is reopened, and gives one pupil more time", async () => {
    const { rounds, roundId, pupils, join, placeOf, table } = await lesson(["Aki", "Ben", "Cho"]);
    const [aki, ben, cho] = pupils;
    await answerRound(aki, roundId, 1);
    const { id: gameId } = await answerRound(ben, roundId, 1);
    await rounds.change.mutate({ roundId, closesAt: inHours(48) });
    site.clock.advance({ hours: 30 });
    await join("Dai");
    await answerRound(aki, roundId, 0, "ふむ");
    await answerRound(cho, roundId, 1);
    await rounds.change.mutate({ roundId, closesAt: inHours(40), ...(await placeOf("Cho")) });
    site.clock.advance({ hours: 20 });
    const late = await refusalOf(ben.api.game.guess.mutate({ gameId, turn: 2, word: "ふむ" }));
    expect(late.detail).toMatchObject({ isLate: true, isRight: true });
    await join("Eri");
    expect(await reasonOf(answerRound(aki, roundId, 0, "すし"))).toBe("game-over");
    await answerRound(cho, roundId, 0, "ふむ");
    await answerRound(cho, roundId, 0, "すし");
    expect(await table()).toEqual(["Cho won won", "Aki won -", "Ben lost -", "Dai - -"]);
    const { players } = await rounds.results.query({ roundId });
    expect(players.flatMap((it) => (it.joinedLate ? it.nickname : []))).toEqual(["Dai"]);

    const past = rounds.change.mutate({ roundId, closesAt: inHours(-1) });
    expect(await reasonOf(past)).toBe("bad-closing-time");
    await rounds.change.mutate({ roundId, closesAt: inHours(1) });
    await answerRound(ben, roundId, 0, "すし");
    expect(await table()).toContain("Ben lost won");
  });

  test("opens later, and is copied to another class that plays another list", async () => {
    const { teacher, rounds, set, roundId, pupils } = await lesson(["Aki"], {
      opensAt: inHours(2),
    });
    const { play: open, flashCards } = pupils[0].api.rounds;
    expect(await reasonOf(open.mutate({ roundId }))).toBe("round-not-started");
    expect(await reasonOf(flashCards.query({ roundId }))).toBe("round-not-started");
    site.clock.advance({ hours: 2 });
    expect((await open.mutate({ roundId })).position).toBe(1);

    const other = await groupOf(site, teacher, "ja", ["Ben"]);
    await importDeck(teacher, other.groupId, "せんせい,teacher");
    const copy = { ...set, words: undefined, groupId: other.groupId, copyOf: roundId };
    await answerRound(other.members[0], (await rounds.create.mutate(copy)).roundId, 0, "ふむ");
    const own = await other.members[0].api.groups.progress.query(other);
    expect(own.words).toEqual([{ word: "ふむ", solved: ["Ben"], missed: [] }]);
  });

  test("names a missed word that has left the list, and a removed pupil misses nothing", async () => {
    const { teacher, rounds, set, list, roundId, pupils, placeOf } = await lesson(["Aki", "Ben"]);
    for (const _ of set.words) await answerRound(pupils[0], roundId, 2);
    await answerRound(pupils[1], roundId, 1);
    await rounds.removePlayer.mutate({ roundId, ...(await placeOf("Ben")) });
    await rounds.end.mutate({ roundId });
    expect(await pupils[1].api.wordbook.cards.query()).toEqual([]);
    expect((await pupils[1].api.groups.progress.query(set)).words).toEqual([]);
    await teacher.api.classWords.bulk.mutate({ list, action: "remove", words: ["すし"] });
    expect((await rounds.create.mutate({ ...set, missedIn: roundId })).leftOut).toEqual(["すし"]);
  });

  test("is not won by a pupil whose time ran backwards with the server's clock", async () => {
    const { rounds, roundId, pupils } = await lesson(["Aki", "Ben"]);
    for (const pupil of pupils) await answerRound(pupil, roundId, 0);
    for (const [pupil, seconds] of [
      [pupils[1], 20],
      [pupils[0], -90],
    ]) {
      site.clock.advance({ seconds });
      await answerRound(pupil, roundId, 0, "ふむ");
    }
    expect((await rounds.results.query({ roundId })).players).toMatchObject([
      { nickname: "Ben", seconds: 20, rank: 1 },
      { nickname: "Aki", seconds: 20.1, rank: 2 },
    ]);
  });
});

test("a term's progress and gradebook agree with a tally of what was played", async () => {
  const wait = (hours) => site.clock.advance({ hours });
  const school = { platform: site.platform, origin: () => site.url, wait };
  const term = await playTerm(school, { classes: 2, pupils: 6, weeks: 3, words: 3 }, 7);
  for (const { groupId, words, grades } of term.tallies) {
    expect(await term.progress(groupId)).toEqual(words);
    expect(await term.gradebook(groupId)).toEqual(grades);
  }
}, 120_000);
