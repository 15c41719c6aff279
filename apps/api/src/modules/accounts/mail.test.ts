import { request } from "node:http";
import { afterAll, expect, test } from "vitest";
import { testSite } from "../../testing";
import { startMailServer } from "../../testing/mail-server";
import { grantAdmin } from "../studio";

const smtp = await startMailServer();
afterAll(() => smtp.close());
const site = await testSite({
  env: { SMTP_URL: smtp.url, MAIL_FROM: "Itsumoji <words@example.org>" },
});

const whoIs = async (browser) => (await browser.api.account.me.query()).user;
const askForReset = (email) => site.visitor().post("/api/auth/request-password-reset", { email });
const signIn = (email, password) =>
  site.visitor().post("/api/auth/sign-in/email", { email, password });
const reset = (token) =>
  site.visitor().post("/api/auth/reset-password", { token, newPassword: "a new password" });

async function resetToken(email) {
  await askForReset(email);
  const opened = await site.visitor().fetch((await smtp.take(email, /Reset/)).link);
  const page = new URL(opened.headers.get("location"));
  expect(page.pathname).toBe("/account");
  return page.searchParams.get("token");
}

async function confirmedAccount() {
  const account = await site.account();
  await site.visitor().fetch((await smtp.take(account.email, /Confirm/)).link);
  return account;
}

const addPasskey = ({ userId }) =>
  site.db.passkey.create({
    data: {
      id: userId,
      userId,
      credentialID: userId,
      publicKey: "",
      counter: 0,
      deviceType: "",
      backedUp: false,
    },
  });

test("an address is confirmed by its link, and only then can it be made an admin", async () => {
  const aki = await site.account();
  expect(await grantAdmin(site.platform, aki.email)).toMatchObject({ status: "unverified" });
  const reader = site.visitor();
  const opened = await reader.fetch((await smtp.take(aki.email, /Confirm/)).link);
  expect(opened.headers.get("location")).toBe("/account?done=verified");
  expect(await whoIs(reader)).toBeNull();
  expect(await grantAdmin(site.platform, aki.email)).toMatchObject({ status: "granted" });
});

test("mail is in the player's language, and markup in a name stays text", async () => {
  const aki = site.visitor();
  const [name, email] = ['<a href="x">あき</a>&', "aki@example.jp"];
  await aki.fetch("/api/auth/sign-up/email", {
    method: "POST",
    headers: { "content-type": "application/json", "accept-language": "ja-JP,en;q=0.5" },
    body: JSON.stringify({ name, email, password: "a good password" }),
  });
  const { subject, text, html } = await smtp.take(email);
  expect(subject).toBe("【いつもじ】メールアドレスの確認");
  expect(text).toContain(`${name} さん`);
  expect(html).toContain("&#60;a href=&#34;x&#34;&#62;あき&#60;/a&#62;&#38; さん");

  await aki.api.player.saveSettings.mutate({ locale: "en" });
  await askForReset(email);
  expect((await smtp.take(email)).subject).toBe("Reset your Itsumoji password");
});

test("a reset works once, signs out every device and spends the other links", async () => {
  const aki = await confirmedAccount();
  await addPasskey(aki);
  const [first, second] = await Promise.all([resetToken(aki.email), resetToken(aki.email)]);
  for (let guess = 0; guess < 10; guess++) await signIn(aki.email, "x".repeat(200));
  expect((await signIn(aki.email, aki.password)).status).toBe(429);

  expect((await reset(first)).status).toBe(200);
  expect(await whoIs(aki)).toBeNull();
  expect([(await reset(first)).status, (await reset(second)).status]).toEqual([400, 400]);
  expect((await signIn(aki.email, aki.password)).status).toBe(401);
  expect((await signIn(aki.email, "a new password")).status).toBe(200);
  expect(await site.db.passkey.count({ where: { userId: aki.userId } })).toBe(1);
});

test("the owner of an address takes it back from someone who signed up with it", async () => {
  const squatter = await site.account();
  await addPasskey(squatter);
  await reset(await resetToken(squatter.email));
  const user = await site.db.user.findUnique({
    where: { id: squatter.userId },
    include: { passkeys: true, sessions: true },
  });
  expect(user).toMatchObject({ emailVerified: true, passkeys: [], sessions: [] });
});

test("links sent to one address do not confirm the next", async () => {
  const eve = await site.account();
  const { link } = await smtp.take(eve.email, /Confirm/);
  const token = await resetToken(eve.email);
  await eve.post("/api/auth/change-email", { newEmail: "head-teacher@example.org" });
  await eve.fetch(link);
  expect((await reset(token)).status).toBe(400);
  expect(await whoIs(eve)).toMatchObject({
    email: "head-teacher@example.org",
    emailVerified: false,
  });
});

test("a confirmed address changes when the new one is confirmed, and the old one is told", async () => {
  const aki = await confirmedAccount();
  await aki.post("/api/auth/change-email", { newEmail: "moved@example.org" });
  await smtp.take(aki.email, /address is being changed/);
  expect((await whoIs(aki)).email).toBe(aki.email);
  await aki.fetch((await smtp.take("moved@example.org", /Confirm/)).link);
  expect(await whoIs(aki)).toMatchObject({ email: "moved@example.org", emailVerified: true });

  await aki.post("/api/auth/change-password", {
    currentPassword: aki.password,
    newPassword: "a new password",
  });
  await smtp.take("moved@example.org", /password was changed/);
});

test("a reset calls off a change of address that an intruder began", async () => {
  const aki = await confirmedAccount();
  await aki.post("/api/auth/change-email", { newEmail: "intruder@example.org" });
  const { link } = await smtp.take("intruder@example.org");
  await reset(await resetToken(aki.email));
  const opened = await site.visitor().fetch(link);
  expect(opened.headers.get("location")).toBe("/account?error=INVALID_TOKEN");
  expect(await site.db.user.count({ where: { email: aki.email } })).toBe(1);
});

test("a link leads to this site whatever host the request names", async () => {
  const { email } = await site.account();
  const headers = {
    host: "other.example",
    origin: "http://other.example",
    "content-type": "application/json",
  };
  request(`${site.url}/api/auth/request-password-reset`, { method: "POST", headers }, (reply) =>
    reply.resume(),
  ).end(JSON.stringify({ email, redirectTo: "http://other.example/" }));
  const { link } = await smtp.take(email, /Reset/);
  expect(link).toMatch(
    new RegExp(`^${site.url}/api/auth/reset-password/\\w+\\?callbackURL=%2Faccount$`),
  );
});

test("one address gets five reset mails an hour, and the sixth request looks the same", async () => {
  const { email } = await confirmedAccount();
  const before = smtp.attempts();
  const replies = await Promise.all(Array.from({ length: 7 }, () => askForReset(email)));
  expect(replies.map(({ status }) => status)).toEqual(Array(7).fill(200));
  for (let mail = 0; mail < 5; mail++) await smtp.take(email, /Reset/);
  await confirmedAccount();
  expect(smtp.attempts() - before).toBe(6);
});

test("a mail server that stops answering holds up no request", async () => {
  smtp.become("silent");
  const aki = await site.account();
  expect((await askForReset(aki.email)).status).toBe(200);
  expect((await aki.post("/api/auth/send-verification-email", { email: aki.email })).status).toBe(
    200,
  );
  smtp.become("up");
  await smtp.take(aki.email, /Reset/);
});
