import { expect, test } from "@playwright/test";
import { mutate, signUpAdmin } from "./support/api";
import { expectAccessible } from "./support/axe";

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
