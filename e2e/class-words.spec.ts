import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { mutate, query } from "./support/api";
import { expectAccessible } from "./support/axe";
import { TIME_ZONE } from "./support/devices";
import { guess, openGame } from "./support/game";

const button = (within, name) => within.getByRole("button", { name, exact: true });

async function retype(page, shown, typed) {
  await button(page, shown).click();
  await page.locator("tbody textarea").fill(typed);
  await page.keyboard.press("Enter");
  await expect(button(page, typed)).toBeVisible();
}

test("a teacher corrects a phrase and a reported meaning, and adds the next week's unit", async ({
  page: teacher,
  browser,
}) => {
  test.slow();
  const about = { name: "2A", list: "en", timeZone: TIME_ZONE, nickname: "Sato" };
  const { groupId } = await mutate(teacher.request, "groups.create", about);
  const shape = { groupId, name: "Year 2", language: "en", length: "any" };
  const file = btoa("word,meaning\nice crean,a hot drink");
  const { list } = await mutate(teacher.request, "groups.importList", { ...shape, file });
  const { inviteCode: code } = await query(teacher.request, "groups.get", { groupId });
  const pupil = await browser.newPage();
  await mutate(pupil.request, "groups.join", { code, nickname: "Aki" });
  await openGame(pupil, `/play/${list}`);

  await teacher.goto(`/groups/${groupId}/words`);
  await retype(teacher, "ice crean", "ice cream");
  await guess(pupil, "icecream");
  await expect(pupil.getByText("a hot drink").first()).toBeVisible();
  await pupil.getByRole("button", { name: "Report this answer" }).click();
  await expect(button(pupil, "Your teacher will check it")).toBeVisible();

  await teacher.goto(`/groups/${groupId}?tab=words`);
  await teacher.getByRole("link", { name: "1 word reported" }).click();
  await expect(teacher.getByRole("listitem").filter({ hasText: "1 pupil" })).toContainText(
    "ice cream",
  );
  await retype(teacher, "a hot drink", "a cold sweet");
  await button(teacher, "Checked").click();
  await openGame(pupil, `/play/${list}`);
  await expect(pupil.getByText("a cold sweet").first()).toBeVisible();

  await button(teacher, "Add a unit").click();
  await teacher.getByLabel("Unit’s name").fill("Week 2");
  await teacher.getByLabel("Or paste words").fill("Monday,月曜日");
  await button(teacher, "Preview").click();
  await expect(button(teacher, "Import 1 word")).toBeVisible();
  await button(teacher, "Import 1 word").click();
  await expect(teacher.getByRole("checkbox", { name: "Week 2" })).toBeChecked();
  await expect(teacher.getByText(/keeps “ice cream”, because someone has already/)).toBeVisible();
  await expectAccessible(teacher);

  const [download] = await Promise.all([
    teacher.waitForEvent("download"),
    teacher.getByRole("link", { name: "Export CSV" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("Year 2.csv");
  expect(readFileSync(await download.path(), "utf8")).toContain("Monday,月曜日,answer,Week 2");
  await pupil.context().close();
});
