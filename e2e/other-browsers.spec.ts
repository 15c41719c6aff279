import { expect, test } from "@playwright/test";
import { languages } from "../packages/core/src/language/index";
import { query, signUp } from "./support/api";
import { TIME_ZONE } from "./support/devices";
import { todaysPuzzle } from "./support/game";
import { OTHER_BROWSERS } from "./support/other-browsers";

for (const { name, program, start } of OTHER_BROWSERS) {
  test(`in ${name}, a player signs in and wins the daily`, async ({ request, baseURL }) => {
    test.skip(!program && !process.env.CI, `${name} is not installed`);
    expect(program, `CI needs ${name}: see .ci/run`).toBeTruthy();
    const { answer, wrong } = await todaysPuzzle("ja");
    const { email, password } = await signUp(request);

    const browser = await start(program, { ...process.env, TZ: TIME_ZONE });
    const expectCount = (selector, count) =>
      expect
        .poll(() => browser.evaluate(`document.querySelectorAll('${selector}').length`))
        .toBe(count);
    try {
      await browser.open(`${baseURL}/account?next=/play/ja`);
      await expectCount("[name=password]", 1);
      await browser.type("[name=email]", email);
      await browser.type("[name=password]", `${password}\n`);
      await expectCount('main [aria-busy="false"]', 1);

      await browser.click('[data-key="あ"]');
      await expectCount("[data-active] [data-typed]", 1);
      await browser.click("[data-key=backspace]");
      for (const [turn, word] of [wrong[0], answer].entries()) {
        await browser.type("[enterkeyhint=go]", `${languages.ja.romanize(word)}\n`);
        await expectCount("main [data-mark]", 5 * (turn + 1));
      }
      await expectCount("[data-result]", 1);
      const tile = await browser.evaluate("document.querySelector('[data-mark]').offsetHeight");
      expect(tile).toBeGreaterThanOrEqual(36);
    } finally {
      await browser.close();
    }
    expect(await query(request, "stats.get", { list: "ja" })).toMatchObject({
      won: 1,
      currentStreak: 1,
    });
  });
}

test.describe("a browser that is too old", () => {
  test.use({
    userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 15_8 like Mac OS X) Version/15.6 Safari/604.1",
    javaScriptEnabled: false,
  });

  test("is told so, though it runs no script", async ({ page }) => {
    await page.goto("/");
    await expect(page.getByText(/too old.*Safari 16\.4/)).toBeInViewport();
  });
});
