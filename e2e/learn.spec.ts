import { expect, test } from "@playwright/test";
import { listAnswers } from "../packages/words/src/index";
import { query, signIn, signUp } from "./support/api";
import { expectAccessible } from "./support/axe";
import { button } from "./support/coach";
import { PHONE, TIME_ZONE } from "./support/devices";
import { guess, submit } from "./support/game";

const DAY_MS = 86_400_000;
const shownCard = (page) => page.locator("[data-card]");
const WORDS = listAnswers("ja-starter").map(({ word }) => word);

/** Ends the game on the screen with its word, or without, and moves on. */
async function play(page, word, isRemembered = true) {
  await expect(page.locator("[data-clue]")).toBeVisible();
  if (isRemembered) await submit(page, word);
  else await button(page, "Show the word").click();
  await expect(shownCard(page)).toHaveAttribute("data-card", word);
  await page.getByRole("button", { name: /^(Next word|Finish)$/ }).click();
}

/** Reads new words as they come, and plays each in its turn. */
async function meetNewWords(page, count, forgotten = 0) {
  const met = [];
  for (let played = 0; played < count; played++) {
    while (met.length < Math.min(count, played + 4)) {
      await expect(button(page, "Got it")).toBeVisible();
      met.push(await shownCard(page).getAttribute("data-card"));
      await button(page, "Got it").click();
    }
    await play(page, met[played], played >= forgotten);
  }
  await expect(page.getByText("That’s today’s practice done")).toBeVisible();
  return met;
}

test.use({ serviceWorkers: "allow" });

test("three days of learning follow an account to a second device, and through a day offline", async ({
  page: phone,
  context,
  browser,
}) => {
  test.slow();
  // The devices' dates end on the server's, which takes a rating from any earlier one.
  const setDay = (it, day) => it.clock.setSystemTime(Date.now() + (day - 3) * DAY_MS);
  await setDay(context, 1);
  const account = await signUp(phone.request);
  await phone.goto("/learn");
  await phone.getByRole("button", { name: /Starter Japanese/ }).click();
  await expect(phone.getByText("8 new words")).toBeVisible();
  await expectAccessible(phone);
  await button(phone, "Start").click();
  const known = await shownCard(phone).getAttribute("data-card");
  await expect(shownCard(phone)).toContainText("Level 1 · about N5");
  await expect(phone.locator("[data-example] b")).toBeVisible();
  await expectAccessible(phone);
  await button(phone, "I know this one").click();
  const first = await meetNewWords(phone, 8, 2);
  await expect(phone.getByText("Due tomorrow: 2 words.")).toBeVisible();
  await expect(phone.locator("[data-level]")).toContainText(
    `Known 1Learning 8New ${WORDS.length - 9}`,
  );

  await phone.reload();
  const isKept = async () => Boolean(await caches.match("/lessons/kanji.json"));
  await expect.poll(() => phone.evaluate(isKept), { timeout: 60_000 }).toBe(true);
  await expect
    .poll(() => phone.evaluate(() => caches.match("/definitions/ja.en.json").then(Boolean)))
    .toBe(true);
  await phone.close();
  await context.setOffline(true);
  await setDay(context, 2);
  const offline = await context.newPage();
  await offline.goto("/learn");
  await expect(offline.getByText("2 words to review and 8 new words")).toBeVisible();
  await button(offline, "Start").click();
  // The second time, a word is asked by its example. A near miss is no word, but gets its marks.
  await expect(offline.locator("[data-clue] [data-example]")).toContainText("blank");
  await guess(offline, `ぬ${first[0].slice(1)}`);
  await offline.reload();
  await button(offline, "Start").click();
  await expect(offline.locator("main [data-mark]")).toHaveCount(first[0].length);
  await play(offline, first[0]);
  await play(offline, first[1]);
  const second = await meetNewWords(offline, 8, 1);
  await expect(offline.getByText("10 ratings.")).toBeVisible();
  await offline.goto("/words");
  await expect(shownCard(offline)).toHaveCount(17);
  await context.setOffline(false);
  const reps = async () =>
    (await query(context.request, "wordbook.cards")).reduce((sum, it) => sum + it.reps, 0);
  await expect.poll(reps).toBe(19);

  const other = await browser.newContext({
    ...PHONE,
    timezoneId: TIME_ZONE,
    serviceWorkers: "block",
  });
  await signIn(other.request, account);
  const laptop = await other.newPage();
  await laptop.goto("/learn");
  await expect(laptop.getByText("1 word to review and 8 new words")).toBeVisible();
  await button(laptop, "Start").click();
  await play(laptop, second[0]);
  const third = await shownCard(laptop).getAttribute("data-card");
  expect(new Set([known, ...first, ...second, third]).size).toBe(18);
  await other.close();
});
