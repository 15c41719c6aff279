import { request } from "node:http";
import { afterAll, expect, test, vi } from "vitest";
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

const describeLink = (token) => site.visitor().api.account.resetLink.query({ token });
const changeEmail = (browser, newEmail) => browser.post("/api/auth/change-email", { newEmail });
const confirmationOf = async (browser) => (await browser.api.account.security.query()).confirmation;
const expectConfirmation = (browser, expected) =>
  vi.waitFor(async () => expect(await confirmationOf(browser)).toEqual(expected), 20_000);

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
  const { text, link } = await smtp.take(aki.email, /Confirm/);
  expect(text).toContain(`Confirm that ${aki.email} is your address`);
  expect((await reader.fetch(link)).headers.get("location")).toBe(
    `/account?done=verified&address=${encodeURIComponent(aki.email)}`,
  );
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

  expect((await describeLink(first)).removes.passkeys).toBe(0);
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
  const token = await resetToken(squatter.email);
  expect(await describeLink(token)).toEqual({
    email: squatter.email,
    removes: { passkeys: 1, providers: [] },
  });
  await reset(token);
  expect(await describeLink(token)).toBeNull();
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
  expect(opened.headers.get("location")).toBe("/account?done=moved&error=INVALID_TOKEN");
  expect(await site.db.user.count({ where: { email: aki.email } })).toBe(1);
});

test("only the newest change of address can be completed, and it can be cancelled", async () => {
  const aki = await confirmedAccount();
  expect(await confirmationOf(aki)).toBeNull();
  const ask = async (address) => {
    await changeEmail(aki, address);
    await expectConfirmation(aki, { to: address, state: "sent" });
    return (await smtp.take(address)).link;
  };
  const [first, second] = [await ask("typo@example.org"), await ask("meant@example.org")];
  await aki.fetch(first);
  expect((await whoIs(aki)).email).toBe(aki.email);

  await aki.api.account.cancelEmailChange.mutate();
  await aki.fetch(second);
  expect([(await whoIs(aki)).email, await confirmationOf(aki)]).toEqual([aki.email, null]);

  await aki.fetch(await ask("third@example.org"));
  expect([(await whoIs(aki)).email, await confirmationOf(aki)]).toEqual([
    "third@example.org",
    null,
  ]);
});

test("a change to another account's address is refused, since no link would be sent", async () => {
  const [aki, ren] = [await confirmedAccount(), await site.account()];
  const reply = await changeEmail(aki, ren.email.toUpperCase());
  expect([reply.status, (await reply.json()).code]).toEqual([422, "EMAIL_TAKEN"]);
  expect(await confirmationOf(aki)).toBeNull();
});

test("a confirmation is not called sent if it waits, is refused, is over the limit or has expired", async () => {
  smtp.become("silent");
  const aki = await site.account();
  expect(await confirmationOf(aki)).toEqual({ to: aki.email, state: "waiting" });
  smtp.become("up");
  await expectConfirmation(aki, { to: aki.email, state: "sent" });

  const resend = () => aki.post("/api/auth/send-verification-email", { email: aki.email });
  for (let mail = 2; mail <= 5; mail++) expect((await resend()).status).toBe(200);
  for (let mail = 1; mail <= 5; mail++) await smtp.take(aki.email);
  const sixth = await resend();
  expect([sixth.status, sixth.headers.get("retry-after")]).toEqual([429, "3600"]);

  await changeEmail(aki, "no-such-mailbox@example.org");
  await expectConfirmation(aki, { to: "no-such-mailbox@example.org", state: "refused" });
  await changeEmail(aki, aki.email);
  await expectConfirmation(aki, { to: aki.email, state: "limited" });
  await site.db.user.update({ where: { id: aki.userId }, data: { confirmationUntil: new Date() } });
  await expectConfirmation(aki, { to: aki.email, state: "expired" });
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

test("the sixth reset in an hour is refused, whether or not the address has an account", async () => {
  const { email } = await confirmedAccount();
  for (const address of [email, "nobody@example.org"]) {
    const replies = await Promise.all(Array.from({ length: 6 }, () => askForReset(address)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 200, 429]);
  }
  for (let mail = 0; mail < 5; mail++) await smtp.take(email, /Reset/);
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
