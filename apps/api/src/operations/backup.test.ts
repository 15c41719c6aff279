import { execFileSync } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import {
  existsSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { Prisma } from "../generated/client";
import { readConfig } from "../platform/config";
import { dialHolder } from "../platform/database/folder-lock";
import { readMigrations } from "../platform/database/migrate";
import { OperatorError } from "../platform/operator-error";
import { openPlatform } from "../platform/platform";
import { onPostgres, testSite } from "../testing";
import { play } from "../testing/lists";
import { runSql, withDatabase } from "../testing/postgres";
import { fingerprint } from "../testing/rows";
import { backUpSite, grantAdminOnSite, restoreSite } from "./commands";
import { sendOrder } from "./control";
import { SCRATCH } from "./leftovers";
import { restore } from "./restore";

const folder = mkdtempSync(join(tmpdir(), "itsumoji-backup-"));
afterAll(() => rmSync(folder, { recursive: true }));
const file = join(folder, "site.backup");

const source = await testSite();
const target = await testSite();
const configOf = (site) => readConfig(site.settings);
const rowsOf = (site) => fingerprint(site.platform.database.connections);

const aki = await source.account({ name: `"あき" \\ {a,b} '` });
await play(aki, "en", ["aahed", "aalii"]);
await source.db.siteValue.create({ data: { name: "odd", value: "line\nline\t\\N NULL \u2028😀" } });

test("admin grant works beside a running server", async () => {
  expect(await grantAdminOnSite(configOf(source), aki.email)).toMatchObject({
    status: "granted",
    createdAt: expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d/),
  });
  expect((await aki.api.account.me.query()).user.role).toBe("admin");
  expect(await grantAdminOnSite(configOf(source), "nobody@example.org")).toEqual({
    status: "no-account",
  });
});

test.skipIf(onPostgres)("a backup that is stopped during the copying leaves no copy", async () => {
  const { config, database } = source.platform;
  // The copying waits for this connection, so the order is sure to outlast its sender.
  const busy = await database.connections.connect();
  const arrived = once(database.control, "request");
  const holder = await dialHolder(config.dataDir);
  sendOrder(holder, "snapshot", []).catch(() => {});
  const [, response] = await arrived;
  holder.destroy();
  await once(response, "close");
  busy.release();
  await expect.poll(() => response.writableEnded, { timeout: 20_000 }).toBe(true);
  expect(readdirSync(join(config.dataDir, SCRATCH))).toEqual([]);
});

test.skipIf(process.platform === "win32")("a pipe is refused, and a link is followed", async () => {
  const place = mkdtempSync(join(tmpdir(), "itsumoji-odd-"));
  onTestFinished(() => rmSync(place, { recursive: true }));
  const [pipe, link, real] = ["pipe", "link", "real"].map((name) => join(place, name));
  execFileSync("mkfifo", [pipe]);
  await expect(backUpSite(configOf(source), pipe)).rejects.toThrow("it is a pipe or a device");
  await expect(restoreSite(configOf(target), pipe)).rejects.toThrow("it is a pipe or a device");
  writeFileSync(real, "");
  symlinkSync(real, link);
  await backUpSite(configOf(source), link);
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(gunzipSync(readFileSync(real)).toString()).toMatch(/^{"format":"itsumoji-backup"/);
});

test("a backup made during writes holds every table as of one instant", async () => {
  let writing = true;
  const writer = (async () => {
    for (let n = 0; writing; n++) {
      // These two tables are far apart in the file.
      await source.db.$transaction([
        source.db.block.create({ data: { listId: "en", word: `pair${n}` } }),
        source.db.siteValue.create({ data: { name: `pair${n}`, value: "" } }),
      ]);
    }
  })();
  await expect.poll(() => source.db.block.count(), { timeout: 20_000 }).toBeGreaterThan(0);
  const counts = await backUpSite(configOf(source), file).finally(() => {
    writing = false;
  });
  await writer;

  expect(counts.Block).toBeGreaterThan(0);
  expect(counts.SiteValue - 2).toBe(counts.Block);
  expect([...Object.keys(counts), "RateLimit", "AddressUsage"].sort()).toEqual(
    Object.keys(Prisma.ModelName).sort(),
  );
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(readdirSync(folder)).toEqual(["site.backup"]);

  const later = Array.from({ length: await source.db.block.count() }, (_, n) => `pair${n}`).slice(
    counts.Block,
  );
  await source.db.block.deleteMany({ where: { word: { in: later } } });
  await source.db.siteValue.deleteMany({ where: { name: { in: later } } });
});

const edited = (edit) => (bytes) => gzipSync(edit(gunzipSync(bytes).toString()), { level: 1 });
/** An edit with a checksum to match, which only the database can find fault with. */
const resealed = (edit) =>
  edited((text) => {
    const body = edit(text.slice(0, text.lastIndexOf('{"sha256"')));
    return `${body}{"sha256":"${createHash("sha256").update(body).digest("hex")}"}\n`;
  });

test.each([
  ["is empty", () => "", /damaged|not an Itsumoji backup/],
  ["is something else", () => "word,meaning\n", /not an Itsumoji backup/],
  ["is cut short", (bytes) => bytes.subarray(0, -100), /damaged/],
  [
    "has a changed byte",
    (bytes) => Buffer.from(bytes).fill(bytes[9000] ^ 1, 9000, 9001),
    /damaged/,
  ],
  ["has an edited row", edited((text) => text.replace("aalii", "aargh")), /checksum/],
  ["lacks its last line", edited((text) => text.replace(/\{"sha256.*\n/, "")), /end is missing/],
  ["has a newer format", edited((text) => text.replace('"version":1', '"version":2')), /newer/],
  [
    "has a newer schema",
    resealed((text) => text.replace('"migrations":[', '$&"9999_x",')),
    /newer/,
  ],
  [
    "names a strange column",
    resealed((text) => text.replace('"columns":["', "$&x")),
    /does not exist/,
  ],
  [
    "has a game with no player",
    resealed((text) => text.replace(aki.playerId, "nobody")),
    /do not fit/,
  ],
])("a file that %s is refused, and nothing changes", async (_, spoil, message) => {
  const before = await rowsOf(target);
  writeFileSync(join(folder, "spoiled"), spoil(readFileSync(file)));
  const error = await restoreSite(configOf(target), join(folder, "spoiled")).catch(
    (reason) => reason,
  );
  expect(error).toBeInstanceOf(OperatorError);
  expect(error.message).toMatch(message);
  expect(await rowsOf(target)).toEqual(before);
});

test("a backup replaces only one of the same site, whichever release made it", async () => {
  const other = join(folder, "other");
  writeFileSync(other, "word,meaning\n");
  await expect(backUpSite(configOf(source), other)).rejects.toThrow(
    /not replaced.*not an Itsumoji/,
  );
  expect(readFileSync(other, "utf8")).toBe("word,meaning\n");
  const unmarked = resealed((text) => text.replace(/"site":"\w+",/, ""))(readFileSync(file));
  for (const bytes of [readFileSync(file), unmarked]) {
    writeFileSync(other, bytes);
    await expect(backUpSite(configOf(target), other)).rejects.toThrow("a backup of another site");
    expect(readFileSync(other).equals(bytes)).toBe(true);
  }
  expect(await backUpSite(configOf(source), other)).toMatchObject({ Game: 1 });
});

test("a wrong path is named, and makes no new site", async () => {
  const nowhere = readConfig({ DATA_DIR: join(folder, "typo") });
  await expect(backUpSite(nowhere, file)).rejects.toThrow(/no database in .*typo/);
  await expect(restoreSite(nowhere, join(folder, "missing"))).rejects.toThrow(
    /Cannot read .*missing/,
  );
  expect(existsSync(nowhere.dataDir)).toBe(false);
});

test("a database with players is refused, and nothing changes", async () => {
  const before = await rowsOf(source);
  await expect(restoreSite(configOf(source), file)).rejects.toThrow(/has players in it/);
  expect(await rowsOf(source)).toEqual(before);
});

test("a later release migrates the rows of a backup, and a failure there undoes it all", async () => {
  const before = await rowsOf(target);
  const later = {
    name: "9999_later",
    sql: `DO $$ BEGIN RAISE 'saw % game', (SELECT count(*) FROM "Game"); END $$`,
  };
  await expect(
    restore(target.platform.database, file, [...readMigrations(), later]),
  ).rejects.toThrow("saw 1 game");
  expect(await rowsOf(target)).toEqual(before);
});

test("a running server takes up a restored site: same rows, same sessions, same game", async () => {
  await restoreSite(configOf(target), file);
  await expect
    .poll(() => target.platform.config.secret, { timeout: 30_000 })
    .toBe(source.platform.config.secret);
  expect(await rowsOf(target)).toEqual(await rowsOf(source));
  const board = await play(target.visitor(aki.cookies), "en", ["abaci"]);
  expect(board.rows.map(({ word }) => word)).toEqual(["aahed", "aalii", "abaci"]);
});

// The other direction is covered by the released backups, which are made on PGlite.
test.runIf(onPostgres)("a site moves from PostgreSQL to a new PGlite folder", async () => {
  const config = readConfig({ DATA_DIR: join(folder, "moved") });
  await restoreSite(config, file);
  const moved = await openPlatform(config);
  expect(await rowsOf({ platform: moved }).finally(moved.close)).toEqual(await rowsOf(source));
});

test.runIf(onPostgres)("a database in Latin-1 is blamed, and not the backup", async () => {
  const config = configOf(source);
  const name = `latin_${randomUUID().slice(0, 8)}`;
  await runSql(
    config.databaseUrl,
    `CREATE DATABASE ${name} ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0`,
  );
  onTestFinished(() => runSql(config.databaseUrl, `DROP DATABASE ${name} WITH (FORCE)`));
  const latin = { ...config, databaseUrl: withDatabase(config.databaseUrl, name) };
  await expect(restoreSite(latin, file)).rejects.toThrow("The database's encoding is LATIN1.");
});
