import { expect, onTestFinished, test, vi } from "vitest";
import { startMailServer } from "../../testing/mail-server";
import { smtpOutbox } from "./outbox";

const mail = {
  kind: "reset",
  to: "aki@example.org",
  name: "Aki",
  locale: "en",
  link: "http://localhost/secret",
};

async function open(retryAfterMs) {
  const server = await startMailServer();
  const onSettled = vi.fn(async () => {});
  const outbox = smtpOutbox({
    url: server.url,
    from: "words@example.org",
    onSettled,
    retryAfterMs,
  });
  onTestFinished(async () => {
    await outbox.close();
    await server.close();
  });
  return { server, outbox, onSettled };
}

test("mail that the server puts off is sent again", async () => {
  const { server, outbox } = await open(Array(1000).fill(10));
  server.become("busy");
  outbox.send(mail);
  await vi.waitUntil(() => server.attempts() > 0, 20_000);
  server.become("up");
  expect((await server.take(mail.to)).link).toBe(mail.link);
});

test("with the server gone, the failure is reported with its cause", async () => {
  const { server, outbox, onSettled } = await open([1]);
  await server.close();
  outbox.send(mail);
  await vi.waitUntil(() => onSettled.mock.calls.length > 0, 20_000);
  expect(onSettled.mock.calls).toEqual([
    [mail, expect.stringMatching(/^connect ECONNREFUSED \S+$/)],
  ]);
});
