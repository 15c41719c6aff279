import type { Platform } from "./platform";
import { refuse } from "./refusal";

/**
 * The mutations that stay open: playing alone, one's own data, and withdrawing. So a wrong
 * suspension costs no streak, and a new procedure is closed until it is named here. An admin can
 * inherit a guest's suspension by signing in, and must be able to lift it.
 */
const OPEN =
  /^(game|stats|coach|wordbook|reminders|player|account|admin)\.|\.(delete|deleteList|deletePupils|leave|clearDevice)$/;

export async function refuseIfSuspended({ db }: Platform, id: string, procedure: string) {
  if (OPEN.test(procedure)) return;
  if (await db.player.count({ where: { id, suspendedAt: { not: null } } })) {
    refuse("FORBIDDEN", "suspended");
  }
}
