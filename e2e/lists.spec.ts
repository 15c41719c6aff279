import { expect, test } from "@playwright/test";
import { mutate, query, signUpAdmin } from "./support/api";
import { expectAccessible } from "./support/axe";
import { gameReady, guess, openGame, submit } from "./support/game";
import { localAnswers, openPractice } from "./support/practice";

const button = (page, name) => page.getByRole("button", { name, exact: true });

/** In the shape of a deck that Anki exports. */
const DECK = `expression,reading,meaning,tags,guid
犬,いぬ,dog,Course Lesson_1,a1)?c2/f
～区,～く,"~ district, ~ ward",Course Lesson_1,b2!<_rh
眼鏡,めがね,"glasses, spectacles",Course Lesson_1,c3|7>>b
宿題,しゅくだい,homework,Course Lesson_2,d4%j;p
おめでとうございます,おめでとうございます,congratulations,Course Lesson_2,e5#x
`;

async function publish(request, list) {
  const { version, revision } = await query(request, "admin.versions.review", { list });
  await mutate(request, "admin.versions.publish", { list, version, revision });
}

/** A published English list of a new admin's. */
async function listOf(request, words, about = {}) {
  await signUpAdmin(request);
  const usual = { name: "Animals", language: "en", length: "any", visibility: "link" };
  const { id: list } = await mutate(request, "admin.lists.create", { ...usual, ...about });
  await mutate(request, "admin.import.commit", { list, file: btoa(words.join("\n")) });
  await publish(request, list);
  return list;
}

async function expectBoardFits(page, length) {
  const row = page.locator("main [data-active]");
  await expect(row.locator("> *")).toHaveCount(length);
  await expect(row).toBeInViewport({ ratio: 1 });
  await expect(page.locator('[data-key="enter"]')).toBeInViewport({ ratio: 1 });
}

test("an admin imports words of many lengths, and the shortest and longest are played on a phone", async ({
  page,
}) => {
  await signUpAdmin(page.request);
  await page.goto("/admin");
  await button(page, "New list").click();
  await page.getByLabel("Name").fill("Course");
  await button(page, "Create and add words").click();
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "deck.csv", mimeType: "text/csv", buffer: Buffer.from(DECK) });
  await button(page, "Import 4 words").click();
  await page.getByRole("link", { name: "See the words" }).click();
  await page.getByRole("combobox", { name: "Tag" }).selectOption("Lesson_2");
  await expect(page.locator("tbody tr")).toHaveText([/おめでとうございます/, /しゅくだい/]);
  await expectAccessible(page);
  const list = page.url().split("/").at(-1);
  await page.goto(`/admin/lists/${list}/publish`);
  await button(page, "Publish version 1").click();
  await expect(page.getByText("Version 1 is published")).toBeVisible();

  for (const [word, wrong] of [
    ["いぬ", "ぬぬ"],
    ["おめでとうございます", "ありがとうございます"],
  ]) {
    await openPractice(page, list, word);
    await expectBoardFits(page, word.length);
    await guess(page, wrong);
    await button(page, "Get help").click();
    await button(page, "Show: A suggested guess").click();
    await expect(page.locator("[data-suggestion]")).toHaveAttribute("data-suggestion", word);
    await page.keyboard.press("Escape");
    await guess(page, word);
    await expect(page.getByText("Solved in 2 guesses!").first()).toBeVisible();
    await button(page, "Review").click();
    await expect(page.getByRole("dialog")).toContainText("Guess 2");
    await page.evaluate((key) => localStorage.removeItem(key), `itsumoji.v1.practice.${list}`);
  }

  await openGame(page, `/play/${list}`);
  const { length } = await mutate(page.request, "game.start", { list, timeZone: "UTC" });
  await expectBoardFits(page, length);
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a list of any length is practised offline, in every mode", async ({ page, context }) => {
    const list = await listOf(page.request, ["cat", "dog", "eel", "hen", "horse"]);
    await openGame(page, `/play/${list}`);
    const kept = () =>
      page.evaluate(async () => (await (await caches.open("itsumoji-dictionaries")).keys()).length);
    await expect.poll(kept, { timeout: 40_000 }).toBe(2);
    await context.setOffline(true);

    await openPractice(page, list, "horse");
    await submit(page, "zzxqy");
    await expect(page.getByText("ZZXQY isn’t in the word list").first()).toBeVisible();
    await guess(page, "crane", "horse");
    await openGame(page, `/play/${list}/four`);
    expect((await localAnswers(page, "four", list)).sort()).toEqual(["cat", "dog", "eel", "hen"]);
    await openGame(page, `/play/${list}/adversary`);
  });
});

test("a practice game gives way when its word is blocked, or when it is untouched and outdated", async ({
  page,
}) => {
  const list = await listOf(page.request, ["horse", "sheep"]);
  await openPractice(page, list, "horse");
  await guess(page, "crane");
  await mutate(page.request, "admin.schedule.block", { list, word: "horse" });
  await page.reload();
  await expect(page.getByText("Your word was taken out of the list").first()).toBeVisible();
  expect(await localAnswers(page, "practice", list)).toEqual(["sheep"]);

  await mutate(page.request, "admin.draft.add", { list, text: "zzxqy", role: "guess" });
  await publish(page.request, list);
  await page.reload();
  await gameReady(page);
  await guess(page, "zzxqy");
});

test("a double click decides one request, and an old puzzle says when a new word is accepted", async ({
  page,
}) => {
  const list = await listOf(page.request, ["horse", "sheep"]);
  for (const word of ["aaaab", "zzxqy"]) {
    await mutate(page.request, "feedback.suggest", { list, word });
  }
  await page.goto(`/admin/lists/${list}/requests`);
  const { x, y } = await button(page, "Dismiss").first().boundingBox();
  await page.mouse.click(x + 5, y + 5);
  await expect(button(page, "Reopen")).toBeVisible();
  await page.mouse.click(x + 5, y + 5);
  await button(page, "Allow").click();
  await expect(button(page, "Reopen")).toHaveCount(2);
  await expectAccessible(page);
  await button(page, "Reopen").last().click();
  await expect(page.getByRole("listitem").filter({ has: button(page, "Dismiss") })).toHaveText([
    /aaaab/,
  ]);

  await publish(page.request, list);
  await openGame(page, `/play/${list}`);
  await submit(page, "zzxqy");
  await expect(page.getByText("ZZXQY is new. Puzzles accept it from").first()).toBeVisible();
  await expect(button(page, "Suggest it")).toBeHidden();
});

test("retiring a list asks first, and its players get the default list and a note", async ({
  page,
  browser,
}) => {
  const list = await listOf(page.request, ["horse"]);
  const player = await browser.newPage();
  await player.goto("/about");
  await player.evaluate((list) => {
    localStorage["itsumoji.v1.preferences"] = JSON.stringify({ list });
  }, list);

  await page.goto(`/admin/lists/${list}/schedule`);
  await page.getByLabel("Word to block").fill("hrose");
  await button(page, "Block").click();
  await expect(page.getByRole("dialog")).toContainText("“hrose” is not an answer");

  await page.goto(`/admin/lists/${list}/settings`);
  await button(page, "Retire this list").click();
  await button(page.getByRole("dialog"), "Retire").click();
  await expect(button(page, "Bring this list back")).toBeVisible();

  await openGame(player, "/");
  await expect(player.getByText("The list you played has been retired")).toBeVisible();
  await expect(player.locator("main select")).toHaveValue("ja");
});
