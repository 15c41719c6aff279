import { expect, test } from "@playwright/test";
import { mutate, query, signUp, signUpAdmin } from "./support/api";
import { expectAccessible } from "./support/axe";
import { DESKTOP } from "./support/devices";
import { guess, openGame, scoredTiles, submit } from "./support/game";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const today = () => new Date().toISOString().slice(0, 10);
const tab = (page, name) => page.locator("main nav").getByRole("link", { name }).click();

async function publish(page, version, note = "") {
  await tab(page, "Publish");
  await page.getByLabel("Note for the history").fill(note);
  await button(page, `Publish version ${version}`).click();
  await expect(page.getByText(`Version ${version} is published`)).toBeVisible();
}

test("the studio is closed to guests and ordinary accounts", async ({ page }) => {
  await page.goto("/admin");
  await expect(page.locator("main").getByRole("link", { name: "Sign in" })).toBeVisible();
  await signUp(page.request);
  await page.reload();
  await expect(page.getByText("The studio is for admins")).toBeVisible();
});

test("a curator imports, publishes, publishes again mid-game, rolls back and blocks", async ({
  page,
  browser,
}) => {
  await signUpAdmin(page.request);
  await page.goto("/admin");
  await button(page, "New list").click();
  await page.getByLabel("Name").fill("第3課 <b>");
  await page.getByLabel("Letters in a word").selectOption("5");
  await button(page, "Create and add words").click();
  // One answer, so that every date's word is known.
  const file =
    "第3課\n読み;意味;例文\nなまビール;draft beer;One, please.\n～かい;meeting;\nねこ;cat;\n";
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "3.csv", mimeType: "text/csv", buffer: Buffer.from(file) });
  await page.getByRole("radio", { name: "Refused 3" }).check();
  await expect(page.getByRole("region", { name: "A prefix or suffix" })).toContainText("4～かい");
  await expectAccessible(page);
  await button(page, "Import 1 word").click();
  await page.getByRole("link", { name: "Review and publish" }).click();
  await publish(page, 1);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("第3課 <b>");
  const list = page.url().split("/").at(-2);

  const [first, second] = [await browser.newPage(), await browser.newPage()];
  for (const guest of [first, second]) {
    await openGame(guest, `/play/${list}`);
    await guess(guest, "ありがとう");
  }

  await tab(page, "Words");
  await page.getByLabel("Select なまびーる").check();
  await page.route("**/admin.draft.bulk*", (route) => route.abort(), { times: 1 });
  await button(page, "Remove").click();
  await expect(page.getByText("The server can’t be reached")).toBeVisible();
  await expect(page.getByLabel("Select なまびーる")).toBeChecked();
  await button(page, "Remove").click();
  await page.getByLabel("Add a word").fill("shukudai");
  await button(page, "Add").click();
  await expect(page.getByRole("row", { name: /しゅくだい/ })).toContainText("宿題");
  await publish(page, 2, "No beer in class");

  await guess(first, "namabi-ru");
  await expect(first.getByText("draft beer").first()).toBeVisible();
  await first.getByRole("button", { name: "Report this answer" }).click();
  await expect(button(first, "Reported")).toBeVisible();

  await button(page, "Roll back").click();
  await expect(page.getByRole("dialog")).toContainText("なまびーる");
  await button(page.getByRole("dialog"), "Roll back").click();
  await expect(page.getByRole("listitem").filter({ hasText: "Current" })).toContainText(
    "Version 3",
  );
  await expect(page.getByRole("region", { name: "The solver’s game" })).toContainText("なまびーる");
  await expectAccessible(page);

  await tab(page, "Requests");
  await button(page, "Reveal the answer").click();
  await button(page, "Block").click();
  await button(page.getByRole("dialog"), "Block").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await tab(page, "Schedule");
  await expect(page.locator('[aria-current="date"]')).toContainText("Void");
  await expectAccessible(page);

  await openGame(second, `/play/${list}`);
  await expect(scoredTiles(second).first()).toBeVisible();
  await expect(second.locator('[data-key="enter"]')).toBeHidden();
});

test("a list that two curators retire stays retired", async ({ page }) => {
  await signUpAdmin(page.request);
  const about = { name: "Old", language: "en", length: 5, visibility: "link" };
  const { id: list } = await mutate(page.request, "admin.lists.create", about);
  await page.goto(`/admin/lists/${list}/settings`);
  await button(page, "Retire this list").click();
  await mutate(page.request, "admin.lists.retire", { list, retired: true });
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  const retired = page.getByText(/· Retired/);
  await expect(retired).toBeAttached();
  await button(page, "Retire").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(retired).toBeVisible();
});

test.describe("on a desktop", () => {
  test.use(DESKTOP);

  test("a curator corrects columns, edits in place, undoes, and allows a suggested word", async ({
    page,
    browser,
  }) => {
    await signUpAdmin(page.request);
    const about = { name: "Birds", language: "en", length: 5, maxGuesses: 6, visibility: "link" };
    const { id: list } = await mutate(page.request, "admin.lists.create", about);
    await page.goto(`/admin/lists/${list}/import`);
    await page.getByLabel("Or paste words").fill("word\tid\ncrane\ta tall bird\nheron\ta wader");
    await button(page, "Preview").click();
    await page.getByRole("combobox", { name: /^id/ }).selectOption("meaning");
    await expect(page.getByRole("region", { name: "Added" })).toContainText("a wader");
    await button(page, "Import 2 words").click();
    await page.getByRole("link", { name: "See the words" }).click();

    await button(page, "a wader").click();
    await page.getByLabel("Edit meaning of heron").fill("a grey fisher");
    await page.keyboard.press("Enter");
    await expect(button(page, "a grey fisher")).toBeFocused();
    await expectAccessible(page);
    await button(page, "Undo").click();
    await expect(button(page, "a wader")).toBeVisible();
    await publish(page, 1);

    const guest = await browser.newPage();
    await openGame(guest, `/play/${list}`);
    await submit(guest, "zzxqy");
    await button(guest, "Suggest it").click();
    await expect(guest.getByText("Sent. Thank you!")).toBeVisible();

    await tab(page, "Requests");
    await button(page, "Allow").first().click();
    await expect(button(page, "Allow")).toHaveCount(0);
    await tab(page, "Words");
    await expect(page.getByLabel("Role of zzxqy")).toHaveValue("guess");
  });

  test("a curator corrects a definition and a lesson, and loses nothing to another curator", async ({
    page,
    request: other,
  }) => {
    test.slow();
    await signUpAdmin(page.request);
    await signUpAdmin(other);
    await page.goto("/admin");
    await expect(page.getByText(/automatic backup/)).toBeVisible();
    const about = { name: "School", language: "ja", length: "any", visibility: "link" };
    const { id: list } = await mutate(other, "admin.lists.create", about);
    await mutate(other, "admin.draft.add", { list, text: "shukudai" });
    await page.goto(`/admin/lists/${list}`);
    await page.getByLabel("Search").fill("homework");
    await expect(page.locator("tbody tr")).toHaveCount(1);

    // The row leaves the search's results while it is being typed in.
    await page.getByTitle("Edit Japanese definition of しゅくだい").click();
    await page.locator("tbody textarea").fill("家でする課題");
    const [{ entry }] = (await query(other, "admin.draft.words", { list })).rows;
    const after = { ...entry, meanings: ["prep"], corrections: { en: "prep" } };
    await mutate(other, "admin.draft.edit", { list, before: entry, after });
    await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
    await expect(page.getByText("0 words")).toBeVisible();
    await page.keyboard.press("Enter");
    await page.getByLabel("Search").fill("家でする課題");
    await button(page, "Edit level, topic and example of しゅくだい").click();
    await page.getByRole("combobox", { name: "Level" }).selectOption("5");
    await page.getByRole("textbox", { name: "Example" }).fill("{宿題[しゅくだい]}はまだです。");
    await page.getByLabel("Translation").fill("My homework is not done.");
    await button(page, "Save").click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await publish(page, 1);
    await openGame(page, `/play/${list}`);
    await guess(page, "shukudai");
    await expect(page.getByText("My homework is not done.").first()).toBeVisible();

    await page.goto(`/admin/lists/${list}/settings`);
    await page.getByLabel("Guesses").selectOption("4");
    await mutate(other, "admin.lists.update", { list, maxGuesses: 9 });
    await button(page, "Save").click();
    await expect(page.getByText("Theirs: 9 guesses.")).toBeVisible();
    await publish(page, 2);
    await button(page, "Roll back").click();
    await expect(page.getByRole("dialog")).toContainText(
      "The guess limit goes from 9 to the usual",
    );

    await page.goto(`/admin/lists/${list}/schedule`);
    await page
      .getByRole("button", { name: /Hidden$/ })
      .first()
      .click();
    const { puzzles } = await query(other, "admin.schedule.calendar", { list, from: today() });
    await mutate(other, "admin.schedule.pin", {
      list,
      day: puzzles.find((it) => !it.frozen).day,
      word: "shukudai",
    });
    await button(page, "Draw another word").click();
    await expect(page.getByRole("dialog")).toContainText("Curator pinned a word to");

    await mutate(other, "admin.lists.retire", { list, retired: true });
    await page.goto(`/play/${list}/practice`);
    await expect(page.getByText("This word list has ended")).toBeVisible();
    await page.getByRole("link", { name: "Your record" }).click();
    await expect(page.locator("main select")).toHaveValue(list);
  });
});
