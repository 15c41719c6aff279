import { expect, test } from "@playwright/test";
import { mutate, query, signUp, signUpAdmin } from "./support/api";
import { expectAccessible } from "./support/axe";
import { gameReady } from "./support/game";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const dialog = (page, name) => page.getByRole("dialog", { name });
const another = async (browser) => (await browser.newContext()).newPage();

async function report(page, text) {
  await button(page, "Report").click();
  await page.getByRole("radio", { name: text }).check();
  await page.getByLabel("Anything to add").fill("This is about my friend");
  await expectAccessible(page);
  await button(page, "Send the report").click();
  await expect(page.getByText("Your report is in the admins’ queue")).toBeVisible();
  await button(page, "Done").click();
}

test("a clue is reported and taken down, and its maker is suspended and restored", async ({
  page: maker,
  browser,
}) => {
  test.slow();
  const [friend, admin] = [await another(browser), await another(browser)];
  const { email } = await signUp(maker.request, "Bully");
  async function make(clue) {
    await maker.goto("/challenges");
    await maker.getByLabel("Word list").selectOption("en");
    await maker.getByLabel("Your word").fill("crane");
    await maker.getByLabel("Clue").fill(clue);
    await button(maker, "Make the link").click();
  }
  await make("Ken is a sh1t");
  await expect(maker.getByRole("main").getByRole("alert")).toContainText("“shit” may offend");
  await make("Nobody likes Ken");
  await friend.goto(await maker.getByLabel("Link", { exact: true }).inputValue());
  await button(friend, "Play").click();
  await gameReady(friend);
  await report(friend, "Nobody likes Ken");

  await signUpAdmin(admin.request);
  await admin.goto("/admin");
  await admin.getByRole("link", { name: /Reports \d/ }).click();
  const card = admin.getByRole("listitem").filter({ hasText: "Nobody likes Ken" });
  await expect(card).toContainText("This is about my friend");
  await expectAccessible(admin);
  await button(card, "Take down").click();
  await button(dialog(admin, "Take this down?"), "Take down").click();
  await expect(card).toHaveCount(0);
  await friend.reload();
  await gameReady(friend);
  await expect(friend.getByText("Nobody likes Ken")).toHaveCount(0);

  await expect(
    maker.getByText(/An admin took down what you wrote.*Nobody likes Ken/),
  ).toBeVisible();
  await make("nobody likes KEN!");
  await expect(maker.getByRole("main").getByRole("alert")).toContainText("can’t be used again");
  await button(maker, "Dismiss").click();

  await admin.getByRole("link", { name: "Players" }).click();
  await admin.getByLabel("Find a player").fill(email);
  await button(admin, "Find").click();
  await admin.getByRole("button", { name: email }).click();
  await button(admin, "Suspend").click();
  await button(dialog(admin, "Suspend Bully?"), "Suspend").click();
  await expect(button(admin, "Restore")).toBeVisible();
  await expectAccessible(admin);
  await expect(maker.getByText("An admin has suspended you")).toBeVisible();
  await make("A bird");
  await expect(maker.getByRole("main").getByRole("alert")).toContainText("has suspended you");
  await button(admin, "Restore").click();
  await expect(button(admin, "Suspend")).toBeVisible();
  await button(maker, "Make the link").click();
  await expect(maker.getByLabel("Link", { exact: true })).toBeVisible();

  await admin.goto("/admin/log");
  for (const done of ["Took down a text of", "Suspended", "Restored"]) {
    await expect(admin.getByText(`${done} ${email}`)).toBeVisible();
  }
  for (const page of [friend, admin]) await page.context().close();
});

test("a double click on Keep decides one report", async ({ page, request }) => {
  await signUpAdmin(page.request);
  const clues = ["First of a pair", "Second of a pair"];
  for (const clue of clues) {
    const made = await mutate(request, "challenges.create", { list: "en", word: "crane", clue });
    const place = { challengeId: made.challengeId };
    const [{ key }] = await query(page.request, "reports.reportable", { place });
    await mutate(page.request, "reports.send", { place, key, reason: "abuse" });
  }
  await page.goto("/admin/reports");
  const [first, second] = clues.map((hasText) => page.getByRole("listitem").filter({ hasText }));
  await button(first, "Keep").click();
  await expect(first).toHaveCount(0);
  await button(second, "Keep").hover();
  await expect(button(second, "Keep")).toBeEnabled();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  // A new click counts, and finds the report still waiting.
  await button(second, "Take down").click();
  await button(dialog(page, "Take this down?"), "Take down").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(second).toHaveCount(0);

  await page.getByRole("radio", { name: "Decided" }).check();
  await expect(second).toContainText("Taken down");
  await button(first, "Reopen").click();
  await expect(first).toHaveCount(0);
});

test("a nickname is reported from a round", async ({ page, request }) => {
  const group = { name: "Club", list: "en", timeZone: "UTC", nickname: "Not a nice name" };
  const { groupId } = await mutate(request, "groups.create", group);
  const { inviteCode: code } = await query(request, "groups.get", { groupId });
  const round = { groupId, mode: "live", prompt: "none" };
  const { roundId } = await mutate(request, "rounds.create", round);
  await mutate(page.request, "groups.join", { code, nickname: "Dick" });
  await page.goto(`/rounds/${roundId}`);
  await report(page, "Not a nice name");
});

test("the menu and the sign-up lead to who runs the site", async ({ page }) => {
  await page.goto("/account");
  await expect(page.getByRole("link", { name: "Terms" })).toHaveAttribute("href", "/terms");
  await button(page, "Menu").click();
  await dialog(page, "Menu").getByRole("link", { name: "Privacy" }).click();
  await expect(page.getByRole("heading", { name: "What is stored" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "About" }).click();
  await expect(page.getByRole("link", { name: "Electronic Dictionary" })).toBeVisible();
  await expect(page.getByText("The operator has not given a name.")).toBeVisible();
});

test("a table in an operator's own page is a table, and fits a phone", async ({ page }) => {
  const markdown = `| ${"What is kept | ".repeat(6)}\n|${"---|".repeat(6)}\n| 9時~17時、月~金 | <b>30 days |`;
  await page.route("**/site.page*", async (route) => {
    const body = JSON.stringify(await (await route.fetch()).json(), (key, value) =>
      key === "markdown" ? markdown : value,
    );
    await route.fulfill({ contentType: "application/json", body });
  });
  await page.goto("/privacy");
  await expect(page.getByRole("columnheader")).toHaveCount(6);
  for (const name of ["9時~17時、月~金", "<b>30 days"]) {
    await expect(page.getByRole("cell", { name })).toBeVisible();
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);
});
