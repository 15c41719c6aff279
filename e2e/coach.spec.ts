import { readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { definitionOf } from "../packages/words/src/definitions/index";
import { mutate, query } from "./support/api";
import { expectAccessible } from "./support/axe";
import { button, numberIn, suggestions } from "./support/coach";
import { TIME_ZONE } from "./support/devices";
import { gameReady, guess, openGame, scoredTiles, todaysPuzzle } from "./support/game";

const LANGUAGES = [
  {
    list: "en",
    locale: "en-US",
    // A word that the dictionary explains, and a spare in case it is today's.
    known: { house: "house", plant: "plant" },
    typed: ["CRANE", "crane"],
    names: {
      review: "Review",
      help: "Get help",
      assisted: "Assisted",
      others: "Other players",
      skill: "Skill over time",
      star: "Star for my word book",
      anki: "Export for Anki",
      asGames: "Play them",
      asCards: "Flash cards",
      reveal: "Show the word",
      good: "Good",
      next: "Finish",
      done: "That’s all for now.",
      guess: "Your guess",
      undo: "Undo",
      edit: "Edit row 1",
      proved: "Proved:",
      coloured: "These are the colours",
    },
  },
  {
    list: "ja",
    locale: "ja-JP",
    known: { しゅくだい: "宿題", べんきょう: "勉強" },
    typed: ["shukudai", "しゅくだい"],
    names: {
      review: "振り返り",
      help: "お助け",
      assisted: "お助けあり",
      others: "みんなの結果",
      skill: "実力の推移",
      star: "スターを付けて単語帳に入れる",
      anki: "Anki用に書き出す",
      asGames: "ゲームで復習",
      asCards: "カードで復習",
      reveal: "答えを見る",
      good: "普通",
      next: "終わる",
      done: "今回の復習はこれで終わりです。",
      guess: "入力したことば",
      undo: "元に戻す",
      edit: "1行目を編集",
      proved: "最善と証明",
      coloured: "この色で合っている",
    },
  },
];

const cluesOf = (page) => new URL(page.url()).searchParams.get("clues");

const loadFile = (page, nth, buffer) =>
  page
    .locator("[type=file]")
    .nth(nth)
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });

async function playByApi(page, list, words) {
  let board = await mutate(page.request, "game.start", { list, timeZone: TIME_ZONE });
  for (const [i, word] of words.entries()) {
    board = await mutate(page.request, "game.guess", { gameId: board.id, turn: i + 1, word });
  }
  return board;
}

for (const { list, locale, known, typed, names } of LANGUAGES) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test("a game is reviewed from the history, and its skill joins the stats", async ({ page }) => {
      const { answer, wrong } = await todaysPuzzle(list);
      const board = await playByApi(page, list, [wrong[0], answer]);
      await page.goto(`/stats?list=${list}`);
      const charted = page.getByRole("list", { name: names.skill }).getByRole("listitem");
      await expect(charted).toHaveCount(1);
      const skill = /\d+$/.exec(await charted.textContent())[0];

      await page.locator(`a[href="/game/${board.id}"]`).last().click();
      await button(page, names.review).click();
      const review = page.locator("[data-review]");
      await expect(review.locator("[data-turn]")).toHaveCount(2);
      await expect(review.locator("dd").first()).toHaveText(skill);

      const [first, second] = await review.locator("[data-turn]").all();
      expect(await numberIn(first.locator("[data-words=before]"))).toBe(wrong.length + 1);
      const left = await numberIn(first.locator("[data-words=after]"));
      await second.locator("[data-words=before]").click();
      await expect(second.locator("[data-candidate]")).toHaveCount(Math.min(left, 20));
      await expect(review.locator("[data-line] .tile-row").last()).toHaveText(answer);
      await expect(review.locator("figure svg")).toHaveAccessibleName(new RegExp(`, ${left}, 0`));
      await expect(
        review.locator("section", { hasText: names.others }).locator("ol"),
      ).toBeVisible();
      await expectAccessible(page);
    });

    test("help comes in steps, and marks the game", async ({ page }) => {
      const { answer, info, wrong } = await todaysPuzzle(list);
      const board = await playByApi(page, list, [wrong[0]]);
      const isAssisted = async () =>
        (await query(page.request, "game.get", { gameId: board.id })).assisted;
      await openGame(page, `/play/${list}`);
      await button(page, names.help).click();
      const step = (name) => page.locator(`[data-help=${name}]`);
      await expect(step("count").getByRole("status")).toContainText(/\d/);
      expect(await isAssisted()).toBe(false);

      await step("topic").getByRole("button").click();
      await expect(step("topic").getByRole("status")).not.toBeEmpty();
      expect(await isAssisted()).toBe(true);

      const reply = page.waitForResponse(/coach\.help$/);
      await step("nudge").getByRole("button").click();
      const { meaning = "" } = (await (await reply).json()).result.data.nudge;
      await expect(step("nudge").getByRole("status")).not.toBeEmpty();
      await expect(step("nudge")).toContainText(meaning);
      for (const form of [answer, ...info.spellings]) expect(meaning).not.toContain(form);

      await step("suggestion").getByRole("button").click();
      await expect(page.locator("[data-suggestion]")).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press("Escape");
      await guess(page, answer);
      await expect(page.locator("[data-result]")).toContainText(names.assisted);
      expect(await query(page.request, "stats.get", { list })).toMatchObject({ currentStreak: 1 });
    });

    test("the solver follows typed rows and tapped tiles", async ({ page }) => {
      const [keys, word] = typed;
      await page.goto(`/solver?list=${list}&closed=1`);
      const field = page.getByRole("textbox", { name: names.guess });
      await field.fill(keys);
      await field.press("Enter");
      const tile = (i) => scoredTiles(page).nth(i);
      for (const i of [0, 0, 4]) await tile(i).click();
      expect(cluesOf(page)).toBe(`${word}:grrry`);
      await expect(suggestions(page).first()).toBeVisible();
      await expect(page.getByText(names.proved)).toBeVisible();
      await expect(page.locator("[data-advice]")).toHaveAttribute("aria-busy", "false");
      const candidates = page.locator("[data-candidate]");
      await expect(candidates.filter({ hasNotText: new RegExp(`^${word[0]}.{4}.+`) })).toHaveCount(
        0,
      );
      await expect(candidates.first()).toBeVisible();
      await expectAccessible(page);

      // The same word again with one more colour cannot be.
      await field.fill(keys);
      await field.press("Enter");
      await button(page, names.coloured).click();
      await expect(page.locator("[data-contradicts]")).toHaveAccessibleName(/2/);
      await button(page, names.undo).click();
      await expect(scoredTiles(page)).toHaveCount(5);

      const other = Object.keys(known)[1];
      await button(page, names.edit).click();
      await field.first().fill(other);
      await field.first().press("Enter");
      await page.reload();
      await expect(scoredTiles(page)).toHaveText([...other]);
      await expect(tile(4)).toHaveAttribute("data-mark", "present");
    });

    test("a tapped guess shows its meaning, and starred and missed words are practised", async ({
      page,
    }) => {
      const { answer, wrong } = await todaysPuzzle(list);
      const word = Object.keys(known).find((it) => it !== answer);
      const misses = wrong.filter((it) => it !== word).slice(0, 5);
      await playByApi(page, list, [word, ...misses]);
      const [info] = await query(page.request, "words.lookUp", { list, words: [word] });
      await openGame(page, `/play/${list}`);
      await scoredTiles(page).first().click();
      const dialog = page.getByRole("dialog");
      await expect(dialog.locator("strong")).toHaveText(known[word]);
      await expect(dialog).toContainText(
        list === "en" ? info.meanings[0] : definitionOf(list, info, "ja"),
      );
      const starred = page.waitForResponse(/wordbook\.star$/);
      await button(dialog, names.star).click();
      await starred;

      await page.goto("/words");
      await expect(page.locator("[data-card]")).toHaveCount(2);
      await expectAccessible(page);
      const saving = page.waitForEvent("download");
      await button(page, names.anki).click();
      const file = await readFile(await (await saving).path(), "utf8");
      expect(file).toMatch(new RegExp(`^${known[word]}\t.+itsumoji::starred`, "m"));
      expect(file).toContain(`itsumoji::missed\titsumoji-${list}-${answer}\n`);

      await button(page, names.asCards).click();
      await button(dialog, names.reveal).click();
      await button(dialog, names.good).click();
      await expect(button(dialog, names.reveal)).toBeVisible();
      await page.keyboard.press("Escape");
      await page.getByRole("link", { name: names.asGames }).click();
      await gameReady(page);
      await guess(page, answer);
      await page.getByRole("button", { name: names.next }).click();
      await expect(page.getByText(names.done)).toBeVisible();
      await expect
        .poll(() => query(page.request, "wordbook.cards"))
        .toMatchObject(Array(2).fill({ isDue: false, reps: 1 }));
    });
  });
}

test("the solver falls back to the allowed words, and says so", async ({ page }) => {
  // What CRANE shows when the answer is EMOJI, which is allowed but is no answer.
  await page.goto("/solver?list=.file&clues=crane:rrrry");
  await loadFile(page, 0, Buffer.from("crane\nslate"));
  await loadFile(page, 1, Buffer.from('["EMOJI", "HOUSE"]'));
  await expect(page.getByText("No word on the answer list fits")).toBeVisible();
  await expect(suggestions(page)).toHaveAttribute("data-suggestion", "emoji");
});

test("a long search shows progress, can be stopped, and claims no proof", async ({ page }) => {
  await page.goto("/solver?list=ja");
  await button(page, "Search deeper").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Stop").click();
  await expect(page.getByText("Not proved")).toBeVisible();
  await expect(suggestions(page)).toHaveCount(6);
});

test("the solver reads a player's own file, and takes kana hints", async ({ page }) => {
  await page.goto("/solver?list=en");
  await page.getByRole("combobox").selectOption("Your own file");
  await loadFile(page, 0, Buffer.from("さくら\nすみれ\nたんぽぽ"));
  await expect(page.locator("main").getByRole("alert")).toContainText("Line 3: “たんぽぽ”");
  await loadFile(page, 0, Buffer.from("\ufeffサクラ\r\nスミレ\r\nツバキ\r\n", "utf16le"));
  await expect(page.locator("[data-candidate] b")).toHaveText(["さくら", "すみれ", "つばき"]);

  await page.getByText("Strategy and rules").click();
  await page.getByRole("switch", { name: "Kana hints" }).click();
  await page.getByRole("textbox").fill("tonbo");
  await button(page, "Add").click();
  await page.getByRole("button", { name: "Hint on と" }).click();
  expect(cluesOf(page)).toBe("とんぼ:rrr:c--");
  await page.reload();
  await expect(page.locator("[data-candidate] b")).toHaveText(["つばき"]);
});

test("a file that is misread is read again in the encoding that the player chooses", async ({
  page,
}) => {
  await page.goto("/solver?list=.file");
  // With no mark, line end or kana, nothing tells that this is UTF-16.
  await loadFile(page, 0, Buffer.from("слово", "utf16le"));
  await expect(page.locator("main").getByRole("alert")).toBeVisible();
  await page.getByLabel("Encoding").selectOption("UTF-16LE");
  await expect(page.getByText("a.txt: 1 word")).toBeVisible();
  await expect(page.locator("main")).toContainText(/слово/i);
  await expect(page.locator("main").getByRole("alert")).toBeHidden();
});

test("rows outlast loading a file, and their address says that it needs that file", async ({
  page,
}) => {
  await page.goto("/solver?list=en&clues=crane:rrgrg");
  await page.getByRole("combobox").selectOption("Your own file");
  await expect(page.getByText("if someone sent you this, ask them")).toBeVisible();
  await loadFile(page, 0, Buffer.from("slate\nplate\ncrane"));
  await expect(scoredTiles(page)).toHaveText([..."crane"]);
  await suggestions(page).first().click();
  await expect(page.getByText("another word file")).toBeHidden();
  await loadFile(page, 0, Buffer.from("slate\nskate"));
  await expect(page.getByText("another word file")).toBeVisible();
});

test.describe("with no network", () => {
  test.use({ serviceWorkers: "allow" });

  test("the solver, reviews and help in practice work after one visit", async ({
    page,
    context,
  }) => {
    await openGame(page, "/play/en");
    const isKept = async () => {
      const kept = await (await caches.open("itsumoji-lists")).keys();
      return kept.some(({ url }) => url.includes("/lists/en/"));
    };
    await expect.poll(() => page.evaluate(isKept), { timeout: 60_000 }).toBe(true);
    await context.setOffline(true);

    await page.goto("/solver?list=en&clues=crane:ryrgr");
    await expect(suggestions(page).first()).toBeVisible();
    await expect(scoredTiles(page)).toHaveText([..."crane"]);

    await page.goto("/review?list=en&guesses=slate,crony,guano");
    await expect(page.locator("[data-skill]")).toHaveCount(3);

    await openGame(page, "/play/en/practice");
    const result = page.locator("[data-result]");
    const help = button(page, "Get help");
    await help.waitFor();
    while (await help.isVisible()) {
      await help.click();
      await page.locator("[data-help=suggestion] button").click();
      const word = await page.locator("[data-suggestion]").getAttribute("data-suggestion");
      await page.keyboard.press("Escape");
      await guess(page, word);
    }
    await expect(result).toContainText("Assisted");
    await button(page, "Review").click();
    await expect(page.locator("[data-review] figure")).toBeVisible();
    await expect(page.locator("[data-review] [data-choice]")).toHaveCount(0);
  });
});
