import { afterAll, expect, test, vi } from "vitest";
import { testSite } from "../../testing";
import { startMailServer } from "../../testing/mail-server";
import { sendMail } from ".";

const server = await startMailServer();
afterAll(() => server.close());
const site = await testSite({
  env: { SMTP_URL: server.url, MAIL_FROM: "words@example.org", PUBLIC_URL: "http://localhost:1" },
});
const { id: userId } = await site.db.user.create({
  data: { id: "aki", name: "Aki", email: "aki@example.org" },
});

const mail = {
  userId,
  kind: "reset",
  to: "aki@example.org",
  name: "Aki",
  locale: "en",
  link: "http://localhost/secret",
};

test("mail that the server puts off is sent again, and at last given up with its cause", async () => {
  server.become("busy");
  await sendMail(site.platform, mail);
  await site.runJobs();
  server.become("up");
  site.clock.advance({ seconds: 5 });
  await site.runJobs();
  expect((await server.take(mail.to)).link).toBe(mail.link);

  server.become("busy");
  await sendMail(site.platform, mail);
  for (let tries = 0; tries < 4; tries++) {
    expect(site.logs.join()).not.toContain("mail could not be sent");
    await site.runJobs();
    site.clock.advance({ minutes: 5 });
  }
  expect(site.logs.at(-1)).toMatch(/"cause":".*4\d\d.*mail could not be sent/);
  expect(await site.db.job.count()).toBe(0);
});

test("mail that is on its way at a stop, with its link sealed, is sent after the next start", async () => {
  const before = server.attempts();
  server.become("silent");
  await sendMail(site.platform, mail);
  await vi.waitUntil(() => server.attempts() > before, 20_000);
  expect(JSON.stringify(await site.db.job.findFirstOrThrow())).not.toContain("secret");

  await site.restart();
  await vi.waitUntil(() => server.attempts() > before + 1, 20_000);
  server.become("up");
  expect((await server.take(mail.to)).link).toBe(mail.link);
});
