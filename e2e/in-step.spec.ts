// The screen and the record agree at midnight, with no connection, and when devices meet.
import { expect } from "@playwright/test";
import { mutate, query, signIn, signUp } from "./support/api";
import { expectAccessible } from "./support/axe";
import { TIME_ZONE } from "./support/devices";
import {
  gameReady,
  guess,
  openGame,
  openLive,
  scoredTiles,
  submit,
  todaysPuzzle,
  typedRow,
} from "./support/game";
import { localAnswers } from "./support/practice";
import { test } from "./support/two-devices";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const link = (page, name) => page.getByRole("link", { name, exact: true });
const message = (page) => page.locator("main [role=alert]");
const storedKeys = (page) => page.evaluate(() => Object.keys(localStorage).join());
const played = async (page, kind) =>
  (await query(page.request, "stats.history", { list: "en", kind })).games;

/** Pages still load, but the API is out of reach until the returned function is called. */
async function loseApi(page) {
  await page.route("**/api/**", (route) => route.abort());
  return async () => {
    await page.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event("online")));
  };
}

test.describe("at midnight", () => {
  // The server's clock cannot be set. A player who moves 24 hours east is at the next date instead.
  // Each pair has its own midnight, at 10:00 and 12:00 UTC, and no run may cross it.
  const isEarly = new Date().getUTCHours() < 11;
  const [west, east] = isEarly ? ["Etc/GMT+12", "Etc/GMT-12"] : ["Etc/GMT+10", "Etc/GMT-14"];
  test.use({ timezoneId: west });

  async function passMidnight(page) {
    const { number } = await mutate(page.request, "game.start", { list: "en", timeZone: east });
    // Or the page's own zone would take the player back.
    await page
      .context()
      .route(/game\.start/, (route) =>
        route.continue({ postData: route.request().postData().replaceAll(west, east) }),
      );
    await page.clock.fastForward("24:00:00");
    return page.getByText(`#${number}`, { exact: true });
  }

  test.beforeEach(async ({ page }) => {
    await page.clock.install();
    await openLive(page, "/play/en");
    await gameReady(page);
  });

  test("an empty board moves on by itself", async ({ page }) => {
    await expect(await passMidnight(page)).toBeVisible();
    await guess(page, "aahed");
    const today = await mutate(page.request, "game.start", { list: "en", timeZone: east });
    expect(today.rows).toHaveLength(1);
  });

  test("a board that a waiting guess has begun stays, and the link leads to today's", async ({
    page,
  }) => {
    const reconnect = await loseApi(page);
    await submit(page, "aahed");
    const todaysNumber = await passMidnight(page);
    await expect(page.getByText("A new day has begun")).toBeVisible();
    await reconnect();
    await expect(scoredTiles(page)).toHaveCount(5);
    await expect(page.getByText("A new day has begun")).toBeVisible();
    await link(page, "Daily").click();
    await expect(todaysNumber).toBeVisible();
    await expect(scoredTiles(page)).toHaveCount(0);
    await link(page, "Finish it").click();
    await expect(scoredTiles(page)).toHaveText([..."aahed"]);
  });
});

test("a page that stays in view catches up with no signal", async ({ page }) => {
  const { id } = await mutate(page.request, "game.start", { list: "en", timeZone: TIME_ZONE });
  await mutate(page.request, "game.guess", { gameId: id, turn: 1, word: "aahed" });
  await page.clock.install();
  await page.route("**/api/live", () => {});
  await page.goto("/stats?list=en");
  await expect(page.getByRole("link", { name: /^Unfinished/ })).toBeVisible();
  const { answer } = await todaysPuzzle("en");
  await mutate(page.request, "game.guess", { gameId: id, turn: 2, word: answer });
  await page.clock.fastForward("10:00");
  await expect(page.locator('dt:text-is("Streak") + dd').first()).toHaveText("1");
});

test("a winning guess that waits is sent from another page", async ({ page }) => {
  await openGame(page, "/play/en");
  const reconnect = await loseApi(page);
  await submit(page, (await todaysPuzzle("en")).answer);
  await expect(message(page)).toContainText("No connection");
  await link(page, "Stats").click();
  await expect(page).toHaveURL(/stats/);
  await reconnect();
  await expect(page.locator('dt:text-is("Streak") + dd').first()).toHaveText("1");
});

test("a guess that is seen to be scored is no longer said to wait", async ({ page }) => {
  await openLive(page, "/play/en");
  await gameReady(page);
  await page.route("**/game.guess*", (route) => route.abort());
  await submit(page, "aahed");
  await expect(message(page)).toContainText("No connection");
  // It did arrive, and only the reply was lost.
  const { id } = await mutate(page.request, "game.start", { list: "en", timeZone: TIME_ZONE });
  await mutate(page.request, "game.guess", { gameId: id, turn: 1, word: "aahed" });
  await expect(scoredTiles(page)).toHaveCount(5);
  await expect(message(page)).toBeEmpty();
});

test("cards are practised on when the connection goes, and their ratings follow", async ({
  page,
}) => {
  for (const word of ["tiger", "plane"])
    await mutate(page.request, "wordbook.star", { word, list: "en" });
  await openGame(page, "/words/practice");
  const [first] = await query(page.request, "wordbook.cards");
  const reconnect = await loseApi(page);
  await submit(page, first.word);
  await expect(page.getByText("1 rating.")).toBeVisible();
  await button(page, "Next word").click();
  await gameReady(page);
  await submit(page, first.word === "tiger" ? "plane" : "tiger");
  await button(page, "Finish").click();
  await expect(page.getByText("That’s all for now.")).toBeVisible();
  await expect(page.getByText("2 ratings.")).toBeVisible();

  await reconnect();
  await expect(page.getByText("Kept on this device")).toBeHidden();
  await expect(page.getByText("That’s all for now.")).toBeVisible();
  expect(await query(page.request, "wordbook.cards")).toMatchObject(
    Array(2).fill({ isDue: false, reps: 1 }),
  );
});

test("a late refusal spares what is being typed, and is told on any page", async ({ page }) => {
  await openGame(page, "/play/en");
  let reconnect = await loseApi(page);
  await submit(page, "zzzzq");
  await page.keyboard.type("cra");
  await reconnect();
  await expect(message(page)).toContainText("ZZZZQ isn’t in the word list");
  await expect(typedRow(page)).toHaveText("cra");

  reconnect = await loseApi(page);
  await page.keyboard.type("zz\n");
  await link(page, "Stats").click();
  await expect(page).toHaveURL(/stats/);
  await reconnect();
  await expect(page.getByText("Your guess “crazz” was not accepted")).toBeVisible();
  await link(page, "See the board").click();
  await expect(typedRow(page)).toHaveText("crazz");
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the daily outlasts a reload, a change of rules and a server that hangs", async ({
    page,
    context,
  }) => {
    await openGame(page, "/play/en");
    const isKept = () =>
      page.evaluate(async () =>
        Boolean(await caches.match("/lists/en/1.json", { ignoreVary: true })),
      );
    await expect.poll(isKept, { timeout: 40_000 }).toBe(true);
    await context.setOffline(true);
    await page.reload();
    await gameReady(page);
    await button(page, "Settings").click();
    await page.getByRole("switch", { name: "Hard mode" }).click();
    await page.keyboard.press("Escape");
    await submit(page, "aahed");
    await page.reload();
    await expect(page.locator("[data-sending]")).toHaveText("aahed");

    // This list was never opened, so practice is offered in one that was.
    await page.evaluate(() => {
      localStorage["itsumoji.v1.preferences"] = '{"list":"ja-3"}';
    });
    await page.goto("/play/ja-3/practice");
    await link(page, "Practise offline: Japanese").click();
    await gameReady(page);
    await context.setOffline(false);
    await expect.poll(() => played(page, "daily")).toMatchObject([{ hard: true }]);

    await context.route("**/*", () => {});
    await page.goto("/play/en");
    await expect(scoredTiles(page)).toHaveText([..."aahed"]);
    await expect(page.getByText("as last seen")).toBeVisible();
  });
});

test("an open board follows the game that counts when a guest signs in elsewhere", async ({
  page,
  laptop,
}) => {
  const account = await signUp(page.request);
  await openLive(page, "/play/en");
  await gameReady(page);
  await guess(page, "aahed");
  const [spare] = await played(page, "daily");
  await openGame(laptop, "/play/en");
  await guess(laptop, "aalii", "abaci");

  await signIn(laptop.request, account);
  await expect(scoredTiles(page)).toHaveText([..."aaliiabaci"]);
  await guess(page, "abaft");
  await expect(scoredTiles(laptop)).toHaveText([..."aaliiabaciabaft"]);

  await openGame(page, `/game/${spare.id}`);
  await expect(page.getByText("This is a spare game")).toBeVisible();
  await link(page, "See the one that does").click();
  await expect(scoredTiles(page)).toHaveCount(15);
});

test("a new device gets the account's list, and chooses between two imported records", async ({
  page,
  laptop,
}) => {
  const record = (won) =>
    JSON.stringify({
      played: won,
      won,
      currentStreak: won,
      maxStreak: won,
      distribution: { 4: won },
    });
  const account = await signUp(page.request);
  await page.goto("/stats?list=en");
  await button(page, "Import a record").click();
  await page.getByRole("dialog").getByRole("textbox").fill(record(10));
  await page.getByRole("radio", { name: "Not yet" }).check();
  await expect(page.getByText("Win here today, and it becomes 11.")).toBeVisible();
  await button(page, "Import").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await openGame(page, "/play/en");
  await guess(page, (await todaysPuzzle("en")).answer);
  await expect(page.locator('dt:text-is("Streak") + dd')).toHaveText("11");
  await expect.poll(() => query(page.request, "player.settings")).toEqual({ list: "en" });

  await mutate(laptop.request, "stats.importBaseline", {
    list: "en",
    text: record(2),
    timeZone: TIME_ZONE,
  });
  await signIn(laptop.request, account);
  await laptop.goto("/");
  await expect(laptop.locator("[data-result]")).toContainText("Solved in 1 guess!");
  await link(laptop, "Stats").click();
  const games = laptop.locator('dt:text-is("Played") + dd').first();
  await expect(games).toHaveText("11");
  await button(laptop, "Use this one instead").click();
  await expect(games).toHaveText("3");
});

test("a device that is signed out from elsewhere says so, and keeps its unsent work", async ({
  page,
  laptop,
}) => {
  const account = await signUp(page.request);
  await openLive(page, "/play/en/practice");
  await gameReady(page);
  const reconnect = await loseApi(page);
  await guess(page, ...(await localAnswers(page, "practice", "en")));
  await signIn(laptop.request, account);
  const { devices } = await query(laptop.request, "account.security");
  await mutate(laptop.request, "account.signOutDevice", { id: devices[1].id });
  await reconnect();
  await expect(page.getByText(/You were signed out here.*unsent is kept/)).toBeVisible();
  await gameReady(page);
  await expect(button(page, "Enter")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  expect(await played(laptop, "practice")).toEqual([]);

  await link(page, "Sign in again").click();
  await page.getByLabel("Email address", { exact: true }).fill(account.email);
  await page.getByLabel("Password", { exact: true }).fill(account.password);
  await button(page, "Sign in").click();
  await expect.poll(() => played(laptop, "practice")).toMatchObject([{ status: "won" }]);
  await expect(page.getByText("You were signed out")).toHaveCount(0);
  expect(await storedKeys(page)).not.toContain(".left.");
});

test("signing out with no connection clears every tab, and ends the session later", async ({
  page,
  context,
}) => {
  const { email } = await signUp(page.request);
  const other = await context.newPage();
  await openLive(other, "/play/en");
  await gameReady(other);
  await guess(other, "aahed");
  await page.goto("/account");
  await expect(page.getByText("This device")).toBeVisible();
  const cookie = (await context.cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");

  await context.setOffline(true);
  await button(page, "Sign out").click();
  for (const tab of [page, other]) {
    await expect(tab.getByRole("heading", { name: "Signed out on this device" })).toBeVisible();
    await expect(tab.locator("body")).not.toContainText(new RegExp(`${email}|aahed`, "i"));
  }
  expect(await storedKeys(page)).not.toMatch(/account|board|preferences/);

  await context.setOffline(false);
  await expect(page.getByText("You’re signed out")).toBeVisible();
  const me = await fetch(`${process.env.E2E_URL}/api/trpc/account.me`, { headers: { cookie } });
  expect((await me.json()).result.data.user).toBeNull();
});
