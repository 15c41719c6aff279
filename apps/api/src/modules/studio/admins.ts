import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { announceChange } from "../accounts/events";
import { grantAdmin as grantRole } from "../accounts/roles";
import { audit, type Curator } from "./audit";

export function listAdmins({ db }: Platform) {
  return db.user.findMany({
    where: { role: "admin" },
    select: { id: true, name: true, email: true },
    orderBy: { email: "asc" },
  });
}

/** Makes an account an admin, and logs it. `actorId` is null for the operator's command. */
export async function grantAdmin(platform: Platform, email: string, actorId: string | null = null) {
  const grant = await grantRole(platform, email);
  if (grant.status !== "granted") return grant;
  const user = await platform.db.user.findUniqueOrThrow({
    where: { email: email.trim().toLowerCase() },
  });
  const detail = { userId: user.id, byOperator: actorId === null };
  await audit(platform.db, { platform, id: actorId }, "admin.grant", null, detail);
  return grant;
}

export async function revokeAdmin(curator: Curator, userId: string): Promise<void> {
  await curator.platform.db.$transaction(async (tx) => {
    // Without the lock, the last two admins could remove each other at the same moment.
    const admins = await tx.$queryRaw<{ id: string }[]>`
      SELECT id FROM "User" WHERE role = 'admin' ORDER BY id FOR UPDATE`;
    if (!admins.some(({ id }) => id === userId)) refuse("NOT_FOUND", "no-such-admin");
    if (admins.length === 1) refuse("CONFLICT", "last-admin");
    await tx.user.update({ where: { id: userId }, data: { role: "player" } });
    await audit(tx, curator, "admin.revoke", null, { userId });
  });
  await announceChange(curator.platform, userId);
}
