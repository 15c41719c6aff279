import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { mutate, query, signIn, signUp } from "./support/api";
import { TIME_ZONE } from "./support/devices";
import { guess, openGame, scoredTiles } from "./support/game";
import { startServer } from "./support/server";

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

async function fillStorage(page, entries, site = "") {
  await page.goto(`${site}/robots.txt`);
  await page.evaluate((values) => {
    for (const [key, value] of Object.entries(values))
      localStorage.setItem(key, JSON.stringify(value));
  }, entries);
}

// The fixture is what release 1.0 left in a browser. It is never edited: every release must open it.
test("browser storage of format 1 opens whole", async ({ page }) => {
  const stored = JSON.parse(readFileSync(fixture("browser-storage-v1.json")));
  // A game's id belongs to the first player to upload it, and this test may run more than once.
  const gameId = randomUUID();
  stored["itsumoji.v1.practice-queue"][0].id = gameId;
  await fillStorage(page, stored);

  await openGame(page, "/play/ja/practice");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator(".flick-key")).toHaveCount(10);
  await expect(scoredTiles(page)).toHaveText([..."ありがとうしゅっぱつ"]);
  await expect
    .poll(() => page.evaluate(() => localStorage["itsumoji.v1.practice-queue"] ?? ""))
    .not.toContain(gameId);
  expect(await query(page.request, "game.get", { gameId })).toMatchObject({ status: "won" });

  await openGame(page, "/play/en/four");
  await expect(page.getByRole("button", { name: "盤面1（正解済み）" })).toBeVisible();
  await openGame(page, "/play/en/adversary");
  await expect(scoredTiles(page)).toHaveText([..."crane"]);
});

// Release 1.0 made both files: a signed-in browser that had lost its connection, and the database
// behind it. That was cut down to one list, and its session made to last, before the backup.
test("a signed-in player of release 1.0 carries on, and what was unsent arrives", async ({
  page,
  context,
}) => {
  const { cookies, storage } = JSON.parse(readFileSync(fixture("signed-in-v1.json")));
  const [, gameId] = Object.keys(storage)
    .join()
    .match(/unsent\.([\w-]+)/);
  const { url, stop } = await startServer({}, fixture("signed-in-v1.backup"));
  try {
    await context.addCookies(
      Object.entries(cookies).map(([name, value]) => ({ name, value, url })),
    );
    await fillStorage(page, storage, url);
    const read = async (path, input = {}) => {
      const response = await page.request.get(`${url}/api/trpc/${path}`, {
        params: { input: JSON.stringify(input) },
      });
      return (await response.json()).result.data;
    };

    await page.goto(`${url}/stats`);
    await expect(page.getByText(/^Imported on/)).toBeVisible();
    await expect
      .poll(() => read("player.settings"))
      .toEqual({ theme: "dark", romaji: true, list: "en" });
    await expect
      .poll(() => read("stats.overview", { list: "en", kind: "practice" }))
      .toMatchObject({ won: 1 });
    expect((await read("account.me")).user).toMatchObject({ email: "player@example.com" });
    expect((await read("stats.record", { list: "en" })).baseline).toMatchObject({
      played: 9,
      includesToday: true,
    });
    expect(await read("wordbook.cards")).toMatchObject([{ word: "tiger", reps: 1 }]);
    await openGame(page, `${url}/game/${gameId}`);
    await expect(scoredTiles(page)).toHaveText([..."aahedaalii"]);
  } finally {
    await stop();
  }
});

test.describe("browser storage of release 1.1", () => {
  // One signed-in browser with unsent work, before and after it signed out with no connection.
  const file = readFileSync(fixture("browser-storage-v1.1.json"), "utf8");
  const { playing } = JSON.parse(file);
  const daily = playing["itsumoji.v1.board.en"];

  /** The same, as it would be for a new account on this server with the same game and card. */
  async function storageFor(request) {
    const account = await signUp(request);
    const { playerId } = await query(request, "account.me");
    const { id: gameId } = await mutate(request, "game.start", { list: "en", timeZone: TIME_ZONE });
    await mutate(request, "game.guess", { gameId, turn: 1, word: "aahed" });
    await mutate(request, "wordbook.star", { list: "en", word: "tiger" });
    const own = file
      .replaceAll(playing["itsumoji.v1.account"], playerId)
      .replaceAll(daily.board.id, gameId);
    return { account, gameId, ...JSON.parse(own) };
  }

  async function expectWorkSent({ request }, gameId) {
    await expect
      .poll(() => query(request, "game.get", { gameId }))
      .toMatchObject({ rows: [{ word: "aahed" }, { word: "aalii" }] });
    await expect.poll(() => query(request, "player.settings")).toMatchObject({ theme: "dark" });
    await expect
      .poll(() => query(request, "wordbook.cards"))
      .toMatchObject([{ word: "tiger", reps: 1 }]);
  }

  test("shows its daily and its notices with no server", async ({ page }) => {
    await page.clock.setFixedTime(daily.at);
    await page.route("**/api/**", (route) => route.abort());
    await fillStorage(page, playing);
    await page.goto("/play/en");
    await expect(scoredTiles(page)).toHaveText([..."aahed"]);
    await expect(page.locator("[data-sending]")).toHaveText("aalii");
    await expect(page.getByText("“あいうえあ” was not accepted")).toBeVisible();
    await expect(page.getByText("Storage on this site is full")).toBeVisible();
  });

  test("sends its work, and resumes practice and the solver", async ({ page }) => {
    const { gameId, ...storage } = await storageFor(page.request);
    await fillStorage(page, storage.playing);
    await openGame(page, "/play/en/practice");
    await expect(scoredTiles(page)).toHaveText([..."aahed"]);
    await expectWorkSent(page, gameId);
    await page.goto("/solver?list=.file");
    await expect(page.getByText("more.txt: 3 words")).toBeVisible();
  });

  test("ends the session that was left, and keeps its work for the next", async ({ page }) => {
    const { account, gameId, signedOut } = await storageFor(page.request);
    await fillStorage(page, signedOut);
    await page.goto("/about");
    await expect(page.getByText("What was unsent is kept")).toBeVisible();
    await expect
      .poll(() => page.evaluate(() => localStorage["itsumoji.v1.left.session"]))
      .toBeUndefined();
    expect((await query(page.request, "account.me")).user).toBeNull();
    await signIn(page.request, account);
    await page.reload();
    await expectWorkSent(page, gameId);
  });
});

// A guest who lost the connection, and then learnt, played on after a loss, and reviewed a game.
test("browser storage of release 1.2 opens whole, and its work is sent", async ({ page }) => {
  const file = readFileSync(fixture("browser-storage-v1.2.json"), "utf8");
  const [lost] = JSON.parse(file)["itsumoji.v1.practice-queue"];
  const gameId = randomUUID();
  await mutate(page.request, "player.saveSettings", { learning: "en-starter" });
  await fillStorage(page, JSON.parse(file.replaceAll(lost.id, gameId)));

  await openGame(page, "/play/en/practice");
  await expect(page.getByText("Extra guesses left: 5")).toBeVisible();
  await expect(scoredTiles(page)).toHaveCount(35);
  await openGame(page, "/play/en/four");
  await expect(scoredTiles(page)).toHaveText([..."tarse"]);
  const sent = (path, input = undefined) => expect.poll(() => query(page.request, path, input));
  await sent("game.get", { gameId }).toMatchObject({ status: "lost" });
  await sent("coach.outsideReviews").toMatchObject([{ guesses: ["slate", "crony", "guano"] }]);
  await sent("wordbook.cards").toContainEqual(
    expect.objectContaining({ reps: 1, stability: 3650 }),
  );
});

test("damaged storage is passed over, and the game still plays", async ({ page }) => {
  await fillStorage(page, {
    "itsumoji.v1.preferences": { theme: 7, list: "../x" },
    "itsumoji.v1.practice.en": { id: "x", version: 1, answers: null },
    "itsumoji.v1.practice-queue": "x",
  });
  await openGame(page, "/play/en/practice");
  await guess(page, "crane");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "system");
});
