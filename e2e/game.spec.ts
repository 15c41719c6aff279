import { expect, test } from "@playwright/test";
import { markGuess } from "../packages/core/src/game/index";
import { definitionOf } from "../packages/words/src/definitions/index";
import { DESKTOP, PHONE } from "./support/devices";
import {
  gameReady,
  guess,
  openGame,
  scoredTiles,
  showAnswer,
  submit,
  todaysPuzzle,
  typedRow,
} from "./support/game";
import { startServer } from "./support/server";

const WORDS = {
  ja: { won: "2回目で正解！", lost: "残念！", streak: "連続記録", locale: "ja-JP" },
  en: { won: "Solved in 2 guesses!", lost: "Not this time", streak: "Streak", locale: "en-US" },
};
const figure = (page, name) => page.locator(`dt:text-is("${name}") + dd`);
const message = (page) => page.locator("main [role=alert]");

for (const [size, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  for (const [list, words] of Object.entries(WORDS)) {
    test.describe(`${list} on a ${size}`, () => {
      test.use({ ...device, locale: words.locale });

      test("a win shows the word, the record and a countdown", async ({ page }) => {
        const { answer, info, wrong } = await todaysPuzzle(list);
        await openGame(page, `/play/${list}`);
        await guess(page, wrong[0], answer);
        const marks = await scoredTiles(page).evaluateAll((tiles) =>
          tiles.map((tile) => tile.dataset.mark),
        );
        expect(marks).toEqual([...markGuess(wrong[0], answer), ...Array(5).fill("correct")]);
        const meaning = list === "ja" ? definitionOf(list, info, "ja") : info.meanings[0];
        for (const shown of [words.won, answer, info.spellings[0] ?? answer, meaning]) {
          await expect(page.locator("[data-result]")).toContainText(shown);
        }
        await expect(figure(page, words.streak)).toHaveText("1");
        await expect(page.getByRole("timer")).toHaveText(/^1[01]:\d\d:\d\d$/);
      });

      test("six misses lose, and reveal the word", async ({ page }) => {
        const { answer, wrong } = await todaysPuzzle(list);
        await openGame(page, `/play/${list}`);
        await guess(page, ...wrong.slice(0, 6));
        await showAnswer(page);
        await expect(page.locator("main > [role=status]")).toContainText(answer);
        await expect(page.locator("[data-result]")).toContainText(words.lost);
        await expect(page.locator("[data-result]")).toContainText(answer);
        await expect(figure(page, words.streak)).toHaveText("0");
      });
    });
  }
}

test("a refused word is named, stays editable and costs no turn", async ({ page }) => {
  await openGame(page, "/play/en");
  await submit(page, "cat");
  await expect(message(page)).toContainText("exactly 5 letters");
  await submit(page, "zzzzq");
  await expect(message(page)).toContainText("ZZZZQ isn’t in the word list");
  await page.keyboard.press("Backspace");
  await expect(typedRow(page)).toHaveText("zzzz");
  // A screen reader speaks only of what changes, so the same refusal must be a new element.
  await page.keyboard.press("Enter");
  const first = await message(page).locator("p").elementHandle();
  await page.keyboard.press("Enter");
  await expect.poll(() => first.evaluate((said) => said.isConnected)).toBe(false);
  await expect(message(page)).toContainText("exactly 5 letters");
  await expect(scoredTiles(page)).toHaveCount(0);
});

test("hard mode names the letter that must stay", async ({ page }) => {
  const { answer, wrong } = await todaysPuzzle("en");
  const first = wrong.find((word) => markGuess(word, answer).includes("correct"));
  const place = markGuess(first, answer).indexOf("correct");
  await openGame(page, "/play/en");
  await page.getByRole("button", { name: "Settings" }).click();
  const changed = page.waitForResponse(/game\.start/);
  await page.getByRole("switch", { name: "Hard mode" }).click();
  await changed;
  await page.keyboard.press("Escape");
  await guess(page, first);
  await submit(
    page,
    wrong.find((word) => word[place] !== answer[place]),
  );
  await expect(message(page)).toContainText(
    `letter ${place + 1} must be ${answer[place].toUpperCase()}`,
  );
  await expect(scoredTiles(page)).toHaveCount(5);
});

test("a guess outlives a dead server, a reload resumes, and nothing doubles", async ({ page }) => {
  const server = await startServer();
  try {
    const { wrong } = await todaysPuzzle("en", server.url);
    await openGame(page, `${server.url}/play/en`);
    await guess(page, wrong[0]);
    await server.crash();
    await submit(page, wrong[1]);
    await expect(message(page)).toContainText("No connection");
    await expect(page.locator("[data-sending]")).toHaveText(wrong[1]);
    await server.restart();
    await expect(scoredTiles(page)).toHaveCount(10, { timeout: 30_000 });
    await page.reload();
    await gameReady(page);
    await expect(scoredTiles(page)).toHaveText([...wrong[0], ...wrong[1]]);
  } finally {
    await server.stop();
  }
});

test("of two tabs in one turn, the later shows the true board and keeps its word", async ({
  page,
  context,
}) => {
  const { wrong } = await todaysPuzzle("en");
  await openGame(page, "/play/en");
  const other = await context.newPage();
  await openGame(other, "/play/en");
  // The other tab's guess is held on its way until this tab's has been scored.
  const held = new Promise((resolve) => other.route(/game\.guess/, resolve));
  // A tab takes over a guess that it finds in storage, and would then send that one first.
  await other.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (!key.includes(".unsent.")) setItem.call(this, key, value);
    };
  });
  await submit(other, wrong[1]);
  const route = await held;
  await guess(page, wrong[0]);
  await route.continue();
  await expect(message(other)).toContainText("another window");
  await expect(scoredTiles(other)).toHaveText([...wrong[0]]);
  await expect(typedRow(other)).toHaveText(wrong[1]);
});

test("a device clock three days ahead still gets today's puzzle", async ({ page }) => {
  const { answer } = await todaysPuzzle("en");
  await page.clock.install({ time: Date.now() + 3 * 86_400_000 });
  await openGame(page, "/play/en");
  await guess(page, answer);
  await expect(page.getByRole("timer")).toHaveText(/^1[01]:/);
});

test("mid-game, no page, response or storage holds the answer", async ({ page }) => {
  const { answer, wrong } = await todaysPuzzle("ja");
  const bodies = [];
  page.on("requestfinished", (request) => {
    // Scripts are the same every day, and a list holds every answer.
    if (/\/_next\/static\/|\/lists\//.test(request.url())) return;
    bodies.push(
      request
        .response()
        .then((response) => response.text())
        .catch(() => ""),
    );
  });
  await openGame(page, "/");
  await guess(page, wrong[0]);
  const kept = await page.evaluate(() =>
    JSON.stringify([localStorage, sessionStorage, document.cookie]),
  );
  const everything = [...(await Promise.all(bodies)), kept, await page.content()].join();
  expect(everything).toContain(wrong[0]);
  expect(everything).not.toContain(answer);
});

test.describe("sharing", () => {
  test("copies a grid with no letters", async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await openGame(page, "/play/ja");
    await guess(page, (await todaysPuzzle("ja")).answer);
    await page.getByRole("button", { name: "Share" }).click();
    await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /^Itsumoji Japanese #\d+ 1\/6\n🟩🟩🟩🟩🟩\n#Itsumoji\nhttp:\S+\/result\?list=ja&day=[\d-]+&marks=ggggg&openExternalBrowser=1$/u,
    );
  });

  test("shows the text, selected, when the clipboard is denied; Classic is marked", async ({
    page,
  }) => {
    await page.addInitScript(() => {
      navigator.clipboard.writeText = () => Promise.reject(new Error("denied"));
      localStorage.setItem("itsumoji.v1.preferences", '{"hints":false}');
    });
    await openGame(page, "/play/ja");
    await guess(page, (await todaysPuzzle("ja")).answer);
    await page.getByRole("button", { name: "Share" }).click();
    const text = page.getByRole("dialog").getByRole("textbox");
    await expect(text).toHaveValue(/1\/6 \(Classic\)\n🟩/u);
    await expect
      .poll(() =>
        text.evaluate((area) => area.selectionEnd - area.selectionStart === area.value.length),
      )
      .toBe(true);
  });
});
