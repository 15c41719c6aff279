import { expect, test } from "@playwright/test";
import { mutate, query } from "./support/api";
import { expectAccessible } from "./support/axe";
import { TIME_ZONE } from "./support/devices";
import { gameReady, guess, openGame, scoredTiles, todaysPuzzle } from "./support/game";
import { openPractice } from "./support/practice";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const note = (page) => page.locator("main aside");
const result = (page) => page.locator("[data-result]");

test("one tap sets a learner up, and the server keeps that when the browser forgets", async ({
  page,
  context,
}) => {
  await openGame(page, "/");
  await expectAccessible(page);
  await button(page, "I’m learning Japanese").click();
  await expect(page.getByLabel("Word list")).toHaveValue(/^ja-(starter|3)$/);
  await expect(note(page)).toContainText("Begin with any word");
  await page.locator('[data-key="ね"]').tap();
  await expect(page.locator("[data-active] .tile").first()).toHaveAttribute("data-romaji", "ne");

  // As Safari does after a week: all that scripts wrote goes, and the server's own cookie stays.
  await expect.poll(() => query(page.request, "player.settings")).toMatchObject({ romaji: true });
  await page.goto("/robots.txt");
  await page.evaluate(() => localStorage.clear());
  await context.clearCookies({ name: "itsumoji.preferences" });
  await openGame(page, "/");
  await expect(page.getByLabel("Word list")).toHaveValue(/^ja-(starter|3)$/);
  await expect(page.locator('[data-key="ね"] [data-romaji=ne]')).toBeAttached();
});

test("the question can be skipped, or answered with the keys of a Japanese phone", async ({
  page,
  browser,
}) => {
  await openGame(page, "/");
  await button(page, "Skip").click();
  await page.reload();
  await gameReady(page);
  await expect(note(page)).toContainText("Find the 5-kana word");

  const other = await browser.newPage();
  await openGame(other, "/");
  await button(other, "Japanese").click();
  await expect(other.locator(".flick-key")).toHaveCount(10);
});

test("each mark and hint is taught once, when a tile first shows it", async ({ page }) => {
  await openPractice(page, "en", "crane");
  await guess(page, "geese");
  await expect(note(page).getByRole("listitem")).toHaveText([
    /E is in the right place/,
    /G is not in/,
  ]);
  await guess(page, "react");
  await expect(note(page).getByRole("listitem")).toHaveText([/R is in the word, somewhere else/]);
  await openPractice(page, "ja", "しゅんぶん");
  await expect(note(page)).toBeHidden();
  await guess(page, "しゅっぱつ");
  await expect(note(page).getByRole("listitem")).toHaveText([/Same row/]);
});

test("a third win is a milestone, leads on, offers an account once, and is shared", async ({
  page,
  browser,
}) => {
  const text = JSON.stringify({
    played: 2,
    won: 2,
    currentStreak: 2,
    maxStreak: 2,
    distribution: { 3: 2 },
  });
  const imported = { list: "ja", text, includesToday: false, timeZone: TIME_ZONE };
  await mutate(page.request, "stats.importBaseline", imported);
  const { answer, wrong } = await todaysPuzzle("ja");
  await mutate(page.request, "player.saveSettings", { list: "ja", taught: "absent" });
  await openGame(page, "/");
  await expect(note(page)).toContainText("Solve today’s word for a 3-day streak");
  await guess(page, wrong[0], answer);
  await expect(page.locator("[data-streak]")).toContainText("3-day streakA milestone!");
  await expect(result(page).locator(".primary")).toHaveText(["Next: today’s English"]);
  await expect(page.getByRole("link", { name: "Keep it" })).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await expect(page.locator("[data-streak]")).toBeVisible();
  await button(page, "Menu").click();
  await expect(page.getByRole("dialog").locator("section").first().getByRole("link")).toHaveText([
    "JapaneseSolved in 2",
    "EnglishNot played yet",
    "Daily fourNot played yet",
  ]);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("link", { name: "Keep it" })).toBeHidden();

  const line = await page.getByRole("link", { name: "Post to LINE" }).getAttribute("href");
  const shared = new URL(line).searchParams.get("text").split("\n");
  expect([shared[1], shared[3], shared[4]]).toEqual(["🔥 3-day streak", "🟩🟩🟩🟩🟩", "#Itsumoji"]);

  const friend = await browser.newPage();
  await friend.goto(shared.at(-1));
  const meta = (name) => friend.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await meta("title")).toMatch(/^2回目で正解！ 日本語 #\d+ · いつもじ$/);
  const picture = await friend.request.get(await meta("image"), { maxRedirects: 0 });
  expect((await picture.body()).subarray(1, 4).toString()).toBe("PNG");
  expect(await friend.content()).not.toContain(answer);
  await expectAccessible(friend);
  await friend.getByRole("link", { name: "Play this puzzle" }).click();
  await gameReady(friend);
  await expect(friend).toHaveURL(/\/play\/ja$/);
});

test("challenges and invitations have titles of their own, and a bad link has ours", async ({
  request,
}) => {
  const titleOf = async (path) =>
    /property="og:title" content="([^"]*)"/.exec(await (await request.get(path)).text())[1];
  const made = { list: "ja", word: "しゅくだい", nickname: "あき" };
  const { challengeId } = await mutate(request, "challenges.create", made);
  expect(await titleOf(`/challenges/${challengeId}`)).toBe("あきさんからの挑戦状 · いつもじ");
  const group = await mutate(request, "groups.create", {
    name: "2<A>",
    list: "en",
    timeZone: TIME_ZONE,
    nickname: "Aki",
  });
  const { inviteCode } = await query(request, "groups.get", group);
  expect(await titleOf(`/join/${inviteCode}`)).toBe("You’re invited to join 2&lt;A&gt; · Itsumoji");
  expect(await titleOf("/result?list=%00&day=x&marks=crane")).toBe("Can you solve it? · Itsumoji");
});

test("after a loss the answer waits, a reload included, and the game stays lost", async ({
  page,
}) => {
  const { answer } = await todaysPuzzle("en");
  await openGame(page, "/play/en");
  await guess(page, ...Array(6).fill("cecum"));
  await expect(result(page)).toContainText("Out of guesses");
  await page.reload();
  await expect(result(page)).not.toContainText(answer);
  await button(page, "Keep going").click();
  await guess(page, "cecum", answer);
  await expect(scoredTiles(page)).toHaveCount(40);
  await expect(result(page)).toContainText("still counts as lost");
  await expect(page.getByRole("link", { name: "Post to X" })).toHaveAttribute("href", /X%2F6/);
  expect(await query(page.request, "stats.get", { list: "en" })).toMatchObject({
    played: 1,
    won: 0,
  });
});

test("a practice game keeps its nudge, and its review is shared with no word", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openPractice(page, "en", "crane");
  await guess(page, "geese");
  const nudge = page.locator("[data-help=nudge]");
  await button(page, "Get help").click();
  await nudge.getByRole("button").click();
  await expect(nudge.getByRole("status")).not.toBeEmpty();
  await page.reload();
  await button(page, "Get help").click();
  await expect(nudge.getByRole("status")).not.toBeEmpty();
  await page.keyboard.press("Escape");

  await guess(page, "crane");
  await button(page, "Review").click();
  await button(page, "Share without the answer").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Itsumoji English\nSkill \d+, luck \d+\n⬜⬜⬜⬜🟩 \d+ left\n🟩+ Solved\n#Itsumoji\nhttp\S+\/play\/en\?\w+=1$/u,
  );
});

test("the stats are fetched again at the player's midnight", async ({ page }) => {
  await page.clock.install();
  const loaded = page.waitForResponse(/stats\.overview/);
  await page.goto("/stats");
  const { dayEndsIn } = (await (await loaded).json()).result.data;
  await expect(page.getByRole("status")).toBeHidden();
  // Only the date moves, so the timer that fetches every ten minutes does not fire.
  const again = page.waitForRequest(/stats\.overview/, { timeout: 5000 });
  await page.clock.setSystemTime(Date.now() + dayEndsIn + 1000);
  await again;
});
