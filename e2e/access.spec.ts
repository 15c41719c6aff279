import { expect, test } from "@playwright/test";
import { mutate, query, signUpAdmin } from "./support/api";
import { expectAccessible } from "./support/axe";
import { DESKTOP, TIME_ZONE } from "./support/devices";
import { guess, openGame, scoredTiles, todaysPuzzle } from "./support/game";

/** A 1280×800 window at 200% zoom. */
const ZOOMED = { width: 640, height: 400 };

/** Runs of English words in text that is marked as Japanese. Meanings are marked as English. */
function englishInJapanese() {
  if (document.documentElement.lang !== "ja") return [];
  const labelled = [...document.querySelectorAll("[aria-label], [title], [placeholder]")].flatMap(
    (element) =>
      ["aria-label", "title", "placeholder"].map((name) => [
        element,
        element.getAttribute(name) ?? "",
      ]),
  );
  const written = [...document.querySelectorAll("body :not(script, style, code, pre)")].flatMap(
    (element) =>
      [...element.childNodes]
        .filter((node) => node.nodeType === Node.TEXT_NODE)
        .map((node) => [element, node.data]),
  );
  return [...labelled, ...written]
    .filter(
      ([element, text]) =>
        element.closest("[lang]").lang === "ja" && /[A-Za-z]{2,} [a-z]{2,}/.test(text),
    )
    .map(([, text]) => text);
}

async function check(page) {
  await expect(page.getByText(/^(Loading…|読み込み中…)$/)).toHaveCount(0);
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  const setTheme = (theme) =>
    page.evaluate((name) => document.documentElement.setAttribute("data-theme", name), theme);
  // A theme changes nothing but colours.
  for (const theme of ["dark", "contrast"]) {
    await setTheme(theme);
    await expectAccessible(page, ["color-contrast", "link-in-text-block"]);
  }
  await setTheme("light");
  await expectAccessible(page);
  expect.soft(await page.evaluate(englishInJapanese), page.url()).toEqual([]);

  const phone = page.viewportSize();
  for (const size of [ZOOMED, phone]) {
    await page.setViewportSize(size);
    expect
      .soft(await page.evaluate(() => document.documentElement.scrollWidth), page.url())
      .toBe(size.width);
  }
}

async function checkPages(page, ...paths) {
  for (const path of paths) {
    await page.goto(path);
    await check(page);
  }
}

for (const locale of ["ja-JP", "en-US"]) {
  test.describe(`in ${locale}, in each theme and at 200% zoom, nothing is at fault in`, () => {
    test.use({ locale });
    test.slow();

    test("the games and their dialogs", async ({ page }) => {
      const { answer, wrong } = await todaysPuzzle("ja");
      await checkPages(page, "/play/en/practice", "/play/ja/four", "/play/ja/adversary", "/");
      for (const button of await page.locator("body > header button").all()) {
        await button.click();
        await expect(page.getByRole("dialog")).toBeVisible();
        await check(page);
        await page.keyboard.press("Escape");
      }
      await guess(page, wrong[0], wrong[99]);
      await check(page);
      await guess(page, answer);
      await check(page);
      await checkPages(page, "/stats", "/play/ja/archive");
    });

    test("a guest's other pages", async ({ page }) => {
      const group = await mutate(page.request, "groups.create", {
        name: "A",
        nickname: "B",
        list: "ja",
        timeZone: TIME_ZONE,
      });
      const { inviteCode } = await query(page.request, "groups.get", group);
      const { challengeId } = await mutate(page.request, "challenges.create", {
        list: "ja",
        word: "ありがとう",
      });
      await checkPages(
        page,
        "/account",
        "/solver",
        "/learn",
        "/words",
        "/words/practice",
        "/offline",
        "/nowhere",
        "/groups",
        "/challenges",
      );
      await checkPages(
        page,
        `/groups/${group.groupId}`,
        `/groups/${group.groupId}/import`,
        `/challenges/${challengeId}`,
      );
      await page.context().clearCookies();
      await checkPages(page, `/join/${inviteCode}`, `/challenges/${challengeId}`);
    });

    test("an admin's pages", async ({ page }) => {
      await signUpAdmin(page.request);
      const tabs = ["", "/import", "/publish", "/schedule", "/requests", "/results", "/settings"];
      await checkPages(
        page,
        "/account",
        "/admin",
        "/admin/admins",
        ...tabs.map((tab) => `/admin/lists/ja-3${tab}`),
        "/admin/log",
      );
    });
  });
}

test.describe("by keyboard alone", () => {
  test.use(DESKTOP);

  test("a player changes a setting, plays, reads a meaning and reaches Share", async ({ page }) => {
    const { answer, wrong } = await todaysPuzzle("en");
    const tabTo = async (target, key = "Tab") => {
      for (
        let stops = 0;
        stops < 20 && !(await target.evaluate((element) => element === document.activeElement));
        stops++
      ) {
        await page.keyboard.press(key);
      }
      await expect(target).toBeFocused();
    };
    await openGame(page, "/play/en");
    await tabTo(page.getByRole("button", { name: "Settings" }), "Shift+Tab");
    await page.keyboard.press("Enter");
    await tabTo(page.getByRole("radio", { name: "Auto" }));
    await page.keyboard.press("ArrowRight");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
    await page.keyboard.press("Escape");
    await expect(page.getByRole("button", { name: "Settings" })).toBeFocused();

    await page.keyboard.type(`${wrong[0]}\n`);
    await expect(scoredTiles(page)).toHaveCount(5);
    await tabTo(scoredTiles(page).first(), "Shift+Tab");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog", { name: wrong[0] })).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await page.keyboard.type(`${answer}\n`);
    await expect(page.getByRole("heading", { name: /Solved in 2/ })).toBeFocused();
    await tabTo(page.getByRole("button", { name: "Share" }));
  });
});
