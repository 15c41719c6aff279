import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { query, signIn as signInQuietly, signUp } from "./support/api";
import { expectAccessible } from "./support/axe";
import { gameReady, guess, openGame, openLive, scoredTiles, todaysPuzzle } from "./support/game";
import { mailsTo } from "./support/mail";
import { pressTwice } from "./support/press";
import { test } from "./support/two-devices";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const field = (within, name) => within.getByLabel(name, { exact: true });
const dialog = (page) => page.getByRole("dialog");
const alert = (page) => page.locator("main [role=alert]");
const storage = (page) =>
  page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

async function signIn(page, { email, password }) {
  await field(page, "Email address").fill(email);
  await field(page, "Password").fill(password);
  await button(page, "Sign in").click();
}

async function linkIn(email, subject) {
  const find = () => mailsTo(email).find((mail) => subject.test(mail.subject));
  await expect.poll(find).toBeTruthy();
  return /http\S+/.exec(find().text)[0];
}

test("a guest signs up mid-game, and a laptop takes over the board and the settings", async ({
  page,
  laptop,
}) => {
  const { answer, wrong } = await todaysPuzzle("en");
  const account = { email: `${randomUUID()}@example.com`, password: randomUUID() };
  await openGame(page, "/play/en");
  await guess(page, wrong[0]);

  await page.goto("/account");
  await field(page, "Sign up").check();
  await field(page, "Display name").fill("Aki");
  await field(page, "Email address").fill(account.email);
  await field(page, "Password").fill(account.password);
  await expectAccessible(page);
  await button(page, "Create account").click();
  await expect(page.getByText("Not confirmed yet")).toBeVisible();
  await page.goto(await linkIn(account.email, /Confirm/));
  await expect(page.getByText(`${account.email} is confirmed.`)).toBeVisible();
  await expect(page.getByText("Confirmed", { exact: true })).toBeVisible();
  await expectAccessible(page);
  await openGame(page, "/play/en");

  await laptop.goto("/account?next=/play/en");
  await signIn(laptop, account);
  await gameReady(laptop);
  await expect(scoredTiles(laptop)).toHaveCount(5);

  await guess(laptop, wrong[1]);
  await expect(scoredTiles(page)).toHaveCount(10);
  await button(laptop, "Settings").click();
  await field(laptop, "Dark").check();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await laptop.keyboard.press("Escape");

  await guess(page, answer);
  await expect(laptop.locator("[data-result]")).toContainText("Solved in 3 guesses!");
  expect(await query(laptop.request, "stats.get", { list: "en" })).toMatchObject({
    played: 1,
    currentStreak: 1,
  });
});

test("a reset by mail signs the other device out", async ({ page, laptop }) => {
  const account = await signUp(page.request);
  await openLive(page, "/account");

  await laptop.goto("/account");
  await signIn(laptop, { ...account, password: "forgotten" });
  await expect(alert(laptop)).toContainText("don’t match");
  await button(laptop, "Forgot password?").click();
  await button(laptop, "Send the link").click();
  const link = await linkIn(account.email, /Reset/);
  await laptop.goto(link);
  await field(laptop, "New password").fill("a new password");
  await button(laptop, "Save password").click();
  await signIn(laptop, { ...account, password: "a new password" });
  await expect(laptop.getByText("This device")).toBeVisible();
  await expect(button(page, "Sign in")).toBeVisible();

  await page.goto(link);
  await expect(alert(page)).toContainText("expired or has been used");
  await button(page, "Get a new link").click();
  await field(dialog(page), "Email address").fill(account.email);
  await button(page, "Send the link").click();
  await expect
    .poll(() => mailsTo(account.email).filter(({ subject }) => /Reset/.test(subject)))
    .toHaveLength(2);
});

test("a pending change of address outlasts a reload, and can be cancelled", async ({ page }) => {
  const account = await signUp(page.request);
  const next = `${randomUUID()}@example.com`;
  await page.goto(await linkIn(account.email, /Confirm/));
  await button(page, "Change email address").click();
  await field(page, "New email address").fill(next);
  await button(page, "Save").click();
  const link = await linkIn(next, /Confirm/);
  await page.reload();
  await expect(page.getByText(`A link was sent to ${next}`)).toBeVisible();
  await button(page, "Cancel the change").click();
  await expect(page.getByText(next)).toHaveCount(0);
  await page.goto(link);
  await expect(alert(page)).toContainText("cancelled");
});

test("a passkey signs in for as long as was chosen, with the guest's game; a reset says that it removes it", async ({
  page,
}) => {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("WebAuthn.enable");
  await cdp.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  const { email } = await signUp(page.request);
  await page.goto("/account");
  await button(page, "Add a passkey").click();
  await expect(button(page, "Remove Passkey")).toBeVisible();
  await button(page, "Sign out").click();
  await expect(page.getByText("You’re signed out")).toBeVisible();

  await openGame(page, "/play/en");
  await guess(page, (await todaysPuzzle("en")).answer);
  await page.goto("/account");
  await field(page, "Stay signed in").uncheck();
  await button(page, "Use a passkey").click();
  await expect(page.getByText(email, { exact: true })).toBeVisible();
  expect(await query(page.request, "stats.get", { list: "en" })).toMatchObject({ won: 1 });
  const cookies = await page.context().cookies();
  expect(cookies.find(({ name }) => name.endsWith("session_token")).expires).toBe(-1);

  await page.request.post("/api/auth/request-password-reset", { data: { email } });
  await page.goto(await linkIn(email, /Reset/));
  await expect(page.getByText(/also removes .* 1 passkey\./)).toBeVisible();
});

test("a computer that is signed out from elsewhere keeps nothing of the account", async ({
  page,
  laptop,
}) => {
  const { wrong } = await todaysPuzzle("en");
  const account = await signUp(page.request);
  const { playerId } = await query(page.request, "account.me");
  await signInQuietly(laptop.request, account);
  await openLive(laptop, "/play/en/practice");
  await gameReady(laptop);
  await guess(laptop, wrong[0]);
  await button(laptop, "Settings").click();
  await field(laptop, "Dark").check();
  await laptop.evaluate(() => caches.open("itsumoji-private").then(() => {}));
  const traces = new RegExp(`${playerId}|"guesses\\\\":\\[\\\\"${wrong[0]}|dark`, "g");
  expect(new Set((await storage(laptop)).match(traces)).size).toBe(3);

  await page.goto("/account");
  await Promise.all([
    laptop.waitForEvent("load"),
    page.getByRole("button", { name: /^Sign out ./ }).click(),
  ]);
  await gameReady(laptop);
  await expect(scoredTiles(laptop)).toHaveCount(0);
  expect(await storage(laptop)).not.toMatch(traces);
  expect(await laptop.evaluate(() => caches.keys())).toEqual([]);
  expect(JSON.stringify(await laptop.context().cookies())).not.toMatch(/dark|session/);
});

test("a practice game is uploaded once, though the first answer is lost", async ({ page }) => {
  await signUp(page.request);
  await openLive(page, "/play/en/practice");
  await gameReady(page);
  const { answers } = await page.evaluate(() =>
    JSON.parse(localStorage["itsumoji.v1.practice.en"]),
  );
  await page.route("**/game.uploadPractice", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  const acknowledged = page.waitForResponse("**/game.uploadPractice");
  await guess(page, answers[0].word);
  await acknowledged;
  await expect.poll(() => storage(page)).not.toContain("practice-queue");
  const { games } = await (await page.request.get("/api/account/export.json")).json();
  expect(games).toMatchObject([{ kind: "practice", status: "won" }]);
});

test("an account is exported, then deleted on every device", async ({ page, laptop }) => {
  const account = await signUp(page.request);
  await signInQuietly(laptop.request, account);
  await openLive(laptop, "/play/en");
  await gameReady(laptop);
  await guess(laptop, (await todaysPuzzle("en")).answer);

  await page.goto("/account");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Games (CSV)" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain(",won,1,");

  await button(page, "Delete account").click();
  await field(dialog(page), "Password").fill(account.password);
  await expectAccessible(page);
  await button(page, "Delete for good").click();
  await expect(page.getByText("Everything has been deleted.")).toBeVisible();
  await expect(scoredTiles(laptop)).toHaveCount(0);
  await signIn(page, account);
  await expect(alert(page)).toContainText("don’t match");
});

test("a quick second press makes no second account, and sends no second mail", async ({ page }) => {
  const sent = [];
  page.on("request", (it) => it.method() === "POST" && sent.push(new URL(it.url()).pathname));
  const email = `${randomUUID()}@example.com`;
  await page.goto("/account");
  await field(page, "Sign up").check();
  await field(page, "Display name").fill("Aki");
  await field(page, "Email address").fill(email);
  await field(page, "Password").fill(randomUUID());
  await pressTwice(button(page, "Create account"));
  await pressTwice(page.getByRole("button", { name: /^Send/ }));
  await expect.poll(() => mailsTo(email).length).toBe(2);
  expect(sent.filter((path) => path.startsWith("/api/auth/"))).toEqual([
    "/api/auth/sign-up/email",
    "/api/auth/send-verification-email",
  ]);
});
