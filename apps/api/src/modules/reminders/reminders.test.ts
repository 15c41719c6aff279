import { afterAll, beforeEach, expect, test } from "vitest";
import { readConfig } from "../../platform/config";
import { refusalOf, testSite } from "../../testing";
import { startPushService } from "../../testing/push-service";
import { findDueReminders } from "./jobs";
import { isPushService } from "./push";

const service = await startPushService();
afterAll(service.close);
const site = await testSite({ env: service.env });
beforeEach(async () => void (await site.db.reminder.deleteMany()));

async function remind(player, { hour = 20, timeZone = "Asia/Tokyo", device = undefined } = {}) {
  device ??= service.subscribe((await player.api.reminders.get.query()).publicKey);
  const { subscription } = device;
  await player.api.reminders.set.mutate({ subscription, list: "en", hour, timeZone, locale: "en" });
  return device;
}

async function at(time, servers = [site]) {
  site.clock.set(time);
  await Promise.all(
    servers.map(async (server) => {
      await findDueReminders.run(server.platform);
      await server.drainJobs();
    }),
  );
}

async function win(player) {
  const { id } = await player.api.game.start.mutate({ list: "en", timeZone: "Asia/Tokyo" });
  const { answer } = await site.db.game.findUniqueOrThrow({ where: { id } });
  await player.api.game.guess.mutate({ gameId: id, turn: 1, word: answer });
}

// These addresses are only judged. Nothing here is sent anywhere.
test("only the browsers' own push services are known", () => {
  const isKnown = (endpoint) => isPushService(readConfig({}), endpoint);
  const known = [
    "https://fcm.googleapis.com/fcm/send/a",
    "https://updates.push.services.mozilla.com/wpush/v2/a",
    "https://web.push.apple.com/a",
    "https://wns2-par02p.notify.windows.com/w/?token=a",
  ];
  const unknown = [
    "",
    "http://fcm.googleapis.com/a",
    "https://fcm.googleapis.com:8443/a",
    "https://fcm.googleapis.com.example.org/a",
    "https://fcm.googleapis.com@example.org/a",
    "https://name@fcm.googleapis.com/a",
    "https://example.org/fcm.googleapis.com",
    "https://storage.googleapis.com/a",
    "https://notpush.apple.com/a",
    "https://127.0.0.1/a",
    service.env.TEST_PUSH_SERVICE,
  ];
  expect(known.filter((it) => !isKnown(it))).toEqual([]);
  expect(unknown.filter(isKnown)).toEqual([]);
  expect(() => readConfig({ TEST_PUSH_SERVICE: "https://example.org" })).toThrow("TEST_PUSH");
});

test("an unknown service, a bad key and an eleventh device are refused, and nothing is kept", async () => {
  const player = await site.guest();
  const { subscription } = service.subscribe("");
  const reasonFor = async (change) =>
    (await refusalOf(remind(player, { device: { subscription: { ...subscription, ...change } } })))
      .reason;
  expect(await reasonFor({ endpoint: "https://push.invalid/a" })).toBe("unknown-push-service");
  const offCurve = { ...subscription.keys, p256dh: `B${"A".repeat(86)}` };
  expect(await reasonFor({ keys: offCurve })).toBe("invalid-input");
  expect(await site.db.reminder.count()).toBe(0);
  for (let i = 0; i < 10; i++) await remind(player);
  expect(await reasonFor({})).toBe("too-many-reminders");
});

test("it comes at the hour, only while the puzzle is unfinished, and once across restarts", async () => {
  site.clock.set("2030-01-16T20:30+09:00");
  const player = await site.guest();
  await win(player);
  const { received } = await remind(player);
  await at("2030-01-17T19:59+09:00");
  await win(player);
  await at("2030-01-17T20:00+09:00");
  await at("2030-01-18T19:59+09:00");
  expect(received).toEqual([]);

  // The server is down as the hour begins. Its keys must outlast that too.
  await site.restart();
  await at("2030-01-18T21:30+09:00");
  expect(received).toMatchObject([
    { body: "Solve it to keep your 2-day streak.", path: "/play/en", ttl: 9000 },
  ]);
  // As after a crash between the sending and the end of the job.
  const { id: key } = await site.db.reminder.findFirstOrThrow();
  const now = site.clock.now();
  await site.db.job.create({
    data: { name: "send-reminder", key, data: "2030-01-18", dueAt: now, createdAt: now },
  });
  await site.restart();
  await at("2030-01-18T21:31+09:00");
  expect(received).toHaveLength(1);
});

test.runIf(site.settings.DATABASE_URL)("two processes send it once between them", async () => {
  site.clock.set("2030-01-20T12:00+09:00");
  const other = await site.another();
  const devices = [];
  for (let i = 0; i < 8; i++) devices.push(await remind(await site.guest()));
  for (const time of ["20:00", "20:01"]) await at(`2030-01-20T${time}+09:00`, [site, other]);
  expect(devices.map(({ received }) => received.length)).toEqual(Array(8).fill(1));
  await other.stop();
});

test.each([
  ["is skipped", 2, "2030-03-09", ["03-09T07:00", "03-10T07:00", "03-11T06:00"]],
  ["comes twice", 1, "2030-11-02", ["11-02T05:00", "11-03T05:00", "11-04T06:00"]],
])("an hour that %s for summer time brings one message", async (_, hour, first, expected) => {
  site.clock.set(`${first}T00:30Z`);
  const { received } = await remind(await site.guest(), { hour, timeZone: "America/New_York" });
  const sentAt = [];
  for (const day of [0, 1, 2]) {
    for (let utcHour = 4; utcHour <= 9; utcHour++) {
      const time = new Date(Date.parse(first) + (day * 24 + utcHour) * 3_600_000);
      await at(time);
      sentAt.push(...received.splice(0).map(() => time.toISOString().slice(5, 16)));
    }
  }
  expect(sentAt).toEqual(expected);
});

test("it ends after seven that are ignored, and a game begins the count again", async () => {
  site.clock.set("2030-02-01T12:00+09:00");
  const [away, back] = [await site.guest(), await site.guest()];
  const [lapsed, kept] = [await remind(away), await remind(back)];
  for (let day = 1; day <= 9; day++) {
    await at(`2030-02-0${day}T20:00+09:00`);
    if (day === 7) await win(back);
  }
  const lastOnes = ({ received }) => received.map(({ body }) => Number(/last/.test(body))).join("");
  expect([lastOnes(lapsed), lastOnes(kept)]).toEqual(["0000001", "000000100"]);
  expect((await away.api.reminders.get.query()).reminders).toEqual([]);
});

test("a busy service is tried again, no redirect is followed, and a dead address is forgotten", async () => {
  site.clock.set("2030-02-10T12:00+09:00");
  const player = await site.guest();
  const [busy, moved, dead] = [await remind(player), await remind(player), await remind(player)];
  busy.answers.push(503);
  moved.answers.push(307);
  dead.answers.push(410);
  const counts = () => [busy, moved, dead].map(({ received }) => received.length);
  await at("2030-02-10T20:00+09:00");
  expect(counts()).toEqual([0, 0, 0]);
  for (const time of ["20:01", "20:10"]) await at(`2030-02-10T${time}+09:00`);
  expect(counts()).toEqual([1, 1, 0]);
  expect(await site.db.reminder.count()).toBe(2);
  expect(site.logs.join()).not.toContain(busy.subscription.endpoint);
});

test("it follows a guest into an account, is exported, and ends with a sign-out, a tap or a deletion", async () => {
  site.clock.set("2030-02-12T12:00+09:00");
  const browser = await site.guest();
  const device = await remind(browser);
  const { email, password, playerId } = await site.account({ browser });
  await browser.post("/api/auth/sign-in/email", { email, password });
  const phone = site.visitor();
  await phone.post("/api/auth/sign-in/email", { email, password });
  const onPhone = await remind(phone, { hour: 8 });
  expect(await site.db.reminder.count({ where: { playerId } })).toBe(2);
  const exported = await (await phone.fetch("/api/account/export.json")).text();
  expect(JSON.parse(exported).reminders).toMatchObject([{ hour: 8 }, { hour: 20 }]);
  expect(exported).not.toContain(device.subscription.keys.auth);

  await browser.post("/api/auth/sign-out", {});
  expect((await phone.api.reminders.get.query()).reminders).toMatchObject([{ hour: 8 }]);
  await site.visitor().api.reminders.end.mutate({ endpoint: onPhone.subscription.endpoint });
  expect(await site.db.reminder.count()).toBe(0);

  // The next person at a shared device takes its reminder over.
  const [first, second] = [await site.guest(), await site.guest()];
  for (const player of [first, second]) await remind(player, { device });
  expect((await first.api.reminders.get.query()).reminders).toEqual([]);
  await second.api.account.eraseGuest.mutate();
  await at("2030-02-12T20:00+09:00");
  expect([device.received, await site.db.reminder.count()]).toEqual([[], 0]);
});
