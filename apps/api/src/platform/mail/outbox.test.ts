import { expect, onTestFinished, test, vi } from "vitest";
import { testSite } from "../../testing";
import { startMailServer } from "../../testing/mail-server";
import { sendMail } from ".";
import { smtpOutbox } from "./outbox";

const site = await testSite();
const { userId } = await site.account();

const mail = {
  userId,
  kind: "reset",
  to: "aki@example.org",
  name: "Aki",
  locale: "en",
  link: "http://localhost/secret",
};

async function open(retryAfterMs, shared?) {
  const server = shared ?? (await startMailServer());
  const onSettled = vi.fn(async () => {});
  const outbox = smtpOutbox(site.platform, {
    url: server.url,
    from: "words@example.org",
    onSettled,
    retryAfterMs,
  });
  onTestFinished(async () => {
    await outbox.close();
    if (!shared) await server.close();
  });
  return { server, outbox, onSettled };
}

test("mail that the server puts off is sent again", async () => {
  const { server, outbox } = await open(Array(1000).fill(10));
  server.become("busy");
  await outbox.send(mail);
  await vi.waitUntil(() => server.attempts() > 0, 20_000);
  server.become("up");
  expect((await server.take(mail.to)).link).toBe(mail.link);
});

test("with the server gone, the failure is reported with its cause", async () => {
  const { server, outbox, onSettled } = await open([1]);
  await server.close();
  await outbox.send(mail);
  await vi.waitUntil(() => onSettled.mock.calls.length > 0, 20_000);
  expect(onSettled.mock.calls).toEqual([
    [mail, expect.stringMatching(/^connect ECONNREFUSED \S+$/)],
  ]);
});

test("processes that share the queue send each mail once", async () => {
  const first = await open([1]);
  const second = await open([1], first.server);
  const addresses = Array.from({ length: 8 }, (_, i) => `pupil${i}@example.org`);
  await Promise.all(
    addresses.map((to, i) => (i % 2 ? first : second).outbox.send({ ...mail, to })),
  );
  for (const to of addresses) await first.server.take(to);
  await vi.waitUntil(async () => (await site.db.queuedMail.count()) === 0, 20_000);
  expect(first.server.attempts()).toBe(addresses.length);
});

test("mail that is waiting at a stop, with its link sealed, is sent after the next start", async () => {
  const server = await startMailServer();
  onTestFinished(() => server.close());
  Object.assign(site.settings, {
    SMTP_URL: server.url,
    MAIL_FROM: "words@example.org",
    PUBLIC_URL: "http://localhost:1",
  });
  await site.restart();
  server.become("silent");
  await sendMail(site.platform, mail);
  await vi.waitUntil(() => server.attempts() > 0, 20_000);
  expect(JSON.stringify(await site.db.queuedMail.findFirstOrThrow())).not.toContain("secret");

  await site.restart();
  await vi.waitUntil(() => server.attempts() > 1, 20_000);
  server.become("up");
  expect((await server.take(mail.to)).link).toBe(mail.link);
});
