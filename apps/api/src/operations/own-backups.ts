// The embedded database backs itself up, into its own data folder.
import { existsSync, readdirSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Config } from "../platform/config";
import type { Job } from "../platform/jobs";
import { WorkPool } from "../platform/pool";
import { daysBefore } from "../platform/retention";
import { verifyBackupFile } from "./backup-file";
import { temporarily } from "./leftovers";
import { snapshot } from "./snapshot";

const KEPT = { daily: 7, weekly: 4, "before-upgrade": 3 };
const WEEK_MS = 7 * 86_400_000;
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-(daily|before-upgrade)\.backup$/;

type Kind = "daily" | "before-upgrade";

const folderOf = ({ dataDir }: Config) => join(dataDir, "backups");

/** Newest first. Files that are not named as ours are the operator's, and are left alone. */
export function ownBackups(config: Config) {
  const folder = folderOf(config);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, hour, minute, second, kind] = NAME.exec(name) ?? [];
      const madeAt = new Date(`${hour}:${minute}:${second}Z`);
      return kind ? { path: join(folder, name), madeAt, kind: kind as Kind } : [];
    });
}

export async function newestWholeBackup(config: Config) {
  for (const backup of ownBackups(config)) {
    if (await verifyBackupFile(backup.path).catch(() => false)) return backup;
  }
  return undefined;
}

/** Keeps the last few of each kind, and the first of each of the last few weeks. */
async function removeOld(config: Config, made: string): Promise<void> {
  const all = ownBackups(config);
  const ofKind = (kind: Kind) => all.filter((backup) => backup.kind === kind);
  const firstOfWeek = new Map(
    ofKind("daily").map((backup) => [Math.floor(backup.madeAt.getTime() / WEEK_MS), backup]),
  );
  const kept = [
    ...ofKind("daily").slice(0, KEPT.daily),
    ...[...firstOfWeek.values()].slice(0, 1 + KEPT.weekly),
    ...ofKind("before-upgrade").slice(0, KEPT["before-upgrade"]),
  ];
  for (const backup of all) {
    if (!kept.includes(backup) && backup.path !== made) await rm(backup.path, { force: true });
  }
}

/** Has `write` make a backup under its proper name, and only then removes old ones. */
export async function keepBackup(
  config: Config,
  kind: Kind,
  now: Date,
  write: (path: string) => Promise<unknown>,
): Promise<string> {
  await mkdir(folderOf(config), { recursive: true, mode: 0o700 });
  const time = now.toISOString().replace(/:|\.\d+/g, "");
  const path = join(folderOf(config), `${time}-${kind}.backup`);
  await write(path);
  await removeOld(config, path);
  return path;
}

/** It goes by the files, so it is right after a restore, and on a machine that is mostly off. */
export const dailyBackup: Job = {
  name: "back-up",
  everySeconds: 300,
  runsAtStart: true,
  async run(platform) {
    const { config, clock, db, log } = platform;
    if (config.databaseUrl) return;
    const now = clock.now();
    const isToday = ({ madeAt }: { madeAt: Date }) => madeAt > daysBefore(now, 1) && madeAt <= now;
    if (
      ownBackups(config).some(isToday) ||
      !(await db.player.findFirst({ select: { id: true } }))
    ) {
      return;
    }
    const copy = join(config.dataDir, await snapshot(platform));
    // A thread of its own, which gives its memory back.
    const thread = new WorkPool(1);
    const write = (path: string) => thread.run("backUpCopy", [copy, path, now], { seconds: 3600 });
    const path = await temporarily(copy, () =>
      keepBackup(config, "daily", now, write).finally(() => thread.close()),
    );
    log.info({ path }, "backed up");
  },
};
