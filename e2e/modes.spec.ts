import { expect, test } from "@playwright/test";
import { playAdversary } from "../packages/core/src/game/index";
import { languages } from "../packages/core/src/language/index";
import { query } from "./support/api";
import { gameReady, guess, openGame, submit, todaysPuzzle } from "./support/game";
import { localAnswers } from "./support/practice";

const result = (page) => page.locator("[data-result]");

for (const list of ["ja", "en"]) {
  test(`four boards in ${list} are won by solving each`, async ({ page }) => {
    await openGame(page, `/play/${list}/four`);
    const answers = await localAnswers(page, "four", list);
    await submit(page, answers[0]);
    await expect(page.getByRole("button", { name: "Board 1, solved" })).toBeVisible();
    await expect(page.getByRole("button", { name: "Board 2" })).toHaveAttribute(
      "aria-pressed",
      "true",
    );
    await page.reload();
    await gameReady(page);
    for (const answer of answers.slice(1)) await submit(page, answer);
    await expect(result(page)).toContainText("All four solved in 4 guesses!");
  });

  test(`the adversary in ${list} is cornered`, async ({ page }) => {
    const { answer, wrong } = await todaysPuzzle(list);
    const answers = [answer, ...wrong].sort();
    await openGame(page, `/play/${list}/adversary`);
    const guesses = [];
    let alive = answers;
    while (guesses.at(-1) !== alive[0]) {
      guesses.push(alive[0]);
      await guess(page, alive[0]);
      ({ alive } = playAdversary(answers, guesses, languages[list].hint));
      await expect(
        page.getByText(new RegExp(`^${alive.length.toLocaleString("en")} words? still alive$`)),
      ).toBeVisible();
    }
    await expect(result(page)).toContainText(`Solved in ${guesses.length} guesses!`);
  });
}

for (const [mode, limit] of Object.entries({ practice: 6, four: 9, adversary: 20 })) {
  test(`${mode} is played to its last guess, and to the last of the extra ones`, async ({
    page,
  }) => {
    await openGame(page, `/play/en/${mode}`);
    // The word is no answer, so it never wins.
    const miss = async (times) => {
      for (let i = 0; i < times; i++) await guess(page, "cecum");
    };
    await miss(limit - 1);
    await submit(page, "zzzzq");
    const message = await page.locator("main [role=alert] p").boundingBox();
    if (mode === "adversary") {
      const counter = await page.getByText("Guess 20 of 20").boundingBox();
      expect(message.y).toBeGreaterThanOrEqual(counter.y + counter.height);
    }
    await miss(1);
    await result(page).getByRole("button", { name: "Keep going" }).click();
    await miss(6);
    await expect(result(page)).toContainText(/The word was:|0 of 4 solved/);
  });
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit, practice and the solver work offline, and the game syncs once", async ({
    page,
    context,
  }) => {
    const cached = () =>
      page.evaluate(async () => {
        const all = await Promise.all(
          (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
        );
        return all
          .flat()
          .map((request) => request.url)
          .join();
      });
    await openGame(page, "/");
    await expect.poll(cached, { timeout: 40_000 }).toContain("/lists/en/");

    await context.setOffline(true);
    await page.goto("/stats");
    await expect(page.getByRole("heading", { name: "You’re offline" })).toBeVisible();
    await page.goto("/solver?list=en&clues=crane:ryrgr");
    await expect(page.locator("[data-suggestion]").first()).toBeVisible();
    await openGame(page, "/play/ja/practice");
    await guess(page, ...(await localAnswers(page, "practice", "ja")));
    await expect(result(page)).toContainText("Solved in 1 guess!");
    const [{ id }] = await page.evaluate(() =>
      JSON.parse(localStorage["itsumoji.v1.practice-queue"]),
    );

    await page.goto("/stats");
    await expect(page.getByRole("heading", { name: "You’re offline" })).toBeVisible();
    await context.setOffline(false);
    await expect(page.getByRole("heading", { name: "Stats" })).toBeVisible();
    await expect
      .poll(() => page.evaluate(() => localStorage["itsumoji.v1.practice-queue"] ?? ""))
      .not.toContain(id);
    expect(await query(page.request, "game.get", { gameId: id })).toMatchObject({
      kind: "practice",
      status: "won",
    });
    expect(await query(page.request, "stats.get", { list: "ja" })).toMatchObject({ played: 0 });
    expect(await cached()).not.toContain("/api/");

    // The network is back, but a proxy answers for a server that is away.
    await context.route("**/*", (route) => route.fulfill({ status: 502, body: "Bad Gateway" }));
    await openGame(page, "/play/en/practice");
  });
});

test("the app can be installed, and a shared link has a preview", async ({ page }) => {
  await page.goto("/play/ja");
  const manifest = await (
    await page.request.get(await page.locator("link[rel=manifest]").getAttribute("href"))
  ).json();
  expect(manifest.display).toBe("standalone");
  const preview = await page.locator('meta[property="og:image"]').getAttribute("content");
  for (const image of [preview, ...manifest.icons.map((icon) => icon.src)]) {
    expect((await page.request.get(image)).headers()["content-type"]).toBe("image/png");
  }
});
