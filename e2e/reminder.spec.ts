import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { startPushService } from "../apps/api/src/testing/push-service";
import { query } from "./support/api";
import { expectAccessible } from "./support/axe";
import { guess, openGame, todaysPuzzle } from "./support/game";
import { startServer } from "./support/server";

const reminder = (page) => page.getByRole("region", { name: "Daily reminder" });

/** A test browser has no push service, so its subscription is one at the mock. All else is real. */
function subscribeAt(subscription) {
  const made = {
    ...subscription,
    toJSON: () => subscription,
    unsubscribe: async () => delete localStorage.subscribed,
  };
  PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? made : null);
  PushManager.prototype.subscribe = async () => {
    localStorage.subscribed = true;
    return made;
  };
  // Headless Chromium says "denied" here, whatever it has granted.
  Object.defineProperty(Notification, "permission", { value: "default" });
}

test("a reminder is asked for after a win, moved in the settings, and ended with one tap", async ({
  browser,
}) => {
  const service = await startPushService();
  const server = await startServer(service.env);
  try {
    const context = await browser.newContext({
      baseURL: server.url,
      serviceWorkers: "allow",
      permissions: ["notifications"],
    });
    const page = await context.newPage();
    const stored = () => query(page.request, "reminders.get");
    const { subscription } = service.subscribe((await stored()).publicKey);
    await page.addInitScript(subscribeAt, subscription);
    await openGame(page, "/play/en");
    await guess(page, (await todaysPuzzle("en", server.url)).answer);
    await reminder(page).getByRole("combobox").selectOption("8 pm");
    expect((await stored()).reminders).toEqual([]);
    await reminder(page).getByRole("button", { name: "Turn on" }).click();
    await expect(reminder(page)).toContainText("On for English", { timeout: 30_000 });
    const { endpoint } = subscription;
    expect((await stored()).reminders).toEqual([{ endpoint, hour: 20, listId: "en" }]);
    await expectAccessible(page);

    await openGame(page, "/play/ja");
    await page.getByRole("button", { name: "Settings" }).click();
    await expect(reminder(page).getByRole("combobox")).toHaveValue("20");
    await reminder(page).getByRole("combobox").selectOption("7 am");
    await expect.poll(stored).toMatchObject({ reminders: [{ hour: 7, listId: "en" }] });

    const [worker] = context.serviceWorkers();
    const shown = await worker.evaluate(async () => {
      const calls = [];
      registration.showNotification = async (...args) => calls.push(args);
      ExtendableEvent.prototype.waitUntil = () => {};
      const message = { title: "Today", body: "Play", stop: "Stop", path: "/play/en" };
      dispatchEvent(new PushEvent("push", { data: JSON.stringify(message) }));
      return calls;
    });
    expect(shown).toMatchObject([
      ["Today", { body: "Play", data: "/play/en", actions: [{ action: "stop", title: "Stop" }] }],
    ]);
    await worker.evaluate((endpoint) => {
      registration.pushManager.getSubscription = async () => ({ endpoint, unsubscribe() {} });
      const tap = { action: "stop", notification: { close() {} }, waitUntil() {} };
      dispatchEvent(Object.assign(new Event("notificationclick"), tap));
    }, endpoint);
    await expect.poll(stored).toMatchObject({ reminders: [] });

    await page.reload();
    await page.getByRole("button", { name: "Settings" }).click();
    await reminder(page).getByRole("button", { name: "Turn on" }).click();
    await reminder(page).getByRole("button", { name: "Turn off" }).click();
    await expect(reminder(page).getByRole("button", { name: "Turn on" })).toBeVisible();
    expect((await stored()).reminders).toEqual([]);
    await context.close();
  } finally {
    await server.stop();
    service.close();
  }
});

test("where push cannot work, the reminder is a calendar file", async ({ page }) => {
  await page.addInitScript(() => delete window.PushManager);
  await openGame(page, "/play/ja");
  await page.getByRole("button", { name: "Settings" }).click();
  await reminder(page).getByRole("combobox").selectOption("7 am");
  const download = page.waitForEvent("download");
  await reminder(page).getByRole("button", { name: "Add to calendar" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(
    /DTSTART:\d{8}T070000\r\n.*RRULE:FREQ=DAILY\r\n.*URL:http\S+\/play\/ja\b/s,
  );
});
