import { expect, test } from "vitest";
import { refusalOf, testSite } from "../../../testing";
import { play } from "../../../testing/lists";
import { base64, curating } from "../../../testing/studio";

const site = await testSite();
const curator = await site.admin();
const { admin } = curator.api;
const { publish } = curating(site, curator);

async function listFrom(text) {
  const about = { name: "Words", language: "en", length: "any", visibility: "link" };
  const { id: list } = await admin.lists.create.mutate(about);
  await admin.import.commit.mutate({ list, file: base64(text) });
  await publish(list);
  return list;
}

test("a phrase has its separators on the board, and takes any letters", async () => {
  const [list, player] = [await listFrom("part-time,非常勤の"), await site.guest()];
  const board = await play(player, list, ["full-time"]);
  expect(board).toMatchObject({ length: 8, separators: ["", "", "", "-", "", "", "", ""] });
  const won = await play(player, list, ["parttime"]);
  expect(won).toMatchObject({ status: "won", answer: { spellings: ["part-time"] } });
  const game = { id: crypto.randomUUID(), list, version: 1, hard: false, hints: false };
  const practice = { answer: "parttime", guesses: ["qqqqqqqq", "parttime"] };
  const finishedAt = site.clock.now().toISOString();
  const uploaded = await player.api.game.uploadPractice.mutate({
    ...game,
    ...practice,
    finishedAt,
  });
  expect(uploaded.status).toBe("won");
});

test("a name is shown with its capital, and another name is a guess at it", async () => {
  const list = await listFrom("Monday,月曜日");
  const board = await play(site.visitor(), list, ["FRIDAY", "monday"]);
  expect(board.answer.spellings).toEqual(["Monday"]);
  expect(board.separators).toBeUndefined();
  expect((await refusalOf(play(site.visitor(), list, ["qqqqqq"]))).reason).toBe("unknown-word");
});

test("a learner's file fills their word book a day at a time, and changes no card", async () => {
  const { api } = await site.guest();
  const words = [..."あいうえおかきくけこさしすせそたちつてとな"].map(
    (it) => `${it}ぺぽ,my word ${it}`,
  );
  const file = { language: "ja", file: base64(["よみ,意味", ...words, "市場,market"].join("\n")) };
  const preview = await api.wordbook.previewFile.mutate(file);
  expect(preview).toMatchObject({ changes: 21, asked: [{ spelling: "市場" }] });
  const chosen = { ...file, readings: { 市場: "いちば" } };
  expect(await api.wordbook.importFile.mutate(chosen)).toEqual({ added: 22 });
  const cards = await api.wordbook.cards.query();
  expect(cards.filter(({ isDue }) => isDue)).toHaveLength(20);
  expect(cards).toContainEqual(
    expect.objectContaining({ word: "いちば", spellings: ["市場"], meanings: ["market"] }),
  );

  const other = { language: "ja", file: base64("いちば,a bazaar") };
  expect(await api.wordbook.importFile.mutate(other)).toEqual({ added: 0 });
  await api.wordbook.unstar.mutate({ language: "ja", word: "いちば" });
  expect(await api.wordbook.cards.query()).toEqual(cards);
  const rating = { language: "ja", word: "あぺぽ", rating: "good", reps: 0 };
  expect(await api.wordbook.rate.mutate(rating)).toMatchObject({ reps: 1, isDue: false });
});
