import { expect, test } from "@playwright/test";
import { mutate, query, signUpAdmin } from "./support/api";
import { expectAccessible } from "./support/axe";
import { DESKTOP, TIME_ZONE } from "./support/devices";
import { gameReady, openGame, scoredTiles, submit } from "./support/game";

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("a file in the other language goes to a new list, and its preview hides nothing", async ({
  page,
}) => {
  await signUpAdmin(page.request);
  const about = { name: "Birds", language: "en", length: "any", visibility: "link" };
  const { id: list } = await mutate(page.request, "admin.lists.create", about);
  await page.goto(`/admin/lists/${list}/import`);
  await page.getByLabel("Choose a file").setInputFiles({
    name: "lesson.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(
      "reading,meaning,lesson,note\nねこ,cat,Pets,easy\nとしょかん,library,Town,",
    ),
  });
  await button(page, "Import into a Japanese list").click();
  await page.getByRole("dialog").getByLabel("Name").fill("Lesson");
  await page.getByRole("dialog").locator("[type=submit]").click();

  const added = page.getByRole("region", { name: "Added" });
  await expect(added).toContainText(/cat\s*Pets/);
  await expect(page.getByText("1 cell, such as “easy”")).toBeVisible();
  await page.getByLabel("Encoding").selectOption("EUC-JP");
  await expect(page.getByText("Line 2 has characters that can’t be read")).toBeVisible();
  await expect(page.getByRole("button", { name: /^Import 2/ })).toBeDisabled();
  await page.getByLabel("Encoding").selectOption("UTF-8");

  const apply = button(page, "Import 2 words");
  await expect(apply).toBeEnabled();
  await page.evaluate(() => scrollTo(0, 0));
  const [table, bar] = [await added.boundingBox(), await apply.boundingBox()];
  expect(bar.y).toBeGreaterThan(table.y + table.height);
  await expectAccessible(page);
  await apply.click();
  await expect(page.getByRole("link", { name: "See the words" })).toBeVisible();
});

const csv = (text) => ({ name: "words.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
const separators = (page) => page.locator("main .separator");

test("a class plays a phrase by its letters, in the day's game, practice and a round", async ({
  page,
  browser,
}) => {
  const teacher = await (await browser.newContext(DESKTOP)).newPage();
  const { groupId } = await mutate(teacher.request, "groups.create", {
    name: "2-A",
    nickname: "Sensei",
    list: "en",
    timeZone: TIME_ZONE,
  });
  await teacher.goto(`/groups/${groupId}/import`);
  await teacher
    .getByLabel("Choose a file")
    .setInputFiles(csv("英語,品詞,意味\npart-time,形,非常勤の\nlet (A) do,熟,Aに～させる"));
  await teacher.getByRole("radio", { name: "Refused 1" }).check();
  await expect(teacher.getByText("Write the phrase out").first()).toBeVisible();
  await button(teacher, "Import 1 word").click();
  await expect(teacher).toHaveURL(/tab=members/);
  const { inviteCode: code, list } = await query(teacher.request, "groups.get", { groupId });
  await mutate(page.request, "groups.join", { code, nickname: "Aki" });

  async function playPhrase() {
    await expect(separators(page).first()).toHaveText("-");
    await page.keyboard.type("full-time\n");
    await expect(scoredTiles(page)).toHaveCount(8);
    await submit(page, "PARTTIME");
    await expect(page.getByText("part-time", { exact: true }).first()).toBeVisible();
  }
  for (const path of [`/groups/${groupId}/play/${list.id}`, `/play/${list.id}/practice`]) {
    await openGame(page, path);
    await playPhrase();
  }

  const round = { groupId, mode: "live", prompt: "meaning", words: ["parttime"] };
  const { roundId } = await mutate(teacher.request, "rounds.create", round);
  await page.goto(`/rounds/${roundId}`);
  await teacher.goto(`/rounds/${roundId}/screen`);
  await expect(teacher.getByRole("listitem").filter({ hasText: "Aki" })).toBeVisible();
  await button(teacher, "Start").click();
  await expect(separators(teacher).first()).toHaveText("-");
  await gameReady(page);
  await playPhrase();
  await teacher.close();
});

test("a learner corrects a file's direction and columns, and chooses a reading", async ({
  page,
}) => {
  await page.goto("/words/import");
  await page
    .getByLabel("Choose a file")
    .setInputFiles(csv("市場,宿題\nshop,school\nmarket,homework"));
  const choose = (name, option) => page.getByRole("combobox", { name }).selectOption(option);
  await choose("Direction", "A word in each column");
  await choose("Row 3", "Meaning");
  await choose("Row 2", "Tag, lesson");
  await choose("市場", "いちば");
  await expect(page.getByRole("region", { name: "Added" }).getByRole("row")).toHaveText([
    /Meaning/,
    /いちば\s*市場\s*market\s*Reading looked up\s*shop/,
    /しゅくだい\s*宿題\s*homework/,
  ]);
  await expectAccessible(page);
  await button(page, "Import 2 words").click();
  await expect(page).toHaveURL(/\/words$/);
  await expect(page.getByText("market")).toBeVisible();
  await page.goto("/words/practice");
  await expect(page.locator("[data-clue]")).toHaveText("market");
});
