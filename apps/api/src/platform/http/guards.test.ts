import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { afterAll, describe, expect, test } from "vitest";
import { z } from "zod";
import { contextOf } from "../../modules/players";
import { refusalOf, testSite } from "../../testing";
import { openBrowser } from "../../testing/browser";
import { listenLive } from "../../testing/live";
import { perMinute } from "../limits";
import { WorkPool } from "../pool";
import { adminProcedure, playerProcedure, publicProcedure, router } from "../trpc";
import { createApp, drain } from "./app";
import { streamsOf } from "./streams";
import { networkOf } from "./visit";

const TOKEN = "a-token-for-the-metrics";
const site = await testSite({
  env: { METRICS_TOKEN: TOKEN, PLAYERS_PER_ADDRESS: "2", MAX_STREAMS: "14", LOG_LEVEL: "debug" },
});

// A second front door on the same platform, with procedures that are made to be misused.
const slowCall = { started: () => {}, finish: (_value) => {} };
const fixtures = router({
  echo: publicProcedure(perMinute(100))
    .input(z.object({ text: z.string().max(10) }))
    .mutation(({ input }) => input.text),
  address: publicProcedure(perMinute(100)).query(({ ctx }) => ctx.visit.address),
  scarce: publicProcedure(perMinute(2)).query(() => "ok"),
  join: playerProcedure(perMinute(1000)).mutation(({ ctx }) => ctx.player.id),
  upload: adminProcedure(perMinute(100), { bodyBytes: 1_000_000 })
    .input(z.string())
    .mutation(({ input }) => input.length),
  badQuery: publicProcedure(perMinute(100)).query(
    ({ ctx }) => ctx.platform.db.$queryRaw`SELECT ${"ひみつ"}::text::int`,
  ),
  badArguments: publicProcedure(perMinute(100)).query(({ ctx }) =>
    ctx.platform.db.game.create({ data: { answer: "ひみつ" } }),
  ),
  slow: publicProcedure(perMinute(100)).query(
    () =>
      new Promise((resolve) => {
        slowCall.finish = resolve;
        slowCall.started();
      }),
  ),
});
const staticFolder = mkdtempSync(join(tmpdir(), "itsumoji-static-"));
const script = "console.log(1);".repeat(100);
writeFileSync(join(staticFolder, "a1.js"), script);
writeFileSync(join(staticFolder, "a1.js.br"), brotliCompressSync(script));
writeFileSync(join(staticFolder, "a1.js.gz"), gzipSync(script));
afterAll(() => rmSync(staticFolder, { recursive: true }));

async function frontDoor(settings = {}) {
  const platform = { ...site.platform, config: { ...site.platform.config, ...settings } };
  const handle = async (request, response) =>
    void response.end(request.headers["content-security-policy"]);
  const app = await createApp(
    platform,
    { router: fixtures, modules: [], contextOf },
    { dev: false, staticFolder, handle },
  );
  const url = await app.listen({ host: "127.0.0.1", port: 0 });
  return {
    url,
    browser: (cookies?) => openBrowser(() => url, cookies),
    close: () => drain(app, platform),
  };
}
const door = await frontDoor();
const proxied = await frontDoor({
  publicUrl: "https://words.example.org",
  trustedProxies: ["127.0.0.1"],
});
afterAll(() => Promise.all([door.close(), proxied.close()]));

const reasonOf = async (response) => [response.status, (await response.json()).error?.data.reason];
const post = (url, headers, body = '{"text":"hi"}') =>
  fetch(url, { method: "POST", headers: { "content-type": "application/json", ...headers }, body });

describe("requests", () => {
  const echo = `${door.url}/api/trpc/echo`;

  test("a post from another site is refused; one with no Origin is a script's, and passes", async () => {
    for (const origin of ["https://elsewhere.example", "null"]) {
      expect(await reasonOf(await post(echo, { origin }))).toEqual([403, "wrong-origin"]);
    }
    expect((await post(echo, {})).status).toBe(200);
    // With PUBLIC_URL set, the machine's own browser still works, and no other of its pages.
    const from = async (origin) => (await post(`${proxied.url}/api/trpc/echo`, { origin })).status;
    expect([await from(proxied.url), await from(door.url)]).toEqual([200, 403]);
  });

  test.each(["text/plain", "application/x-www-form-urlencoded", "multipart/form-data; boundary=x"])(
    "a form's post as %s is refused",
    async (type) => {
      expect(await reasonOf(await post(echo, { "content-type": type }))).toEqual([
        415,
        "json-required",
      ]);
    },
  );

  test("a mutation cannot be reached by a link", async () => {
    expect((await fetch(`${door.url}/api/trpc/join`)).status).toBe(405);
  });

  test("broken JSON, wrong input and unstorable text are the client's fault", async () => {
    expect(await reasonOf(await post(echo, {}, "{"))).toEqual([400, "bad-request"]);
    const { api } = door.browser();
    expect(await refusalOf(api.echo.mutate({ text: 5 }))).toMatchObject({
      reason: "invalid-input",
      detail: { issues: [{ path: "text" }] },
    });
    for (const text of ["a\0b", "\ud83d"]) {
      expect((await refusalOf(api.echo.mutate({ text }))).reason).toBe("invalid-input");
    }
    expect(await api.echo.mutate({ text: "😀" })).toBe("😀");
  });

  test("a body and a batch have limits, which only a declared upload may pass", async () => {
    expect(await reasonOf(await post(echo, {}, JSON.stringify("x".repeat(300_000))))).toEqual([
      413,
      "too-large",
    ]);
    const batch = (calls) => fetch(`${door.url}/api/trpc/${Array(calls).fill("address")}?batch=1`);
    expect([(await batch(20)).status, (await batch(21)).status]).toEqual([200, 400]);

    const { api } = door.browser((await site.admin()).cookies);
    expect(await api.upload.mutate("x".repeat(900_000))).toBe(900_000);
    expect((await refusalOf(api.upload.mutate("x".repeat(1_000_001)))).reason).toBe("too-large");
    expect((await refusalOf(door.browser().api.upload.mutate("x"))).reason).toBe(
      "sign-in-required",
    );
  });

  test.each(["badQuery", "badArguments"])(
    "%s shows nothing to the client, and no data to the log",
    async (name) => {
      const response = await fetch(`${door.url}/api/trpc/${name}`);
      expect(await response.json()).toEqual({
        error: {
          code: -32603,
          message: "internal-error",
          data: { code: "INTERNAL_SERVER_ERROR", httpStatus: 500, reason: "internal-error" },
        },
      });
      const entry = site.logs
        .map((line) => JSON.parse(line))
        .find(({ procedure }) => procedure === name);
      expect(entry).toMatchObject({
        level: "error",
        err: { type: expect.stringMatching(/^Prisma/) },
      });
      expect(site.logs.join()).not.toContain("ひみつ");
    },
  );
});

describe("rate limits", () => {
  const allowed = async ({ api }, calls) =>
    (await Promise.allSettled(Array.from({ length: calls }, () => api.scarce.query()))).filter(
      ({ status }) => status === "fulfilled",
    ).length;

  test("each player at an address has an allowance, and strangers share a larger one", async () => {
    const [aki, ben] = [
      door.browser((await site.guest()).cookies),
      door.browser((await site.guest()).cookies),
    ];
    expect([
      await allowed(aki, 6),
      await allowed(ben, 6),
      await allowed(door.browser(), 6),
    ]).toEqual([2, 2, 4]);
    site.clock.advance({ seconds: 45 });
    expect(await refusalOf(aki.api.scarce.query())).toEqual({
      code: "TOO_MANY_REQUESTS",
      reason: "rate-limited",
      detail: { retryAfter: 15 },
    });
    site.clock.advance({ seconds: 15 });
    expect(await allowed(aki, 3)).toBe(2);
  });

  test("dropping the cookie does not give endless new guests", async () => {
    const join = () =>
      post(`${proxied.url}/api/trpc/join`, { "x-forwarded-for": "192.0.2.9" }, "{}");
    const responses = await Promise.all(Array.from({ length: 42 }, join));
    expect(responses.filter(({ ok }) => ok)).toHaveLength(40);
  });

  test("X-Forwarded-For is believed only from a trusted proxy, and only its last hop", async () => {
    const seenBy = async ({ url }) => {
      const headers = { "x-forwarded-for": "198.51.100.1, 192.0.2.7" };
      return (await (await fetch(`${url}/api/trpc/address`, { headers })).json()).result.data;
    };
    expect([await seenBy(door), await seenBy(proxied)]).toEqual(["127.0.0.1", "192.0.2.7"]);
  });

  test.each([
    ["2001:db8:0:1:aaaa::1", "2001:db8:0:1::"],
    ["2001:0DB8::5", "2001:db8:0:0::"],
    ["::ffff:192.0.2.1", "192.0.2.1"],
  ])("%s counts as %s", (address, network) => expect(networkOf(address)).toBe(network));

  test("streams are limited for a player and for the process, and are freed when they end", async () => {
    const [aki, ben] = [await site.guest(), await site.guest()];
    const streams = [];
    for (const player of [...Array(13).fill(aki), ben, ben, ben])
      streams.push(await listenLive(player));
    expect(streams.map(({ status }) => status).slice(11)).toEqual([200, 429, 200, 200, 429]);
    for (const stream of streams) stream.close();
    await expect.poll(() => streamsOf(site.platform).count).toBe(0);
  });

  test("heavy work is refused when the queue is full, and given up when it is late", async () => {
    const pool = new WorkPool(1);
    const tasks = Array.from({ length: 34 }, () =>
      pool.run("any", [], { seconds: 0 }).catch((error) => error.reason),
    );
    expect(await Promise.all(tasks)).toEqual([...Array(33).fill("too-slow"), "busy"]);
    await pool.close();
  });
});

describe("responses", () => {
  test("each page has a policy with a new nonce, which the web app is told and a client cannot choose", async () => {
    const headers = { "content-security-policy": "script-src 'nonce-chosen'" };
    const [first, second] = [await fetch(door.url, { headers }), await fetch(`${door.url}/stats`)];
    const policy = first.headers.get("content-security-policy");
    expect(policy).toMatch(/script-src 'self' 'nonce-[\w+/=]{24}' 'wasm-unsafe-eval';/);
    expect(await first.text()).toBe(policy);
    expect(second.headers.get("content-security-policy")).not.toBe(policy);
  });

  test("data can run nothing, and is not cached", async () => {
    expect(Object.fromEntries((await fetch(`${door.url}/api/trpc/address`)).headers)).toMatchObject(
      {
        "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
        "x-content-type-options": "nosniff",
        "cache-control": "no-store",
      },
    );
  });

  test("on an https site cookies are Secure, and browsers are told to stay on https", async () => {
    const { headers } = await post(`${proxied.url}/api/trpc/join`, {}, "{}");
    expect(headers.get("set-cookie")).toMatch(/HttpOnly; Secure; SameSite=Lax/);
    expect(headers.get("strict-transport-security")).toContain("max-age=");
  });

  test.each([
    ["gzip, deflate, br", "br"],
    ["gzip, br;q=0", "gzip"],
    ["identity", null],
  ])("a client that accepts %s gets a script as %s", async (accepted, encoding) => {
    const response = await fetch(`${door.url}/_next/static/a1.js`, {
      headers: { "accept-encoding": accepted },
    });
    expect(response.headers.get("content-encoding")).toBe(encoding);
    expect(await response.text()).toBe(script);
  });
});

describe("monitoring", () => {
  const metrics = (url, token) =>
    fetch(`${url}/api/metrics`, { headers: { authorization: `Bearer ${token}` } });

  test("metrics need the token, and neither they nor the log hold what was in an address", async () => {
    await fetch(`${site.url}/api/trpc/lists.get?input=private-input`);
    await fetch(`${site.url}/api/trpc/private-path`);
    await fetch(`${site.url}/api/auth/reset-password/private-token`, { redirect: "manual" });
    expect((await metrics(site.url, "wrong")).status).toBe(401);
    const text = await (await metrics(site.url, TOKEN)).text();
    expect(text).toContain('itsumoji_request_seconds_count{route="unknown",status="404"}');
    expect(text).toContain("process_resident_memory_bytes");
    expect(site.logs.join()).toContain('"route":"unknown"');
    expect(text + site.logs.join()).not.toContain("private-");
  });

  test("a shutdown finishes requests, and does not wait for unused connections", async () => {
    const closing = await frontDoor({ metricsToken: undefined });
    expect((await metrics(closing.url, undefined)).status).toBe(404);
    const unused = connect(Number(new URL(closing.url).port), "127.0.0.1").resume();
    await once(unused, "connect");
    const started = new Promise((resolve) => Object.assign(slowCall, { started: resolve }));
    const answer = closing.browser().api.slow.query();
    await started;
    const closed = closing.close();
    await once(unused, "close");
    slowCall.finish("done");
    expect(await answer).toBe("done");
    await closed;
  });

  test("a shutdown ends streams cleanly, so that browsers reconnect", async () => {
    const stream = await listenLive(await site.guest());
    await site.restart();
    expect(await stream.ended).toBe("ended");
  });
});
