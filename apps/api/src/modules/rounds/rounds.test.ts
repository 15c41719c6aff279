import { describe, expect, test } from "vitest";
import { refusalOf, testSite } from "../../testing";
import { groupOf } from "../../testing/groups";
import { listenLive } from "../../testing/live";
import { answerRound, classOf, DECK_WORDS, importDeck } from "../../testing/rounds";

const site = await testSite();
const WORDS = ["ふむ", "たいてい", "しゅくだい"];

async function roundOf(nicknames, options = {}) {
  const made = await classOf(site, nicknames);
  const { groupId, teacher } = made;
  const { roundId } = await teacher.api.rounds.create.mutate({
    groupId,
    mode: "live",
    prompt: "meaning",
    words: WORDS,
    ...options,
  });
  const round = { roundId };
  const host = teacher.api.rounds;
  const table = async () =>
    (await host.results.query(round)).players.map((it) => [
      it.nickname,
      it.rank,
      it.points,
      it.solved,
    ]);
  return { ...made, roundId, round, host, table, next: () => host.next.mutate(round) };
}

const reasonOf = async (call) => (await refusalOf(call)).reason;
const missedCards = async (pupil) => (await pupil.api.wordbook.cards.query()).map((it) => it.word);

/** Everything that a player can ask about a round, as text. */
async function allSeenBy({ api, download }, { roundId, groupId }) {
  const { attend, play, results, flashCards, watch, all, choices } = api.rounds;
  const answers = await Promise.allSettled([
    attend.mutate({ roundId }),
    results.query({ roundId }),
    flashCards.query({ roundId }),
    watch.query({ roundId }),
    download(`/api/rounds/${roundId}/results.csv`),
    all.query({ groupId }),
    choices.query({ groupId }),
    api.groups.missedWords.query({ groupId }),
    api.wordbook.cards.query(),
    play.mutate({ roundId }),
    download("/api/account/export.json"),
  ]);
  return JSON.stringify(answers.map((it) => it.value ?? it.reason.data));
}

describe("making a round", () => {
  const wordsOf = async ({ roundId }) =>
    (await site.db.round.findUnique({ where: { id: roundId } })).words;

  test("takes words by hand, by tag, at random, or those that were missed", async () => {
    const { host, groupId, pupils, roundId, next } = await roundOf(["Aki"]);
    const make = (choice) =>
      host.create.mutate({ groupId, mode: "assigned", prompt: "none", ...choice });
    expect(await wordsOf(await make({ words: ["宿題", "ガソリン", "fumu", "ふむ"] }))).toEqual([
      "しゅくだい",
      "がそりん",
      "ふむ",
    ]);
    expect((await wordsOf(await make({ tag: "Lesson_1" }))).sort()).toEqual(["ぬすむ", "ふむ"]);
    expect((await wordsOf(await make({ count: 50 }))).sort()).toEqual(DECK_WORDS.toSorted());
    expect(await wordsOf(await make({ count: 2 }))).toHaveLength(2);
    expect(await reasonOf(make({ words: ["せんせい"] }))).toBe("not-in-list");
    expect(await reasonOf(make({ missed: true }))).toBe("no-words-to-choose");
    expect(await reasonOf(make({ closesAt: "2020-01-01T00:00:00Z" }))).toBe("bad-closing-time");

    await next();
    await answerRound(pupils[0], roundId, 1);
    await next();
    await answerRound(pupils[0], roundId, 0, "たいてい");
    expect(await wordsOf(await make({ missed: true }))).toEqual(["ふむ"]);
    expect(await host.choices.query({ groupId })).toMatchObject({
      missed: 1,
      tags: ["Lesson_1", "Lesson_2", "Lesson_10"].map((tag) => ({ tag, count: 2 })),
    });
  });

  test("assigns an earlier round's missed words, also after another import", async () => {
    const { teacher, host, groupId, pupils, roundId, next } = await roundOf(["Aki"]);
    await next();
    await answerRound(pupils[0], roundId, 1);
    await host.end.mutate({ roundId });
    await importDeck(teacher, groupId, "せんせい,teacher\nがっこう,school\n");
    const again = { groupId, mode: "assigned", prompt: "spelling", missedIn: roundId };
    expect(await pupils[0].api.rounds.play.mutate(await host.create.mutate(again))).toMatchObject({
      prompt: "踏む",
    });
  });
});

describe("a live round", () => {
  test("gives everyone one word at a time, and ranks by words, guesses and then time", async () => {
    const { teacher, pupils, roundId, round, host, next, table, join } = await roundOf([
      "Aki",
      "Ben",
      "Cho",
    ]);
    const [aki, ben, cho] = pupils;
    expect(await reasonOf(aki.api.rounds.play.mutate(round))).toBe("round-not-started");
    expect((await host.watch.query(round)).players.map((it) => it.nickname)).toEqual(["Aki"]);

    await next();
    const board = await aki.api.rounds.play.mutate(round);
    expect(board).toMatchObject({ kind: "round", length: 2, prompt: "to step on, to tread on" });
    expect((await aki.api.rounds.play.mutate(round)).id).toBe(board.id);
    await answerRound(ben, roundId, 0, "ふむ");
    site.clock.advance({ seconds: 5 });
    await answerRound(aki, roundId, 0, "fumu");
    await answerRound(cho, roundId, 9, "ふむ");
    await next();
    await answerRound(cho, roundId, 7, "たいてい");
    const dai = await join("Dai");
    await answerRound(dai, roundId, 2);
    await next();
    await next();

    expect(await table()).toEqual([
      ["Cho", 1, 1680, 2],
      ["Ben", 2, 1000, 1],
      ["Aki", 3, 1000, 1],
      ["Dai", null, 0, 0],
    ]);
    expect(await missedCards(dai)).toEqual(["たいてい"]);
    expect(await reasonOf(aki.api.rounds.play.mutate(round))).toBe("round-over");
    expect((await teacher.download(`/api/rounds/${roundId}/results.csv`)).split("\r\n")).toEqual([
      "\ufeffRank,Name,Points,Solved,Seconds,ふむ,たいてい,しゅくだい",
      "1,Cho,1680,2,5,10,8,Not played",
      "2,Ben,1000,1,0,1,Not played,Not played",
      "3,Aki,1000,1,5,1,Not played,Not played",
      ",Dai,0,0,0,Not played,Missed,Not played",
      "",
    ]);
  });

  test("shows nobody a word that they have not finished, and a stranger nothing", async () => {
    const made = await roundOf(["Aki", "Ben"]);
    const { pupils, roundId, round, host, next, join } = made;
    const [aki, ben] = pupils;
    const seen = async (player) => {
      const text = await allSeenBy(player, made);
      return WORDS.filter((word) => text.includes(word));
    };
    expect(await seen(aki)).toEqual([]);
    await next();
    await answerRound(aki, roundId, 1, "ふむ");
    expect([await seen(aki), await seen(ben)]).toEqual([["ふむ"], []]);
    const projected = await host.watch.query(round);
    expect(projected.word.boards[0].marks).toHaveLength(2);
    expect(JSON.stringify(projected)).not.toMatch(/ふむ|んん/);
    await next();
    expect([await seen(ben), await seen(await join("Cho"))]).toEqual([["ふむ"], []]);

    for (const stranger of [await site.admin({ name: "Admin" }), site.visitor()]) {
      expect(await allSeenBy(stranger, made)).not.toMatch(/Aki|3年B組|generally/);
      expect(await reasonOf(stranger.api.rounds.play.mutate(round))).toBe("no-such-round");
    }
    expect(await reasonOf(aki.api.rounds.next.mutate(round))).toBe("owner-only");
    expect(await reasonOf(host.play.mutate(round))).toBe("knows-the-words");
  });

  test("among friends has a host who plays, and sees no word before the others", async () => {
    const owner = await site.guest();
    const { groupId, members } = await groupOf(site, owner, "en", ["Ben"]);
    for (const mode of ["live", "assigned"]) {
      const round = await owner.api.rounds.create.mutate({ groupId, mode, prompt: "meaning" });
      const { words } = await site.db.round.findUnique({ where: { id: round.roundId } });
      if (mode === "live") await owner.api.rounds.next.mutate(round);
      const guess = async ({ api }) =>
        api.game.guess.mutate({
          gameId: (await api.rounds.play.mutate(round)).id,
          turn: 1,
          word: words[0],
        });
      await guess(members[0]);
      const text = await allSeenBy(owner, { ...round, groupId });
      // As a value: an English answer may be the name of a field.
      for (const word of words) expect(text).not.toMatch(new RegExp(`"(word|answer)":"${word}"`));
      await guess(owner);
      const { players } = await owner.api.rounds.results.query(round);
      expect(players.map((it) => it.solved)).toEqual([1, 1]);
    }
  });

  test("closes a word when its time is up, across a restart", async () => {
    const { pupils, roundId, round, host, next } = await roundOf(["Aki"], {
      seconds: 30,
      maxGuesses: 3,
    });
    await next();
    const { id: gameId, maxGuesses } = await answerRound(pupils[0], roundId, 1);
    expect(maxGuesses).toBe(3);
    await site.restart();
    site.clock.advance({ seconds: 29 });
    expect((await pupils[0].api.rounds.play.mutate(round)).rows).toHaveLength(1);
    site.clock.advance({ seconds: 1 });
    const late = pupils[0].api.game.guess.mutate({ gameId, turn: 2, word: "ふむ" });
    expect(await reasonOf(late)).toBe("game-over");
    expect(await host.watch.query(round)).toMatchObject({
      phase: "answer",
      word: { answer: { word: "ふむ" }, missed: 1 },
    });
  });

  test("signals each step to the players, each guess to the host, and time up to both", async () => {
    const { teacher, pupils, roundId, round, next } = await roundOf(["Aki"], { seconds: 10 });
    await pupils[0].api.rounds.attend.mutate(round);
    const streams = [await listenLive(pupils[0]), await listenLive(teacher)];
    const signals = () => streams.map((it) => it.text().split("data: rounds").length - 1);
    await next();
    await answerRound(pupils[0], roundId, 1);
    await expect.poll(signals).toEqual([1, 2]);
    site.clock.advance({ seconds: 10 });
    await site.runJobs();
    await expect.poll(signals).toEqual([2, 3]);
    for (const stream of streams) stream.close();
  });

  test("signals a change of the group to the pages that show it", async () => {
    const { teacher, pupils, groupId } = await roundOf(["Aki", "Ben", "Cho"]);
    const { groups } = teacher.api;
    const [, aki, ben] = (await groups.get.query({ groupId })).members.map(({ id }) => id);
    const streams = await Promise.all([teacher, ...pupils].map(listenLive));
    const signals = () =>
      streams.map((it) => it.text().match(/data: (rounds|groups)/g)?.length ?? 0);
    const rename = ({ api }, nickname) =>
      api.groups.renameMember.mutate({ groupId, memberId: aki, nickname });
    const settings = { groupId, name: "3-C", list: "ja", timeZone: "UTC" };
    for (const [change, expected] of [
      [() => groups.renewInvite.mutate({ groupId }), [1, 0, 0, 0]],
      [() => rename(pupils[0], "Boss"), [2, 1, 0, 0]],
      [() => rename(teacher, "Aki"), [3, 2, 1, 1]],
      [() => groups.removeMember.mutate({ groupId, memberId: ben }), [4, 3, 3, 2]],
      [() => pupils[2].api.groups.leave.mutate({ groupId }), [5, 3, 3, 3]],
      [() => groups.change.mutate(settings), [6, 4, 3, 3]],
      [() => groups.delete.mutate({ groupId }), [7, 5, 3, 3]],
    ]) {
      await change();
      await expect.poll(signals).toEqual(expected);
    }
    expect(streams[1].text()).toContain(`data: group ${groupId}`);
    for (const stream of streams) stream.close();
  });

  test("signals a name that is taken down, and a player who is deleted", async () => {
    const { teacher, pupils, groupId } = await roundOf(["Aki", "Ben", "Cho"]);
    const [aki, ben, cho] = pupils;
    const { admin } = (await site.admin()).api;
    const place = { groupId };
    const shown = await ben.api.reports.reportable.query({ place });
    const { key } = shown.find(({ texts }) => texts.includes("Aki"));
    await ben.api.reports.send.mutate({ place, key, reason: "abuse" });
    const streams = await Promise.all([teacher, aki].map(listenLive));
    const signals = () => streams.map((it) => it.text().split("data: rounds").length - 1);
    for (const [change, expected] of [
      [() => admin.reports.decide.mutate({ key, outcome: "takenDown" }), [1, 0]],
      [() => admin.players.removeEverything.mutate({ playerId: ben.playerId }), [2, 0]],
      [() => cho.api.account.eraseGuest.mutate(), [3, 0]],
    ]) {
      await change();
      await expect.poll(signals).toEqual(expected);
    }
    await teacher.api.account.eraseGuest.mutate();
    await expect.poll(() => signals()[1]).toBe(1);
    for (const stream of streams) stream.close();
  });

  test("gives the class's words the same misses as its own results", async () => {
    const { teacher, pupils, groupId, roundId, round, host, next } = await roundOf([
      "Aki",
      "Ben",
      "Cho",
    ]);
    const [aki, ben, cho] = pupils;
    await next();
    await answerRound(aki, roundId, 6);
    await host.skip.mutate(round);
    await answerRound(aki, roundId, 0);
    await answerRound(ben, roundId, 1);
    await next();
    await answerRound(cho, roundId, 1);
    await host.end.mutate(round);
    const { players } = await host.results.query(round);
    const memberId = players.find((it) => it.nickname === "Cho").id;
    await host.removePlayer.mutate({ roundId, memberId });

    expect((await host.results.query(round)).words.map((it) => it.missed)).toEqual([0, 2, 0]);
    expect((await teacher.api.groups.missedWords.query({ groupId })).words).toMatchObject([
      { word: { word: "たいてい" }, players: 2, missedBy: ["Aki", "Ben"] },
    ]);
    expect((await host.choices.query({ groupId })).missed).toBe(1);
  });

  test("signals the host when a pupil opens an assigned word", async () => {
    const { teacher, pupils, round } = await roundOf(["Aki"], { mode: "assigned" });
    await pupils[0].api.rounds.attend.mutate(round);
    const stream = await listenLive(teacher);
    await pupils[0].api.rounds.play.mutate(round);
    await expect.poll(stream.text).toContain("data: rounds");
    stream.close();
  });

  test("lets the host skip a word, remove a player and end early, each once", async () => {
    const { pupils, roundId, round, host, table } = await roundOf(["Aki", "Ben"]);
    const [aki, ben] = pupils;
    await Promise.all([1, 2].map(() => host.next.mutate({ roundId, from: 0 })));
    await answerRound(aki, roundId, 0, "ふむ");
    await answerRound(ben, roundId, 1);
    await host.skip.mutate({ roundId, from: 1 });
    expect(await missedCards(ben)).toEqual([]);
    await answerRound(ben, roundId, 0, "たいてい");

    const memberId = (await host.results.query(round)).players[0].id;
    await host.removePlayer.mutate({ roundId, memberId });
    expect(await reasonOf(ben.api.rounds.play.mutate(round))).toBe("removed-from-round");
    expect(await table()).toEqual([["Aki", null, 0, 0]]);
    await host.removePlayer.mutate({ roundId, memberId, removed: false });
    await host.end.mutate(round);
    await host.next.mutate(round);
    expect((await table())[0]).toEqual(["Ben", 1, 1000, 1]);
    expect((await host.results.query(round)).words).toHaveLength(2);
  });
});

describe("an assigned round", () => {
  test("tells the teacher of a word whose time ran out while its pupil was away", async () => {
    const { teacher, pupils, groupId, roundId } = await roundOf(["Aki"], {
      mode: "assigned",
      seconds: 60,
    });
    await answerRound(pupils[0], roundId, 0);
    const stream = await listenLive(teacher);
    const missed = async () => (await teacher.api.groups.missedWords.query({ groupId })).words;
    await site.runJobs();
    expect(await missed()).toEqual([]);
    site.clock.advance({ seconds: 60 });
    await site.runJobs();
    await expect.poll(stream.text).toContain("data: rounds");
    expect(await missed()).toMatchObject([{ word: { word: "ふむ" }, missedBy: ["Aki"] }]);
    stream.close();
  });

  test("is studied first, played at each pupil's pace, and closes on time", async () => {
    const closesAt = new Date(site.clock.now().getTime() + 3_600_000).toISOString();
    const { pupils, roundId, round, host, table } = await roundOf(["Aki", "Ben"], {
      mode: "assigned",
      closesAt,
      seconds: 60,
    });
    const [aki, ben] = pupils;
    expect((await aki.api.rounds.flashCards.query(round)).map((it) => it.word)).toEqual(
      WORDS.toSorted(),
    );
    await answerRound(aki, roundId, 0, "ふむ");
    expect(await reasonOf(aki.api.rounds.flashCards.query(round))).toBe("no-flash-cards");
    await answerRound(aki, roundId, 1);
    site.clock.advance({ seconds: 60 });
    const last = await answerRound(aki, roundId, 1, "しゅくだい");
    expect((await aki.api.rounds.play.mutate(round)).id).toBe(last.id);
    expect(await reasonOf(host.next.mutate(round))).toBe("not-live");

    site.clock.advance({ minutes: 58, seconds: 30 });
    await answerRound(ben, roundId, 1);
    site.clock.advance({ seconds: 30 });
    await site.runJobs();
    expect([await missedCards(aki), await missedCards(ben)]).toEqual([["たいてい"], ["ふむ"]]);
    expect(await table()).toEqual([
      ["Aki", 1, 1980, 2],
      ["Ben", null, 0, 0],
    ]);
    const { players } = await ben.api.rounds.results.query(round);
    expect(players.map((it) => it.results?.[0].status)).toEqual([undefined, "lost"]);
  });
});

describe("a round's games", () => {
  test("follow a guest into an account, where the first of two to finish stands", async () => {
    const { pupils, roundId, list, next, table, join } = await roundOf(["Guest"]);
    const account = await join("Aki", await site.account());
    await next();
    await answerRound(pupils[0], roundId, 10);
    site.clock.advance({ seconds: 1 });
    await answerRound(account, roundId, 0, "ふむ");
    await next();
    const begun = await answerRound(pupils[0], roundId, 1);
    await answerRound(account, roundId, 0);
    const { email, password } = account;
    await pupils[0].post("/api/auth/sign-in/email", { email, password });
    await pupils[0].api.account.claimGuest.mutate();
    expect((await answerRound(account, roundId, 0, "たいてい")).id).toBe(begun.id);
    expect(await table()).toEqual([["Aki", 1, 980, 1]]);
    expect(await account.api.stats.overview.query({ list, kind: "round" })).toMatchObject({
      played: 2,
    });
    expect((await account.api.stats.get.query({ list })).played).toBe(0);
  });

  test("earn least with help, and outlive their round", async () => {
    const { pupils, roundId, round, host, next, table } = await roundOf(["Aki", "Ben"]);
    await next();
    const { id: gameId } = await answerRound(pupils[0], roundId, 0);
    await pupils[0].api.coach.help.mutate({ gameId, step: "nudge" });
    await answerRound(pupils[0], roundId, 0, "ふむ");
    await answerRound(pupils[1], roundId, 9, "ふむ");
    expect((await table()).map(([name, , points]) => [name, points])).toEqual([
      ["Ben", 820],
      ["Aki", 760],
    ]);
    await host.delete.mutate(round);
    expect((await pupils[0].api.game.get.query({ gameId })).status).toBe("won");
  });
});
