// Removes or cuts short each kind of file in the data folder, after a clean stop and after a crash.
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { readConfig } from "../platform/config";
import { onPostgres, startSite } from "../testing";
import { play } from "../testing/lists";
import { fingerprint } from "../testing/rows";
import { backUpSite, restoreSite } from "./commands";
import { openSite } from "./open-site";
import { dailyBackup, keepBackup, ownBackups } from "./own-backups";

describe.skipIf(onPostgres)("the embedded database", () => {
  const root = fs.mkdtempSync(join(tmpdir(), "itsumoji-damage-"));
  const [stopped, crashed] = ["stopped", "crashed"].map((name) => join(root, name));
  const facts = { rows: {}, paths: {}, lastBackup: [] };
  afterAll(() => fs.rmSync(root, { recursive: true }));

  beforeAll(async () => {
    const site = await startSite();
    const { connections } = site.platform.database;
    const admin = await site.admin();
    await play(admin, "en", ["aahed"]);
    await site.db.player.createMany({ data: Array(500).fill({}) });
    facts.lastBackup.push(await admin.api.admin.lastBackup.query());
    for (const hours of [0, 23]) {
      site.clock.advance({ hours });
      await dailyBackup.run(site.platform);
    }
    facts.lastBackup.push(await admin.api.admin.lastBackup.query());
    await site.platform.database.checkpoint();
    facts.rows = await fingerprint(connections);
    const { rows } = await connections.query(`SELECT pg_relation_filepath('"Player"') AS table,
      pg_relation_filepath('"Player_pkey"') AS index, pg_relation_filepath('"RateLimit"') AS unlogged,
      pg_relation_filepath('pg_attribute') AS catalogue,
      (SELECT pg_relation_filepath(reltoastrelid) FROM pg_class WHERE relname = 'ListVersion') AS long,
      'pg_wal/' || pg_walfile_name(pg_current_wal_lsn()) AS log`);
    facts.paths = rows[0];
    const copyTo = (to) =>
      fs.cpSync(site.settings.DATA_DIR, to, {
        recursive: true,
        filter: (it) => !it.endsWith(".sock"),
      });
    copyTo(crashed);
    await site.stop();
    copyTo(stopped);
    await site.close();
  });

  const HARMS = {
    removed: (path) => fs.rmSync(path, { recursive: true }),
    // At the edge of a page, where PostgreSQL sees nothing wrong.
    "cut short": (path) =>
      fs.truncateSync(path, Math.floor(fs.statSync(path).size / 16_384) * 8192),
  };

  /** The refusal's text, or "whole" if every row is served. */
  async function outcomeIn(dataDir) {
    const platform = await openSite(readConfig({ DATA_DIR: dataDir })).catch((error) => error);
    if (platform instanceof Error) return platform.message;
    await platform.limits.count("any", { calls: 1, seconds: 1 });
    expect(await fingerprint(platform.database.connections).finally(platform.close)).toEqual(
      facts.rows,
    );
    return "whole";
  }

  function copyOf(dataDir) {
    const copy = fs.mkdtempSync(join(root, "copy-"));
    fs.cpSync(dataDir, copy, { recursive: true });
    return copy;
  }

  test("backs itself up once a day, and tells the studio", () => {
    const madeAt = "2030-01-15T03:00:00.000Z";
    expect(facts.lastBackup.map((it) => it.madeAt)).toEqual([null, madeAt]);
    expect(fs.readdirSync(join(stopped, "backups"))).toEqual(["2030-01-15T030000Z-daily.backup"]);
  });

  test("keeps a week of daily backups, a month of weekly ones, and the operator's own", async () => {
    const config = readConfig({ DATA_DIR: join(root, "kept") });
    const make = (kind, day) =>
      keepBackup(config, kind, new Date(Date.UTC(2030, 0, day)), async (path) =>
        fs.writeFileSync(path, ""),
      );
    await make("before-upgrade", 1);
    fs.writeFileSync(join(config.dataDir, "backups/mine.backup"), "");
    for (let day = 1; day <= 59; day++) await make("daily", day);
    expect(
      ownBackups(config)
        .map(({ madeAt }) => madeAt.toISOString().slice(5, 10))
        .join(" "),
    ).toBe("02-28 02-27 02-26 02-25 02-24 02-23 02-22 02-21 02-14 02-07 01-31 01-01");
    expect(fs.existsSync(join(config.dataDir, "backups/mine.backup"))).toBe(true);
  });

  test("refuses a folder that has lost any file that it needs, and names the file", async () => {
    const { unlogged, ...logged } = facts.paths;
    const needed = [
      ...Object.values(logged),
      ...["PG_VERSION", "base/5/PG_VERSION", "base/5/pg_filenode.map", "global/pg_control"],
      ...["global/1262", "pg_xact/0000", "pg_multixact/offsets/0000"],
    ];
    for (const [dataDir, more] of [
      [stopped, [unlogged]],
      [crashed, []],
    ]) {
      const cases = [
        ...[...needed, ...more].flatMap((name) => Object.values(HARMS).map((harm) => [name, harm])),
        ...["postgresql.conf", "pg_notify"].map((name) => [name, HARMS.removed]),
      ];
      for (const [name, harm] of cases) {
        const [path, saved] = [join(dataDir, "pglite", name), join(root, "saved")];
        fs.cpSync(path, saved, { recursive: true });
        harm(path);
        const outcome = await outcomeIn(dataDir);
        expect(outcome).toContain(`is damaged: pglite/${name} `);
        expect(outcome).toContain(
          `itsumoji restore ${dataDir}/backups/2030-01-15T030000Z-daily.backup`,
        );
        fs.renameSync(saved, path);
      }
    }
  });

  test.for(Object.keys(HARMS))(
    "serves everything when each file that it can do without is %s",
    async (harm) => {
      const dataDir = copyOf(harm === "removed" ? crashed : stopped);
      const spare =
        /(_fsm|_vm|pg_internal\.init|itsumoji-files\.json|pg_subtrans\/\w+|\.backup|\.pid)$/;
      const names = fs.readdirSync(dataDir, { recursive: true }).filter((name) => spare.test(name));
      for (const name of names) HARMS[harm](join(dataDir, name));
      expect(await outcomeIn(dataDir)).toBe("whole");
    },
  );

  test.for(["table", "long", "catalogue"])(
    "with no list of its files, as in release 1.1, still finds a short %s file",
    async (kind) => {
      const dataDir = copyOf(stopped);
      fs.rmSync(join(dataDir, "pglite/itsumoji-files.json"));
      HARMS["cut short"](join(dataDir, "pglite", facts.paths[kind]));
      expect(await outcomeIn(dataDir)).toContain("is damaged");
    },
  );

  test("is never made anew, nor backed up, where it is damaged, and the given command mends it", async () => {
    const dataDir = copyOf(stopped);
    const config = readConfig({ DATA_DIR: dataDir });
    fs.writeFileSync(join(dataDir, "backups/2030-01-16T030000Z-daily.backup"), "cut short");
    fs.renameSync(join(dataDir, "pglite"), join(root, "away"));
    expect(await outcomeIn(dataDir)).toContain("its folder pglite is missing");
    fs.renameSync(join(root, "away"), join(dataDir, "pglite"));
    fs.rmSync(join(dataDir, "pglite/PG_VERSION"));
    await expect(backUpSite(config, join(root, "site.backup"))).rejects.toThrow("is damaged");

    const [, file, folder] = /itsumoji restore (\S+) --data (\S+)/.exec(await outcomeIn(dataDir));
    await restoreSite(readConfig({ DATA_DIR: folder }), file);
    expect(await outcomeIn(dataDir)).toBe("whole");
    expect(fs.readdirSync(dataDir).join()).toContain("pglite.damaged-");
  });
});
