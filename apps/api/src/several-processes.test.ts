import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import { blockWord } from "./modules/lists";
import { readConfig } from "./platform/config";
import { type Server, startServer } from "./server";
import { onPostgres, refusalOf } from "./testing";
import { openBrowser } from "./testing/browser";
import { createTestDatabase, type TestDatabase } from "./testing/database";
import { play } from "./testing/lists";
import { listenLive } from "./testing/live";
import { hasNginx, startNginx } from "./testing/nginx";
import { freePort, runSql } from "./testing/postgres";

describe.runIf(onPostgres)("three servers that start together on an empty database", () => {
  const clock = { now: () => new Date("2030-01-15T03:00:00Z") };
  let database: TestDatabase;
  let servers: Server[];
  const at = (index, cookies?) =>
    openBrowser(() => `http://127.0.0.1:${servers[index].port}`, cookies);

  beforeAll(async () => {
    database = await createTestDatabase("blank");
    const config = readConfig({
      ...database.env,
      PORT: "0",
      LOG_LEVEL: "silent",
      TRUSTED_PROXIES: "loopback",
    });
    servers = await Promise.all([1, 2, 3].map(() => startServer(config, { clock, print() {} })));
  });
  afterAll(async () => {
    await Promise.all(servers.map((server) => server.close()));
    await database.remove();
  });

  test("seed it once, and agree on the secret", async () => {
    const { db } = servers[0].platform;
    expect(await db.listVersion.count({ where: { listId: "en" } })).toBe(1);
    expect(new Set(servers.map(({ platform }) => platform.config.secret)).size).toBe(1);
  });

  test("share a game, and give a turn to only one of three racing words", async () => {
    const { cookies } = at(0);
    const { id: gameId } = await play(at(0, cookies), "en", []);
    const outcomes = await Promise.allSettled(
      ["aahed", "aalii", "abaci"].map((word, index) =>
        at(index, cookies).api.game.guess.mutate({ gameId, turn: 1, word }),
      ),
    );
    expect(outcomes.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
    expect((await play(at(2, cookies), "en", [])).rows).toHaveLength(1);
  });

  test("share a session, and its end", async () => {
    const browser = at(0);
    const account = { email: "aki@example.org", name: "Aki", password: "correct horse battery" };
    await browser.post("/api/auth/sign-up/email", account);
    const copy = at(1, new Map(browser.cookies));
    expect((await copy.api.account.me.query()).user.email).toBe(account.email);
    await browser.post("/api/auth/sign-out", {});
    expect((await copy.api.account.me.query()).user).toBeNull();
  });

  test("share a rate limit", async () => {
    const waits = await Promise.all(
      Array.from({ length: 30 }, (_, n) =>
        servers[n % 3].platform.limits.count("shared", { calls: 10, seconds: 60 }),
      ),
    );
    expect(waits.filter((seconds) => seconds === 0)).toHaveLength(10);
  });

  test("all obey a block at once", async () => {
    const player = at(1);
    const { id: gameId, day } = await play(player, "ja", []);
    const { db } = servers[0].platform;
    const { answer } = await db.puzzle.findFirstOrThrow({ where: { listId: "ja", day } });
    await db.$transaction((tx) => blockWord(tx, clock.now(), { listId: "ja", word: answer }));
    expect(
      (await refusalOf(player.api.game.guess.mutate({ gameId, turn: 1, word: answer }))).reason,
    ).toBe("game-over");
  });

  test.runIf(process.env.CI || hasNginx())(
    "carry a live update to every stream behind nginx",
    async () => {
      const nginx = await startNginx(
        await freePort(),
        servers.map(({ port }) => port),
      );
      try {
        const player = openBrowser(() => nginx.url);
        await play(player, "en", []);
        // nginx deals requests out in turn, so these reach all three servers.
        const streams = [
          await listenLive(player),
          await listenLive(player),
          await listenLive(player),
        ];
        await play(player, "en", ["aahed"]);
        await expect
          .poll(() => streams.every(({ text }) => text().includes("data: games")), {
            timeout: 20_000,
          })
          .toBe(true);
        for (const stream of streams) stream.close();
      } finally {
        await nginx.stop();
      }
    },
  );

  test("say that the database is away, and recover by themselves when it is back", async () => {
    const player = at(0);
    const { id: gameId } = await play(player, "en", []);
    let signals = 0;
    servers[1].platform.signals.subscribe("news", () => signals++);
    const name = new URL(database.env.DATABASE_URL).pathname.slice(1);
    const { url } = inject("template");
    await runSql(url, `ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
    await runSql(
      url,
      "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = $1",
      [name],
    );

    const guess = () => player.api.game.guess.mutate({ gameId, turn: 1, word: "aahed" });
    expect(await refusalOf(guess())).toMatchObject({
      code: "SERVICE_UNAVAILABLE",
      reason: "unavailable",
    });
    expect([
      (await player.fetch("/api/health")).status,
      (await player.fetch("/api/ready")).status,
    ]).toEqual([200, 503]);

    await runSql(url, `ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
    expect((await guess()).rows).toHaveLength(1);
    expect((await player.fetch("/api/ready")).status).toBe(200);
    // A listener is first told that it may have missed something, and then hears others again.
    await expect.poll(() => signals, { timeout: 20_000 }).toBe(1);
    servers[0].platform.signals.publish("news");
    await expect.poll(() => signals, { timeout: 20_000 }).toBe(2);
  });
});
