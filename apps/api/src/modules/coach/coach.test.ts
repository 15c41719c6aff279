import { describe, expect, test } from "vitest";
import { refusalOf, testSite } from "../../testing";
import { listOf, play } from "../../testing/lists";

const site = await testSite();
const newList = (about = {}) =>
  listOf(site.platform, { answers: ["crane"], maxGuesses: 3, ...about });

test("a challenge takes romaji and kanji as the game does, and its nudge is in Japanese", async () => {
  const [maker, player] = [await site.guest(), await site.guest()];
  const make = (word) => maker.api.challenges.create.mutate({ list: "ja", word });
  for (const word of ["konnyaku", "pasupooto", "宿題"]) await make(word);
  const made = (await maker.api.challenges.mine.query()).map(({ word }) => word);
  expect(made.sort()).toEqual(["こんにゃく", "しゅくだい", "ぱすぽーと"]);

  const { id: gameId } = await player.api.challenges.accept.mutate(await make("昼日中"));
  await player.api.game.guess.mutate({ gameId, turn: 1, word: "ひまつぶし" });
  const { nudge } = await player.api.coach.help.mutate({ gameId, step: "nudge", locale: "ja" });
  expect(nudge).toEqual({
    loanword: false,
    synonyms: expect.arrayContaining([expect.stringMatching(/^[^a-z昼日中]+$/)]),
    tile: { position: 2, letter: "る" },
  });
  await player.api.game.guess.mutate({ gameId, turn: 2, word: "ひるやすみ" });
  expect((await player.api.coach.helpGiven.query({ gameId, locale: "ja" })).nudge).toEqual(nudge);
});

test("reviews of games from elsewhere are their player's own, and a correction replaces one", async () => {
  const [player, other] = [await site.guest(), await site.guest()];
  const game = { list: "en", answer: "guano", hard: false, hints: false, maxGuesses: 6, luck: 50 };
  const keep = (edit) => player.api.coach.keepOutsideReview.mutate({ ...game, ...edit });
  await keep({ guesses: ["slatw", "guano"], skill: 40 });
  await keep({ guesses: ["slate", "guano"], skill: 70 });
  await keep({ guesses: ["snafu"], answer: "snafu", skill: 60 });
  await other.api.coach.forgetOutsideReview.mutate({ list: "en", answer: "guano" });
  await player.api.coach.forgetOutsideReview.mutate({ list: "en", answer: "snafu" });
  expect(await player.api.coach.outsideReviews.query()).toMatchObject([{ ...game, skill: 70 }]);
  expect(await other.api.coach.outsideReviews.query()).toEqual([]);
});

describe("help", () => {
  test("marks a daily as assisted, and the streak stands", async () => {
    const [list, player] = [await newList(), await site.guest()];
    const { id: gameId } = await play(player, list, ["slate"]);
    expect(await player.api.coach.helpGiven.query({ gameId })).toEqual({ steps: [] });
    await player.api.coach.help.mutate({ gameId, step: "count" });
    expect((await player.api.game.get.query({ gameId })).assisted).toBe(false);
    await player.api.coach.help.mutate({ gameId, step: "suggestion" });
    expect(await player.api.coach.help.mutate({ gameId, step: "suggestion" })).toEqual({
      steps: [{ turn: 2, step: "suggestion" }],
    });
    expect(await play(player, list, ["crane"])).toMatchObject({ status: "won", assisted: true });
    expect(await player.api.stats.get.query({ list })).toMatchObject({ currentStreak: 1 });
  });

  test("gives the nudge only once it is on record, and without the word", async () => {
    const [list, player] = [await newList(), await site.guest()];
    const { id: gameId } = await play(player, list, []);
    const given = await player.api.coach.help.mutate({ gameId, step: "nudge" });
    expect(given.nudge).toEqual({ meaning: "about ＿＿", locale: "en", loanword: false });
    expect(await player.api.coach.helpGiven.query({ gameId })).toEqual(given);
    expect(await play(player, list, [], { hard: true })).toMatchObject({ assisted: true });
  });

  test("gives a topic, and marks no game for a word that has none", async () => {
    const player = await site.guest();
    for (const [answer, topic] of [
      ["bread", "food"],
      ["tarse", null],
    ]) {
      const { id: gameId } = await play(player, await newList({ answers: [answer] }), []);
      expect((await player.api.coach.help.mutate({ gameId, step: "topic" })).topic).toBe(topic);
      expect((await player.api.coach.helpGiven.query({ gameId })).topic).toBe(topic ?? undefined);
      expect((await player.api.game.get.query({ gameId })).assisted).toBe(topic !== null);
    }
  });

  test("is refused for another's game and for a finished one", async () => {
    const [list, player, other] = [await newList(), await site.guest(), await site.guest()];
    const { id: gameId } = await play(player, list, ["crane"]);
    const ask = ({ api }) => refusalOf(api.coach.help.mutate({ gameId, step: "nudge" }));
    expect(await ask(other)).toMatchObject({ code: "NOT_FOUND" });
    expect(await ask(player)).toMatchObject({ reason: "game-over" });
    expect(await play(player, list, [])).toMatchObject({ assisted: false });
  });
});

test("how others did is told only to a player who has finished", async () => {
  const list = await newList();
  const games = [["crane"], ["slate", "crane"], ["slate", "house", "plant"], ["slate"]];
  for (const words of games) await play(await site.guest(), list, words);
  const helped = await site.guest();
  await helped.api.coach.help.mutate({
    gameId: (await play(helped, list, [])).id,
    step: "suggestion",
  });
  await play(helped, list, ["crane"]);

  const player = await site.guest();
  const { id: gameId } = await play(player, list, ["house"]);
  expect(await refusalOf(player.api.coach.others.query({ gameId }))).toMatchObject({
    reason: "unfinished",
  });
  await play(player, list, ["crane"]);
  expect(await player.api.coach.others.query({ gameId })).toEqual({
    played: 3,
    won: 2,
    behind: 1,
    distribution: { 1: 1, 2: 1, 3: 0 },
  });
});

test("a busy puzzle is counted again only after a while, and never counts the player", async () => {
  const [list, early, late] = [await newList(), await site.guest(), await site.guest()];
  const { id, ...game } = await site.db.game.findUniqueOrThrow({
    where: { id: (await play(early, list, ["crane"])).id },
  });
  const crowd = await site.db.player.createManyAndReturn({ data: Array(100).fill({}) });
  await site.db.game.createMany({
    data: crowd.map((player) => ({ ...game, playerId: player.id })),
  });
  const seenBy = async ({ api }, gameId) => (await api.coach.others.query({ gameId })).played;
  expect(await seenBy(early, id)).toBe(100);

  site.clock.advance({ seconds: 1 });
  expect(await seenBy(late, (await play(late, list, ["crane"])).id)).toBe(101);
  expect(await seenBy(early, id)).toBe(100);
  site.clock.advance({ hours: 1 });
  await expect.poll(() => seenBy(early, id), { timeout: 20_000, interval: 400 }).toBe(101);
});

test("skill over time holds finished games only, and keeps their scores", async () => {
  const [list, player] = [await newList(), await site.guest()];
  const skill = (who = player) => who.api.coach.skill.query({ list, kind: "daily" });
  const { id: gameId } = await play(player, list, ["slate"]);
  const save = () => player.api.coach.saveScores.mutate({ gameId, skill: 50, luck: null });
  expect(await skill()).toEqual([]);
  expect(await refusalOf(save())).toMatchObject({ reason: "unfinished" });
  await play(player, list, ["crane"]);
  expect(await skill()).toMatchObject([{ id: gameId, guesses: ["slate", "crane"], review: null }]);
  await save();
  expect(await skill()).toMatchObject([{ review: { skill: 50, luck: null } }]);
  expect(await skill(site.visitor())).toEqual([]);
});

describe("looking up words", () => {
  test("gives the curator's meaning, or else the dictionary's", async () => {
    const list = await newList({ language: "ja", answers: ["ありがとう"] });
    const words = ["ありがとう", "シュクダイ", "ぬぬぬぬぬ"];
    expect(await site.visitor().api.words.lookUp.query({ list, words })).toMatchObject([
      { meanings: ["about ありがとう"] },
      { word: "しゅくだい", spellings: expect.arrayContaining(["宿題"]) },
    ]);
  });

  test("by its spelling gives the readings of one length", async () => {
    const list = await newList({
      language: "ja",
      answers: ["ありがとう"],
      guesses: ["しゅくだい"],
    });
    const find = (spelling, length) =>
      site.visitor().api.words.bySpelling.query({ list, length, spelling });
    expect(await find("宿題", 5)).toEqual(["しゅくだい"]);
    expect([await find("宿題", 2), await find("宿", 5)]).toEqual([[], []]);
    expect([await find("宿題"), await find("飛行機")]).toEqual([["しゅくだい"], ["ひこうき"]]);
  });

  test("in a private list needs membership", async () => {
    const [owner, stranger] = [await site.guest(), await site.guest()];
    const list = await newList({ visibility: "private", ownerId: owner.playerId });
    const input = { list, words: ["crane"] };
    expect(await owner.api.words.lookUp.query(input)).toMatchObject([{ word: "crane" }]);
    for (const call of [
      () => stranger.api.words.lookUp.query(input),
      () => stranger.api.words.bySpelling.query({ list, length: 5, spelling: "鶴" }),
      () => stranger.api.wordbook.star.mutate({ list, word: "crane" }),
    ]) {
      expect(await refusalOf(call())).toMatchObject({ code: "NOT_FOUND" });
    }
  });
});
