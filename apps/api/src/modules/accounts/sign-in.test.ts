import { describe, expect, onTestFinished, test } from "vitest";
import { onPostgres, refusalOf, startSite, testSite } from "../../testing";
import { signInWithGitHub } from "../../testing/github";
import { grantAdmin } from "../studio";

const site = await testSite({
  env: {
    TRUSTED_PROXIES: "loopback",
    GITHUB_CLIENT_ID: "our-id",
    GITHUB_CLIENT_SECRET: "our-secret",
  },
});

const JSON_TYPE = { "content-type": "application/json" };
const send = (browser, path, body, headers = {}) =>
  browser.fetch(`/api/auth${path}`, {
    method: "POST",
    headers: { ...JSON_TYPE, ...headers },
    body: JSON.stringify(body),
  });
const signIn = (browser, { email, password }, address = "203.0.113.1") =>
  send(browser, "/sign-in/email", { email, password }, { "x-forwarded-for": address });
const whoIs = async (browser) => (await browser.api.account.me.query()).user;
const codeOf = async (response) => [response.status, (await response.json()).code];

async function secondDevice(account) {
  const browser = site.visitor();
  expect((await signIn(browser, account)).status).toBe(200);
  return browser;
}

describe("sessions", () => {
  test("a sign-up signs in at once, and sign-out ends the session on the server", async () => {
    const aki = await site.account({ name: "  あき " });
    expect(await whoIs(aki)).toEqual({
      name: "あき",
      email: aki.email,
      emailVerified: false,
      role: "player",
    });
    const copy = site.visitor(new Map(aki.cookies));
    await aki.fetch("/api/auth/sign-out", { method: "POST", headers: JSON_TYPE });
    expect([...aki.cookies.keys()]).toEqual(["itsumoji.known"]);
    expect(await whoIs(copy)).toBeNull();
  });

  test("a provider's sign-in lasts as long as the player chose", async () => {
    const browser = site.visitor();
    for (const [rememberMe, days] of [
      [false, 1],
      [true, 180],
    ]) {
      const { headers } = await signInWithGitHub(site, browser, { additionalData: { rememberMe } });
      const cookie = headers.getSetCookie().findLast((header) => header.includes("session_token"));
      expect(/Max-Age/.test(cookie)).toBe(rememberMe);
      expect((await browser.api.account.security.query()).staysSignedIn).toBe(rememberMe);
      const session = await site.db.session.findFirst({
        where: { user: { email: "octo@example.org" } },
      });
      expect((session.expiresAt - Date.now()) / 86_400_000).toBeCloseTo(days);
    }
  });

  test("a session's token is worth nothing unsigned or expired", async () => {
    const aki = await site.account();
    const [[name, value]] = aki.cookies;
    const [token] = value.split(".");
    for (const forged of [token, `${token}.`, `${token}.${"A".repeat(43)}%3D`]) {
      expect(await whoIs(site.visitor(new Map([[name, forged]])))).toBeNull();
    }
    await site.db.session.update({
      where: { token },
      data: { expiresAt: new Date(Date.now() - 1000) },
    });
    expect(await whoIs(aki)).toBeNull();
    await site.runJobs();
    expect(await site.db.session.count({ where: { token } })).toBe(0);
  });

  test("each device is listed and can be signed out, by its owner only", async () => {
    const [aki, ben] = [await site.account(), await site.account()];
    const phone = site.visitor();
    const agent = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) CriOS/126.0 Safari/604.1";
    await send(
      phone,
      "/sign-in/email",
      { email: aki.email, password: aki.password },
      { "user-agent": agent },
    );
    const { devices } = await aki.api.account.security.query();
    expect(devices).toMatchObject([{ current: true }, { browser: "Chrome", system: "iPhone" }]);

    await ben.api.account.signOutDevice.mutate({ id: devices[1].id });
    expect(await whoIs(phone)).not.toBeNull();
    await aki.api.account.signOutDevice.mutate({ id: devices[1].id });
    expect(await whoIs(phone)).toBeNull();
  });

  test("a new password signs out every other device, even if the client does not ask", async () => {
    const aki = await site.account();
    const laptop = await secondDevice(aki);
    await send(aki, "/change-password", {
      currentPassword: aki.password,
      newPassword: "a new password",
    });
    expect(await whoIs(laptop)).toBeNull();
    expect(await whoIs(aki)).not.toBeNull();
    await secondDevice({ ...aki, password: "a new password" });
  });

  test("a session left open cannot take over or delete the account", async () => {
    const aki = await site.account();
    const anHourAgo = new Date(Date.now() - 3_600_000);
    await site.db.session.updateMany({
      where: { userId: aki.userId },
      data: { createdAt: anHourAgo },
    });
    const change = () => send(aki, "/change-email", { newEmail: `new-${aki.email}` });
    const stale = [403, "SESSION_NOT_FRESH"];
    expect(await codeOf(await change())).toEqual(stale);
    expect(await codeOf(await send(aki, "/link-social", { provider: "github" }))).toEqual(stale);
    expect(await codeOf(await aki.fetch("/api/auth/passkey/generate-register-options"))).toEqual(
      stale,
    );
    expect(await codeOf(await send(aki, "/delete-user", {}))).toEqual([400, "SESSION_EXPIRED"]);

    await signIn(aki, aki);
    expect((await change()).status).toBe(200);
    expect((await aki.api.account.security.query()).devices).toHaveLength(1);
  });

  test.runIf(onPostgres)("sessions and limits hold across processes", async () => {
    const other = await site.another();
    const aki = await site.account();
    const there = other.visitor(new Map(aki.cookies));
    expect(await whoIs(there)).not.toBeNull();
    await send(aki, "/sign-out", {});
    expect(await whoIs(there)).toBeNull();

    const wrong = { ...aki, password: "not the password" };
    await Promise.all(Array.from({ length: 10 }, () => signIn(site.visitor(), wrong)));
    expect((await signIn(other.visitor(), wrong)).status).toBe(429);
  });
});

describe("guards", () => {
  test("nobody gives themselves a role or a confirmed address", async () => {
    const eve = site.visitor();
    const claims = { role: "admin", emailVerified: true };
    const account = { name: "Eve", email: "eve@example.org", password: "eve's password" };
    expect((await send(eve, "/sign-up/email", { ...account, ...claims })).status).toBe(200);
    await send(eve, "/update-user", { name: "Eve", ...claims });
    await send(eve, "/update-user", { emailVerified: true, name: "Eve" });
    expect(await whoIs(eve)).toMatchObject({ role: "player", emailVerified: false });
  });

  test("with no SMTP the operator may make an unconfirmed account an admin", async () => {
    const aki = await site.account();
    expect(await grantAdmin(site.platform, "nobody@example.org")).toEqual({ status: "no-account" });
    expect(await grantAdmin(site.platform, aki.email.toUpperCase())).toMatchObject({
      status: "granted",
    });
    expect(await whoIs(aki)).toMatchObject({ role: "admin" });
  });

  test("sign-in and reset answer alike with and without an account", async () => {
    const aki = await site.account();
    for (const path of ["/sign-in/email", "/request-password-reset"]) {
      const [known, unknown] = await Promise.all(
        [aki.email, "nobody@example.org"].map(async (email) => {
          const response = await send(site.visitor(), path, { email, password: "a wrong guess" });
          return [response.status, [...response.headers.keys()], await response.text()];
        }),
      );
      expect(known).toEqual(unknown);
    }
  });

  test("with no SMTP a reset link goes to the console and not to the log", async () => {
    const aki = await site.account();
    await send(site.visitor(), "/request-password-reset", { email: aki.email });
    const [, token] = /reset-password\/(\w+)/.exec(site.printed.at(-1));
    expect(JSON.stringify([site.logs, await site.db.verification.findMany()])).not.toContain(token);
    await send(site.visitor(), "/reset-password", { token, newPassword: "a new password" });
    await secondDevice({ ...aki, password: "a new password" });
  });

  test("ten wrong passwords stop a guesser, but not the owner elsewhere nor a classmate", async () => {
    const [aki, ben] = [await site.account(), await site.account()];
    const guesses = Array.from({ length: 14 }, (_, i) => {
      const email = i % 2 ? aki.email : ` ${aki.email.toUpperCase()}`;
      return signIn(site.visitor(), { email, password: `guess number ${i}` }, "203.0.113.2");
    });
    const statuses = (await Promise.all(guesses)).map(({ status }) => status).sort();
    expect(statuses).toEqual([...Array(10).fill(401), ...Array(4).fill(429)]);
    const refused = await signIn(site.visitor(), aki, "203.0.113.2");
    expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "900"]);
    for (const spelling of ["/sign-in/email/", "/sign-in//email", "/sign-in/%65mail"]) {
      expect(
        (await send(site.visitor(), spelling, { email: aki.email, password: aki.password })).status,
      ).toBe(404);
    }

    expect((await signIn(site.visitor(), ben, "203.0.113.2")).status).toBe(200);
    expect((await signIn(site.visitor(), aki, "203.0.113.3")).status).toBe(200);
    site.clock.advance({ minutes: 15 });
    expect((await signIn(site.visitor(), aki, "203.0.113.2")).status).toBe(200);
  });

  test("forty pupils behind one address sign up at once", async () => {
    const pupils = Array.from({ length: 40 }, async (_, i) => {
      const pupil = site.visitor();
      const body = {
        name: `Pupil ${i}`,
        email: `pupil${i}@example.org`,
        password: "our class password",
      };
      await send(pupil, "/sign-up/email", body, { "x-forwarded-for": "203.0.113.4" });
      return (await pupil.api.account.me.query()).playerId;
    });
    expect(new Set((await Promise.all(pupils)).filter(Boolean)).size).toBe(40);
  });

  test("both of this machine's names work, and no other site, form or callback", async () => {
    const { email, password } = await site.account();
    const body = JSON.stringify({ email, password });
    const post = (base, headers) =>
      fetch(`${base}/api/auth/sign-in/email`, {
        method: "POST",
        body,
        headers: { ...JSON_TYPE, ...headers },
      });
    const numeric = site.url.replace("localhost", "127.0.0.1");
    expect((await post(numeric, { origin: numeric })).status).toBe(200);
    expect((await post(site.url, { origin: "https://other.example" })).status).toBe(403);
    expect(
      (await post(site.url, { "content-type": "application/x-www-form-urlencoded" })).status,
    ).toBe(415);
    const away = { email, password, callbackURL: "https://other.example/" };
    expect(await codeOf(await send(site.visitor(), "/sign-in/email", away))).toEqual([
      403,
      "INVALID_CALLBACK_URL",
    ]);
  });

  test.each([
    [{ name: " " }, "INVALID_NAME"],
    [{ name: "\u200b" }, "INVALID_NAME"],
    [{ name: "あ".repeat(41) }, "INVALID_NAME"],
    [{ name: "two\nlines" }, "INVALID_NAME"],
    [{ name: { set: "x" } }, "INVALID_NAME"],
    [{ name: "nul\0" }, "VALIDATION_ERROR"],
    [{ email: `${"a".repeat(250)}@example.org` }, "INVALID_EMAIL"],
    [{ password: "short" }, "PASSWORD_TOO_SHORT"],
    [{ password: "x".repeat(129) }, "PASSWORD_TOO_LONG"],
    [{ image: "https://other.example/me.png" }, "FIELD_NOT_ALLOWED"],
    [{ locale: "fr" }, "INVALID_LOCALE"],
  ])("a sign-up with %j is refused as %s", async (wrong, code) => {
    const body = { name: "Aki", email: "bad@example.org", password: "a good password", ...wrong };
    expect(await codeOf(await send(site.visitor(), "/sign-up/email", body))).toEqual([400, code]);
  });

  test("no malformed request is a server error", async () => {
    const aki = await site.account();
    const paths =
      `sign-in/email sign-in/social sign-up/email update-user change-email change-password
      request-password-reset reset-password send-verification-email verify-email revoke-session
      link-social unlink-account callback/github passkey/verify-registration passkey/delete-passkey
      passkey/verify-authentication passkey/update-passkey`.split(/\s+/);
    const names = `name email newEmail password newPassword token id accountId response provider
      callbackURL redirectTo rememberMe locale state code`.split(/\s+/);
    const bodies = [
      [],
      "text",
      ...[null, 7, "x", ["x"], { id: "x" }].map((value) =>
        Object.fromEntries(names.map((name) => [name, value])),
      ),
    ];
    const failed = await Promise.all(
      paths.map(async (path) => {
        const replies = [await aki.fetch(`/api/auth/${path}?token=a.b&token=%FF&state=x`)];
        replies.push(...(await Promise.all(bodies.map((body) => send(aki, `/${path}`, body)))));
        return replies.some(({ status }) => status >= 500) ? [path] : [];
      }),
    );
    expect(failed.flat()).toEqual([]);
  });

  test.runIf(onPostgres)("behind HTTPS the session cookie is secure", async () => {
    const origin = "https://words.example.org";
    const secure = await startSite({ env: { PUBLIC_URL: origin } });
    onTestFinished(() => secure.close());
    const browser = secure.visitor();
    const account = { name: "Aki", email: "aki@example.org", password: "a good password" };
    const { headers } = await send(browser, "/sign-up/email", account, { origin });
    expect(headers.get("set-cookie")).toMatch(
      /^__Secure-itsumoji\.session_token=.*HttpOnly; Secure; SameSite=Lax/,
    );
    expect(await whoIs(browser)).toMatchObject({ name: "Aki" });
  });

  test("only configured providers are offered", async () => {
    const browser = site.visitor();
    expect(await browser.api.account.me.query()).toEqual({
      playerId: null,
      user: null,
      providers: ["github"],
      mail: false,
    });
    expect((await send(browser, "/sign-in/social", { provider: "google" })).status).toBe(404);
    expect(await refusalOf(browser.api.account.security.query())).toMatchObject({
      code: "UNAUTHORIZED",
    });
  });
});
