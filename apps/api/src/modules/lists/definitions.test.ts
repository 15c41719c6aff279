import { definitionIn, definitionsPath } from "@itsumoji/core/gloss";
import { findWord } from "@itsumoji/words";
import { expect, test } from "vitest";
import { testSite } from "../../testing";
import { groupOf } from "../../testing/groups";
import { listOf, play } from "../../testing/lists";

const site = await testSite();
const [meaning] = findWord("en", "wrist").meanings;

test("a list's definitions are a public file for each locale", async () => {
  const get = (path) => site.visitor().fetch(path);
  const response = await get(definitionsPath("en", "ja"));
  expect(response.headers.get("cache-control")).toContain("public");
  expect(definitionIn(await response.json(), findWord("en", "wrist"))).toBe("手と腕をつなぐ関節");
  expect((await get("/definitions/en.fr.json")).status).toBe(404);
});

test("a nudge is the definition in the player's language, unless the curator wrote a meaning", async () => {
  const nudges = async (words) => {
    const [list, player] = [await listOf(site.platform, words), await site.guest()];
    const { id: gameId } = await play(player, list, []);
    const given = [
      await player.api.coach.help.mutate({ gameId, step: "nudge", locale: "ja" }),
      await player.api.coach.helpGiven.query({ gameId }),
    ];
    return given.map(({ nudge }) => nudge.meaning);
  };
  const cake = { language: "ja", answers: ["けーき"], meaning: null };
  expect(await nudges({ answers: ["wrist"], meaning: null })).toEqual(["手と腕をつなぐ関節", meaning]);
  expect(await nudges(cake)).toEqual([
    expect.stringContaining("菓子"),
    expect.stringMatching(/sweet|dessert/),
  ]);
  expect(await nudges({ answers: ["wrist"], meaning: "where a watch goes" })).toEqual(
    Array(2).fill("where a watch goes"),
  );
});

test("a round asks by the definition, in the language that its host chose", async () => {
  const host = await site.guest();
  const { groupId, members } = await groupOf(site, host, "en", ["Ben"]);
  const { rounds } = members[0].api;
  for (const [promptLocale, prompt] of [
    ["ja", "固く誓った"],
    [undefined, "made a solemn promise"],
  ]) {
    const asked = { mode: "assigned", prompt: "meaning", promptLocale, words: ["swore"] };
    const round = await host.api.rounds.create.mutate({ groupId, ...asked });
    expect(await rounds.flashCards.query(round)).toMatchObject([{ prompt }]);
    expect(await rounds.play.mutate(round)).toMatchObject({ prompt });
  }
});

test("a word says whether its meanings are the dictionary's, in the word book too", async () => {
  const [list, { api }] = [await listOf(site.platform, { answers: ["crane"] }), await site.guest()];
  const words = ["crane", "tacos"];
  for (const word of words) await api.wordbook.star.mutate({ list, word });
  for (const found of [
    await api.words.lookUp.query({ list, words }),
    await api.wordbook.cards.query(),
  ]) {
    expect(found.map((it) => it.writtenIn)).toEqual(["en", undefined]);
  }
});
