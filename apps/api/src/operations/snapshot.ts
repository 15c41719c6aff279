import { randomUUID } from "node:crypto";
import { cp, rm } from "node:fs/promises";
import { join } from "node:path";
import { OperatorError } from "../platform/operator-error";
import type { Platform } from "../platform/platform";
import { SCRATCH } from "./leftovers";

/**
 * Copies the embedded database between two transactions, and gives the copy's place in the data
 * folder. Players wait only for the copying; the slow work of a backup is then done on the copy.
 */
export async function snapshot({ config, database }: Platform): Promise<string> {
  const copy = join(SCRATCH, randomUUID());
  const onlyConnection = await database.connections.connect();
  try {
    await onlyConnection.query("CHECKPOINT");
    await cp(join(config.dataDir, "pglite"), join(config.dataDir, copy, "pglite"), {
      recursive: true,
    });
    return copy;
  } catch (error) {
    await rm(join(config.dataDir, copy), { recursive: true, force: true });
    throw new OperatorError(`Cannot copy the database: ${(error as Error).message.split(",")[0]}`);
  } finally {
    onlyConnection.release();
  }
}
