import { expect, test } from "vitest";
import { refusalOf, testSite } from "../../testing";
import { listOf, publishWords } from "../../testing/lists";
import { listenLive } from "../../testing/live";
import { blockWord } from "../lists";

const site = await testSite();
const list = await listOf(site.platform, { answers: ["crane"], guesses: ["zzzzz"] });

const reasonOf = async (call) => (await refusalOf(call)).reason;

async function attempt({ api }, challenge, words) {
  let board = await api.challenges.accept.mutate(challenge);
  for (const word of words) {
    board = await api.game.guess.mutate({ gameId: board.id, turn: board.rows.length + 1, word });
  }
  return board;
}

test("a stranger plays a challenge without being sent its word, and the maker sees how", async () => {
  const [maker, friend] = [site.visitor(), site.visitor()];
  const made = { list, word: "ＰＬＵＭＰ", clue: "Not thin", nickname: "Aki" };
  const challenge = await maker.api.challenges.create.mutate(made);
  const again = await maker.api.challenges.create.mutate(made);
  expect(again.challengeId).not.toBe(challenge.challengeId);

  const landing = await friend.api.challenges.get.query(challenge);
  expect(landing).toMatchObject({ clue: "Not thin", makerName: "Aki", gameId: null });
  const midway = await attempt(friend, { ...challenge, nickname: "Ben" }, ["crane"]);
  const history = await friend.api.stats.history.query({ list, kind: "challenge" });
  const mine = await friend.api.challenges.mine.query();
  expect(JSON.stringify([landing, midway, history, mine])).not.toMatch(/plump/i);
  for (const other of [friend, site.visitor()]) {
    expect(await reasonOf(other.api.challenges.results.query(challenge))).toBe("no-such-challenge");
    expect(await reasonOf(other.api.challenges.delete.mutate(challenge))).toBe("no-such-challenge");
  }

  const won = await attempt(friend, challenge, ["plump"]);
  expect(won).toMatchObject({ id: midway.id, status: "won", answer: { word: "plump" } });
  expect((await friend.api.stats.get.query({ list })).played).toBe(0);
  site.clock.advance({ seconds: 1 });
  await attempt(await site.account({ name: "Real Name" }), challenge, ["bumpy"]);
  await attempt(site.visitor(), challenge, []);
  expect(await maker.api.challenges.results.query(challenge)).toMatchObject({
    played: 2,
    won: 1,
    games: [
      { nickname: null, status: "playing" },
      { nickname: "Ben", status: "won", rows: [{ word: "crane" }, { word: "plump" }] },
    ],
  });
  expect((await maker.api.challenges.mine.query()).map((it) => it.played).sort()).toEqual([0, 2]);
});

test("a clue may hold its answer inside another word", async () => {
  const { api } = await site.guest();
  const made = await api.challenges.create.mutate({ list, word: "other", clue: "Not your mother" });
  expect(await api.challenges.mine.query()).toMatchObject([{ id: made.challengeId }]);
});

test("a word or clue that will not do is refused with the cause", async () => {
  const { api, playerId } = await site.guest();
  const kana = await listOf(site.platform, { language: "ja", answers: ["さくら"] });
  const own = await listOf(site.platform, {
    answers: ["crane"],
    visibility: "private",
    ownerId: playerId,
  });
  for (const [input, reason] of [
    [{ list, word: "cat" }, "wrong-length"],
    [{ list, word: "cr4ne" }, "bad-letter"],
    [{ list, word: "qqqqq" }, "unknown-word"],
    [{ list, word: "crane", clue: "Two CRANES" }, "clue-holds-word"],
    [{ list: kana, word: "sakura", clue: "サクラの花" }, "clue-holds-word"],
    [{ list: kana, word: "さくら", clue: "桜の花" }, "clue-holds-word"],
    [{ list: kana, word: "さくら", clue: "It is sakura!" }, "clue-holds-word"],
    [{ list, word: "crane", clue: "x".repeat(121) }, "invalid-input"],
    [{ list: own, word: "crane" }, "private-list"],
  ]) {
    expect(await reasonOf(api.challenges.create.mutate(input))).toBe(reason);
  }
});

test("a challenge keeps its list's version, and closes when its word is blocked", async () => {
  const listId = await listOf(site.platform, { answers: ["crane"], guesses: ["zzzzz"] });
  const { api } = site.visitor();
  const challenge = await api.challenges.create.mutate({ list: listId, word: "zzzzz" });
  await publishWords(site.platform, listId, { answers: ["crane"] });
  expect((await attempt(site.visitor(), challenge, ["zzzzz"])).status).toBe("won");

  const doomed = await api.challenges.create.mutate({ list: listId, word: "crane" });
  await site.db.$transaction((tx) => blockWord(tx, site.clock.now(), { listId, word: "crane" }));
  expect(await reasonOf(attempt(site.visitor(), doomed, []))).toBe("no-such-challenge");
  expect(await reasonOf(api.challenges.create.mutate({ list: listId, word: "crane" }))).toBe(
    "blocked-word",
  );
});

test("a player who merges two attempts is shown once, by the first to end", async () => {
  const [maker, phone, laptop] = [site.visitor(), site.visitor(), await site.account()];
  const challenge = await maker.api.challenges.create.mutate({ list, word: "plump" });
  await attempt(phone, { ...challenge, nickname: "Phone" }, ["crane", "plump"]);
  site.clock.advance({ seconds: 1 });
  await attempt(laptop, { ...challenge, nickname: "Laptop" }, ["plump"]);
  await phone.post("/api/auth/sign-in/email", { email: laptop.email, password: laptop.password });
  await site.account({ browser: maker });
  expect((await maker.api.challenges.results.query(challenge)).games).toMatchObject([
    { nickname: "Laptop", turns: 2 },
  ]);
});

test("a game in progress can be finished after its maker is gone", async () => {
  const [maker, friend] = [site.visitor(), site.visitor()];
  const challenge = await maker.api.challenges.create.mutate({ list, word: "plump" });
  const { id: gameId } = await attempt(friend, { ...challenge, nickname: "Ben" }, ["crane"]);
  await maker.api.account.eraseGuest.mutate();
  expect(await friend.api.challenges.get.query(challenge)).toMatchObject({
    gameId,
    clue: null,
    isYours: false,
  });
  expect(await reasonOf(site.visitor().api.challenges.get.query(challenge))).toBe(
    "no-such-challenge",
  );
  expect((await friend.api.game.guess.mutate({ gameId, turn: 2, word: "plump" })).status).toBe(
    "won",
  );
});

test("a maker's open page is told of a guess at their challenge", async () => {
  const [maker, friend] = [await site.guest(), await site.guest()];
  const challenge = await maker.api.challenges.create.mutate({ list, word: "plump" });
  const live = await listenLive(maker);
  await attempt(friend, challenge, ["crane"]);
  await expect.poll(live.text).toContain("data: challenges");
  live.close();
});
