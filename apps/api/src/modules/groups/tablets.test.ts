import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusalOf, testSite } from "../../testing";
import { groupOf } from "../../testing/groups";
import { play } from "../../testing/lists";
import { answerRound, classOf, importDeck, passFor } from "../../testing/rounds";

const site = await testSite();
const reasonOf = async (call) => (await refusalOf(call)).reason;
const signIn = (device, { email, password }) =>
  device.post("/api/auth/sign-in/email", { email, password });
const signOut = (device) => device.post("/api/auth/sign-out", {});
const namesOn = async ({ api }) => (await api.groups.mine.query()).map((it) => it.nickname).sort();

describe("a pupil's code", () => {
  async function lesson(pupil) {
    const made = await classOf(site);
    const { teacher, groupId, join } = made;
    const aki = await join("Aki", pupil);
    const set = { groupId, mode: "assigned", prompt: "none", words: ["ふむ", "すし"] };
    const round = await teacher.api.rounds.create.mutate(set);
    const pass = () => passFor(teacher, groupId, "Aki");
    return { ...made, aki, round, pass, tablet: site.visitor() };
  }

  test("opens their place on a tablet once, and nothing else of theirs", async () => {
    const { teacher, groupId, aki, round, pass, tablet } = await lesson(await site.account());
    const friends = await groupOf(site, aki, "en");
    const own = await play(aki, "en", ["aahed"]);
    await aki.api.wordbook.star.mutate({ list: "en", word: "crane" });
    const begun = await answerRound(aki, round.roundId, 2);
    const { code } = await pass();
    expect((await tablet.api.groups.invite.query({ code })).passFor.nickname).toBe("Aki");
    await tablet.api.groups.redeemPass.mutate({ code: code.toLowerCase() });
    const again = site.visitor().api.groups.redeemPass.mutate({ code });
    expect(await reasonOf(again)).toBe("no-such-pass");

    expect((await tablet.api.account.me.query()).user).toBeNull();
    expect(await namesOn(tablet)).toEqual(["Aki"]);
    expect((await play(tablet, "en", [], { groupId, roundId: round.roundId })).rows).toEqual([]);
    expect(await reasonOf(tablet.api.game.get.query({ gameId: own.id }))).toBe("no-such-game");
    expect(await reasonOf(tablet.api.groups.get.query(friends))).toBe("no-such-group");
    expect((await answerRound(tablet, round.roundId, 8)).id).toBe(begun.id);
    expect(await tablet.api.wordbook.cards.query()).toMatchObject([{ word: "ふむ" }]);
    // Nor does it lead to the account, or let a new one take the place.
    await site.account({ browser: tablet });
    expect(await namesOn(tablet)).toEqual([]);
    await signOut(tablet);

    await tablet.api.groups.clearDevice.mutate();
    expect((await tablet.api.account.me.query()).playerId).toBeNull();
    await answerRound(aki, round.roundId, 0, "すし");
    expect((await teacher.api.rounds.results.query(round)).players).toMatchObject([
      { nickname: "Aki", results: [{ status: "lost" }, { status: "won" }] },
    ]);
  });

  test("on a printed card works every lesson, until it is replaced or the place is freed", async () => {
    const { teacher, groupId, aki, round, tablet } = await lesson();
    const { groups } = teacher.api;
    await groups.setRoster.mutate({ groupId, names: ["Aki", "Ben"] });
    const cards = await groups.issueCards.mutate({ groupId });
    expect(await groups.issueCards.mutate({ groupId })).toEqual(cards);
    expect(await reasonOf(aki.api.groups.issueCards.mutate({ groupId }))).toBe("owner-only");
    const scan = ({ code }) => tablet.api.groups.redeemPass.mutate({ code });
    for (const word of ["ふむ", "すし"]) {
      for (const card of cards) {
        await scan(card);
        expect(await namesOn(tablet)).toEqual([card.nickname]);
        await answerRound(tablet, round.roundId, card.nickname === "Ben" ? 1 : 0, word);
      }
      site.clock.advance({ hours: 24 });
    }
    expect((await teacher.api.rounds.results.query(round)).players).toMatchObject([
      { nickname: "Aki", results: [{ turns: 1 }, { turns: 1 }] },
      { nickname: "Ben", results: [{ turns: 2 }, { turns: 2 }] },
    ]);

    const [renewed] = await groups.issueCards.mutate({ groupId, memberId: cards[0].memberId });
    await groups.freePlace.mutate({ groupId, memberId: cards[1].memberId });
    for (const card of cards) expect(await reasonOf(scan(card))).toBe("no-such-pass");
    expect(await scan(renewed)).toMatchObject({ nickname: "Aki" });
  });

  test("is refused when old or replaced, and under someone else's account", async () => {
    const { teacher, groupId, aki, pass, tablet } = await lesson();
    const redeem = ({ api }, code) => reasonOf(api.groups.redeemPass.mutate({ code }));
    const [replaced, { code }] = [await pass(), await pass()];
    expect(await redeem(tablet, replaced.code)).toBe("no-such-pass");
    expect(await redeem(await site.account(), code)).toBe("sign-out-first");
    expect(await reasonOf(passFor(aki, groupId, "Aki"))).toBe("owner-only");
    expect(await reasonOf(teacher.api.groups.clearDevice.mutate())).toBe("owns-a-group");
    site.clock.advance({ minutes: 30 });
    expect(await redeem(tablet, code)).toBe("no-such-pass");
  });

  test("closes the class on the tablet that they left, which names them and cannot cut in", async () => {
    const { teacher, groupId, list, aki: left, pass, tablet } = await lesson();
    await tablet.api.groups.redeemPass.mutate(await pass());
    expect(await reasonOf(play(left, list, []))).toBe("place-elsewhere");
    expect(await reasonOf(left.api.account.eraseGuest.mutate())).toBe("place-elsewhere");
    expect((await left.fetch("/api/account/export.json")).status).toBe(404);
    expect((await left.api.groups.device.query()).places).toMatchObject([
      { nickname: "Aki", isHere: false },
    ]);
    const resume = ({ api }) => api.groups.resumePlace.mutate({ groupId });
    expect(await reasonOf(resume(left))).toBe("place-in-use");
    site.clock.advance({ hours: 2 });
    const live = await teacher.api.rounds.create.mutate({ groupId, mode: "live", prompt: "none" });
    await tablet.api.rounds.attend.mutate(live);
    expect(await reasonOf(resume(left))).toBe("place-in-use");

    await teacher.api.rounds.end.mutate(live);
    await resume(left);
    expect([await namesOn(left), await namesOn(tablet)]).toEqual([["Aki"], []]);
  });

  test("gives a device back to a guest who has a streak there", async () => {
    const { pass, join } = await lesson();
    const phone = await join("Ben");
    const { id } = await play(phone, "en", ["aahed"]);
    await phone.api.groups.redeemPass.mutate(await pass());
    expect(await namesOn(phone)).toEqual(["Aki"]);
    await phone.api.groups.clearDevice.mutate();
    expect([await namesOn(phone), (await play(phone, "en", [])).id]).toEqual([["Ben"], id]);
  });
});

describe("signing in", () => {
  test("sets a guest teacher aside until they are claimed, and signing out brings them back", async () => {
    const { teacher: tablet, groupId } = await classOf(site);
    const account = await site.account();
    await signIn(tablet, account);
    expect(await namesOn(account)).toEqual([]);
    expect((await tablet.api.account.guest.query()).places).toMatchObject([{ nickname: "Owner" }]);
    await signOut(tablet);
    expect((await tablet.api.groups.get.query({ groupId })).isOwner).toBe(true);

    await signIn(tablet, account);
    await tablet.api.account.claimGuest.mutate({});
    expect((await account.api.groups.get.query({ groupId })).isOwner).toBe(true);
    expect(await reasonOf(tablet.api.account.claimGuest.mutate({}))).toBe("no-guest-here");
  });

  test("says how many games another guest would bring, and leaves them if asked", async () => {
    const [browser, account] = [site.visitor(), await site.account()];
    const { id } = await play(browser, "en", ["aahed"]);
    expect(await browser.api.account.guest.query()).toMatchObject({ games: 1, places: [] });
    await browser.api.account.leaveGuestOut.mutate({ isLeftOut: true });
    await signIn(browser, account);
    expect((await play(browser, "en", [])).rows).toEqual([]);
    await signOut(browser);
    expect((await play(browser, "en", [])).id).toBe(id);
  });

  test("and claiming a pupil of one's own class leaves their place, with its results", async () => {
    const teacher = await site.account();
    const { groupId, members } = await groupOf(site, teacher, "ja", ["Aki"]);
    const { list } = await importDeck(teacher, groupId, "すし,sushi");
    await play(members[0], list, ["すし"]);
    await signIn(members[0], teacher);
    await members[0].api.account.claimGuest.mutate({});
    expect((await teacher.api.groups.board.query({ groupId })).games).toMatchObject([
      { member: { nickname: "Aki" }, status: "won" },
    ]);
  });
});

// The model: each person's games, and who each tablet says is using it. People go by what the
// tablet shows, and never tidy up after themselves unless the step is `handOn` or `signOut`.
const PEOPLE = { Aki: "2A", Ben: "2A", Cho: "2B", Dai: "2B", Eri: "2A", Sensei: null };
const ACTIONS = ["come", "come", "come", "play", "play", "handOn", "signIn", "signOut", "signUp"];
const steps = fc.array(
  fc.tuple(fc.constantFrom(...ACTIONS), fc.constantFrom(...Object.keys(PEOPLE)), fc.nat(2)),
  { minLength: 25, maxLength: 40 },
);

async function shareTablets(script) {
  const tablets = [site.visitor(), site.visitor(), site.visitor()];
  const classes = { "2A": await groupOf(site, tablets[0], "ja") };
  const { list } = await importDeck(tablets[0], classes["2A"].groupId, "すし,sushi");
  classes["2B"] = await groupOf(site, tablets[0], list);
  // The teacher is a guest on the first tablet. This copy of them is at their desk, giving codes.
  let desk = site.visitor(new Map(tablets[0].cookies));
  const accounts = { Eri: await site.account() };
  const games = Object.fromEntries(Object.keys(PEOPLE).map((name) => [name, []]));
  const joined = new Set();
  const shownName = (name) => (name === "Sensei" ? "Owner" : name);
  const isAt = async (name, tablet) => (await namesOn(tablet)).includes(shownName(name));
  const isSignedIn = async ({ api }) => (await api.account.me.query()).user !== null;

  const actions = {
    async come(name, tablet) {
      if (!PEOPLE[name] || (await isAt(name, tablet))) return;
      const { groupId, code } = classes[PEOPLE[name]];
      if (await isSignedIn(tablet)) await signOut(tablet);
      if (joined.has(name))
        await tablet.api.groups.redeemPass.mutate(await passFor(desk, groupId, name));
      else {
        if (accounts[name]) await signIn(tablet, accounts[name]);
        await tablet.api.groups.join.mutate({ code, nickname: name });
      }
      joined.add(name);
      expect(await namesOn(tablet)).toEqual([name]);
    },
    async play(name, tablet) {
      await actions.come(name, tablet);
      if (!(await isAt(name, tablet))) return;
      const { id } = await play(tablet, list, []);
      if (!games[name].includes(id)) games[name].push(id);
    },
    handOn: (_name, tablet) =>
      tablet.api.groups.clearDevice.mutate().catch(({ data }) => {
        expect(["sign-out-first", "owns-a-group"]).toContain(data.reason);
      }),
    signIn: (name, tablet) => accounts[name] && signIn(tablet, accounts[name]),
    signOut: (_name, tablet) => signOut(tablet),
    async signUp(name, tablet) {
      if (accounts[name] || (await isSignedIn(tablet))) return;
      // The form names whoever is here, and someone else unticks them.
      const isOwn = await isAt(name, tablet);
      if (!isOwn && (joined.has(name) || !PEOPLE[name])) return;
      await tablet.api.account.leaveGuestOut.mutate({ isLeftOut: !isOwn });
      accounts[name] = await site.account({
        browser: tablet,
        email: `${randomUUID()}@example.org`,
      });
      if (isOwn) expect(await isAt(name, tablet)).toBe(true);
      if (name !== "Sensei") return;
      desk = site.visitor();
      await signIn(desk, accounts[name]);
    },
  };

  for (const [action, name, tablet] of script) {
    await actions[action](name, tablets[tablet]);
    // A new date, so that each turn at a tablet is a game of its own.
    site.clock.advance({ hours: 24 });
    const members = await site.db.member.findMany({
      where: { group: { listId: list } },
      include: { group: true, player: { include: { games: { orderBy: { day: "asc" } } } } },
    });
    expect(members.map((it) => it.nickname).sort()).toEqual([...joined, "Owner", "Owner"].sort());
    for (const { nickname, group, player, isTeacher } of members) {
      const person = nickname === "Owner" ? "Sensei" : nickname;
      expect([person, player.games.map(({ id }) => id)]).toEqual([person, games[person]]);
      expect([isTeacher, group.ownerId === player.id]).toEqual(Array(2).fill(person === "Sensei"));
      expect([person, player.userId]).toEqual([person, accounts[person]?.userId ?? null]);
    }
  }
}

test(
  "on three shared tablets, nobody's games or role ever become another's",
  async () => {
    await fc.assert(fc.asyncProperty(steps, shareTablets), {
      numRuns: Number(process.env.RUNS ?? 3),
    });
  },
  60_000 * Number(process.env.RUNS ?? 3),
);
