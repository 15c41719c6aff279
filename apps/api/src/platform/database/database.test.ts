import fs from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { schemaDiff } from "../../../prisma/schema-diff";
import { startServer } from "../../server";
import { onPostgres, testSite } from "../../testing";
import { readConfig } from "../config";
import { migrate, readMigrations } from "./migrate";

const site = await testSite();

test("the migrations build exactly the Prisma schema", async () => {
  expect(await schemaDiff(site.platform.database.connections)).toBeNull();
});

test("a migration that fails takes back those that came with it", async () => {
  const { connections } = site.platform.database;
  const sound = { name: "9998_sound", sql: "CREATE TABLE half (n int)" };
  const broken = { name: "9999_broken", sql: "SELECT 1 / 0" };
  await expect(migrate(connections, [...readMigrations(), sound, broken])).rejects.toThrow("zero");
  expect(await site.db.$queryRaw`SELECT to_regclass('half')::text AS name`).toEqual([
    { name: null },
  ]);
  await migrate(connections);
});

test.skipIf(onPostgres)("a second server is refused the PGlite folder", async () => {
  await expect(startServer(readConfig(site.settings))).rejects.toThrow(/in use by another/);
});

test.skipIf(onPostgres)("PGlite's log is on the disk before a commit returns", async () => {
  const log = join(site.settings.DATA_DIR, "pglite/pg_wal");
  const logFiles = fs.readdirSync(log).map((name) => fs.statSync(join(log, name)).ino);
  const fsync = vi.spyOn(fs, "fsyncSync");
  await site.db.siteValue.create({ data: { name: "durable", value: "" } });
  const synced = fsync.mock.calls.map(([descriptor]) => fs.fstatSync(descriptor).ino);
  fsync.mockRestore();
  expect(synced.filter((file) => logFiles.includes(file))).not.toEqual([]);
});

test("a commit that fails is reported, and stores nothing", async () => {
  await site.db.$executeRaw`CREATE TABLE deferred (n int UNIQUE DEFERRABLE INITIALLY DEFERRED)`;
  let reachedCommit = false;
  const transaction = site.db.$transaction(async (tx) => {
    await tx.$executeRaw`INSERT INTO deferred VALUES (1), (1)`;
    reachedCommit = true;
  });
  await expect(transaction).rejects.toThrow(/unique/i);
  expect(reachedCommit).toBe(true);
  expect(await site.db.$queryRaw`SELECT n FROM deferred`).toEqual([]);
});

test("of twenty racing inserts of one key, one wins and the rest are told so", async () => {
  const outcomes = await Promise.all(
    Array.from({ length: 20 }, (_, n) =>
      site.db.siteValue.create({ data: { name: "race", value: `${n}` } }).then(
        () => "won",
        (error) => error.code,
      ),
    ),
  );
  expect(outcomes.sort()).toEqual([...Array(19).fill("P2002"), "won"]);
});

test("a query from outside does not join a transaction that rolls back", async () => {
  let outside: Promise<unknown> | undefined;
  const transaction = site.db.$transaction(async (tx) => {
    await tx.siteValue.create({ data: { name: "inside", value: "" } });
    outside = site.db.siteValue.create({ data: { name: "outside", value: "" } }).then();
    await tx.siteValue.count();
    throw new Error("undo");
  });
  await expect(transaction).rejects.toThrow("undo");
  await outside;
  const kept = await site.db.siteValue.findMany({ where: { name: { endsWith: "side" } } });
  expect(kept.map(({ name }) => name)).toEqual(["outside"]);
});

test("a transaction gets the isolation level that it asks for", async () => {
  const level = await site.db.$transaction((tx) => tx.$queryRaw`SHOW transaction_isolation`, {
    isolationLevel: "Serializable",
  });
  expect(level).toEqual([{ transaction_isolation: "serializable" }]);
});

test("a time and a value of several megabytes come back as they were stored", async () => {
  const data = { key: "time", calls: 1, resetsAt: new Date("2031-07-01T23:30:00.123Z") };
  expect(await site.db.rateLimit.create({ data })).toEqual(data);
  const value = "あ".repeat(1_500_000);
  expect((await site.db.siteValue.create({ data: { name: "large", value } })).value === value).toBe(
    true,
  );
});

test("the secret and the data outlive a restart", async () => {
  const { secret } = site.platform.config;
  const { playerId } = await site.guest();
  await site.restart();
  expect(site.platform.config.secret).toBe(secret);
  expect(await site.db.player.count({ where: { id: playerId } })).toBe(1);
  expect((await site.visitor().fetch("/api/health")).status).toBe(200);
});

test("a database that a newer program has migrated is refused", async () => {
  const future = { name: "99990101000000_future", sql: "SELECT 1" };
  await migrate(site.platform.database.connections, [...readMigrations(), future]);
  await expect(site.restart()).rejects.toThrow(/newer than this program.*99990101000000_future/);
});
