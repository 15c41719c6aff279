import { expect, test } from "vitest";
import { testSite } from "../../testing";
import { listOf } from "../../testing/lists";

const site = await testSite();

test("reading a book stores what the list now says, in that player's cards alone", async () => {
  const list = await listOf(site.platform, { answers: ["crane", "mango"] });
  const players = [await site.guest(), await site.guest()];
  for (const { api } of players) {
    for (const word of ["crane", "mango"]) await api.wordbook.star.mutate({ list, word });
  }
  const cardsOf = ({ playerId }) =>
    site.db.wordCard.findMany({ where: { playerId }, orderBy: { word: "asc" } });
  const fresh = await cardsOf(players[0]);
  await site.db.wordCard.updateMany({ data: { meanings: ["stale"], spellings: ["x"] } });
  await players[0].api.wordbook.cards.query({});
  expect(await cardsOf(players[0])).toEqual(fresh);
  expect(await cardsOf(players[1])).toMatchObject(Array(2).fill({ meanings: ["stale"] }));
});
