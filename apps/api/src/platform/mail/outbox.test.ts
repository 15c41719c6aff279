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
  const onFailure = vi.fn();
  const outbox = smtpOutbox({
    url: server.url,
    from: "words@example.org",
    onFailure,
    retryAfterMs,
  });
  onTestFinished(async () => {
    await outbox.close();
    await server.close();
  });
  return { server, outbox, onFailure };
}

test("mail that the server puts off is sent again", async () => {
  const { server, outbox } = await open(Array(1000).fill(10));
  server.become("busy");
  outbox.send(mail);
  await vi.waitUntil(() => server.attempts() > 0, 20_000);
  server.become("up");
  expect((await server.take(mail.to)).link).toBe(mail.link);
});

test("with the server gone, the failure is reported without the link", async () => {
  const { server, outbox, onFailure } = await open([1]);
  await server.close();
  outbox.send(mail);
  await vi.waitUntil(() => onFailure.mock.calls.length > 0, 20_000);
  expect(onFailure.mock.calls).toEqual([
    [{ kind: "reset", cause: expect.stringMatching(/^connect ECONNREFUSED \S+$/) }],
  ]);
});
