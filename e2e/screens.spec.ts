import { expect, test } from "@playwright/test";
import { BUILT_IN_LISTS } from "../packages/core/src/site/index";
import { mutate, query, signUpAdmin } from "./support/api";
import { DESKTOP } from "./support/devices";
import { gameReady, guess, openGame, scoredTiles, todaysPuzzle, typedRow } from "./support/game";
import { changePractice, openPractice } from "./support/practice";

const [PHONE, SMALL, SIDEWAYS, CHROMEBOOK] = [
  { width: 360, height: 640 },
  { width: 320, height: 500 },
  { width: 740, height: 360 },
  { width: 1366, height: 650 },
];

const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Every tile and key is on the screen, at least `least` pixels each way, and nothing scrolls. */
async function expectFit(page, size, least) {
  await page.setViewportSize(size);
  const fit = await page.evaluate(() => {
    const boxes = (selector) =>
      [...document.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
    const all = boxes("[data-key], .board .tile");
    const [[board], [keys]] = [boxes(".board"), boxes(".keyboard")];
    return {
      width: Math.max(document.documentElement.scrollWidth, ...all.map((box) => box.right)),
      height: Math.max(document.documentElement.scrollHeight, ...all.map((box) => box.bottom)),
      keys: board.right <= keys.left ? "beside" : board.bottom <= keys.top ? "below" : "overlap",
      smallest: Math.min(...all.flatMap((box) => [box.width, box.height])),
    };
  });
  const where = `${page.url()} at ${size.width}×${size.height}`;
  expect(fit, where).toMatchObject({
    ...size,
    keys: size.width > size.height ? "beside" : "below",
  });
  expect(fit.smallest, where).toBeGreaterThanOrEqual(least);
}

test("board and keys fit a phone either way up, a small one and a Chromebook", async ({ page }) => {
  for (const game of ["ja", "en", "ja-4", "ja/four", "ja/adversary"]) {
    await openGame(page, `/play/${game}`);
    for (const size of [PHONE, SIDEWAYS, CHROMEBOOK]) await expectFit(page, size, 28);
    await expectFit(page, SMALL, 18);
  }
});

test("the largest guess limit fits at every word length", async ({ page }) => {
  const { request } = page;
  await signUpAdmin(request);
  const words = Array.from({ length: 9 }, (_, i) => "かきくけこさしすせそ".slice(0, i + 2));
  const { id: list } = await mutate(request, "admin.lists.create", {
    name: "Lengths",
    language: "ja",
    length: "any",
    maxGuesses: 12,
    anyLetters: true,
    visibility: "link",
  });
  const file = Buffer.from(words.join("\n")).toString("base64");
  await mutate(request, "admin.import.commit", { list, file });
  const { revision } = await query(request, "admin.versions.review", { list });
  await mutate(request, "admin.versions.publish", { list, version: 0, revision });

  await openGame(page, `/play/${list}/practice`);
  for (const word of words) {
    const guesses = Array(11).fill("がぎぐげござじずぜぞ".slice(0, word.length));
    await changePractice(page, list, word, { guesses });
    await expect(scoredTiles(page)).toHaveCount(11 * word.length);
    for (const size of [PHONE, SIDEWAYS]) await expectFit(page, size, 22);
    await expectFit(page, SMALL, 12);
  }
});

test("stats fit a phone with text at twice the size", async ({ page }) => {
  await openGame(page, "/play/en");
  await guess(page, (await todaysPuzzle("en")).answer);
  await page.goto("/stats?list=en");
  await expect(page.getByRole("table").first()).toBeVisible();
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});

for (const locale of ["en-US", "ja-JP"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("the kinds of game on the stats page fit a phone in one row", async ({ page }) => {
      await page.goto("/stats");
      await expect(page.getByRole("radio")).toHaveCount(7);
      const tops = await page
        .getByRole("radio")
        .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().top));
      // The first two choose the number of boards.
      expect(new Set(tops.slice(2)).size).toBe(1);
    });
  });
}

test("a grey letter beside a green one is not said to be missing, and no tile or key is translated", async ({
  page,
}) => {
  await openPractice(page, "en", "crane");
  await guess(page, "geese");
  await expect(scoredTiles(page).nth(0)).toHaveAccessibleName("g, not in the word");
  await expect(scoredTiles(page).nth(1)).toHaveAccessibleName("e, no more of this letter");
  const translated = await page
    .locator(".tile, [data-key]")
    .evaluateAll((all) => all.filter((it) => it.translate).length);
  expect(translated).toBe(0);
});

test("no list's name is cut short on a phone, and a long clue leaves the board its room", async ({
  page,
  browser,
}) => {
  for (const { id, names } of BUILT_IN_LISTS.filter(({ isHome }) => !isHome)) {
    await openGame(page, `/play/${id}`);
    const spare = await page.getByLabel("Word list").evaluate((select, name) => {
      const context = document.createElement("canvas").getContext("2d");
      context.font = getComputedStyle(select).font;
      return select.clientWidth - context.measureText(name).width;
    }, names.en);
    expect(spare, `room for the arrow beside ${names.en}`).toBeGreaterThan(20);
  }

  const clue = "とても長い手がかりです。".repeat(10);
  const maker = (await browser.newContext()).request;
  const made = await mutate(maker, "challenges.create", { list: "ja", word: "しゅくだい", clue });
  await mutate(page.request, "challenges.accept", made);
  await openGame(page, `/challenges/${made.challengeId}`);
  await expectFit(page, PHONE, 28);
  await page.getByRole("button", { name: clue }).click();
  await expect(page.getByRole("dialog")).toContainText(clue);
});

test.describe("on a desktop", () => {
  test.use(DESKTOP);

  test("hard mode shows on the board, and Escape returns typing to it", async ({ page }) => {
    await openGame(page, "/play/en/practice");
    await page.keyboard.type("geese");
    await button(page, "Settings").click();
    await page.getByRole("switch", { name: /Hard mode/ }).check();
    await page.keyboard.press("Escape");
    await expect(page.locator("main").getByText("Hard", { exact: true })).toBeVisible();
    await page.keyboard.press("Enter");
    await expect(scoredTiles(page)).toHaveCount(5);

    await page.getByLabel("Word list").focus();
    await page.keyboard.press("Escape");
    await page.keyboard.type("ab");
    await expect(typedRow(page)).toHaveText("ab");
  });

  test("giving up asks first", async ({ page }) => {
    await openGame(page, "/play/en/adversary");
    await guess(page, "crane");
    await button(page, "Give up").click();
    await button(page, "Cancel").click();
    await gameReady(page);
    await expect(typedRow(page)).toBeVisible();
    await button(page, "Give up").click();
    await button(page.getByRole("dialog"), "Give up").click();
    await expect(page.locator("[data-result]")).toBeVisible();
  });
});
