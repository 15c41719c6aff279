import type { Config } from "../platform/config";
import { DamagedFolder } from "../platform/database/folder-check";
import { sqlStateOf } from "../platform/log";
import { OperatorError } from "../platform/operator-error";
import { openPlatform, type Platform, type Surroundings } from "../platform/platform";
import { backUp } from "./backup";
import { keepBackup, newestWholeBackup } from "./own-backups";

const inShell = (path: string) => (/^[\w./:\\-]+$/.test(path) ? path : `"${path}"`);

/** Throws an error again. To one that says that the data folder is damaged, it adds what to do. */
export async function adviseOnDamage(config: Config, error: unknown): Promise<never> {
  if (!(error instanceof DamagedFolder)) throw error;
  const newest = await newestWholeBackup(config);
  const advice = newest
    ? `If this is a copy, copy it again. Or go back to the backup of ${newest.madeAt.toUTCString()}:`
    : "If this is a copy, copy it again. It holds no whole backup, so name one of your own:";
  const command = `itsumoji restore ${inShell(newest?.path ?? "FILE")} --data ${inShell(config.dataDir)}`;
  throw new OperatorError(`${error.message}\n${advice}\n  ${command}`);
}

/** Opens the platform. An embedded database is backed up before it is migrated. */
export function openSite(config: Config, surroundings: Surroundings = {}): Promise<Platform> {
  return openPlatform(config, surroundings, async ({ connections }, now) => {
    if (config.databaseUrl) return;
    await keepBackup(config, "before-upgrade", now, (path) => backUp(connections, path, now)).catch(
      (error) => {
        // These states are a file that cannot be read, and a page or a long value that is corrupt.
        if (/^(58|XX00[12])/.test(sqlStateOf(error) ?? "")) {
          throw new DamagedFolder(config.dataDir, error.message);
        }
        throw new OperatorError(
          `The site was not upgraded, as it could not be backed up. ${error.message}`,
        );
      },
    );
  }).catch((error) => adviseOnDamage(config, error));
}
