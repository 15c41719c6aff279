import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { announceChange, lockAdmins } from "../accounts";
import { audit, type Curator } from "../audit";

export function listAdmins({ db }: Platform) {
  return db.user.findMany({
    where: { role: "admin" },
    select: { id: true, name: true, email: true },
    orderBy: { email: "asc" },
  });
}

export type Grant =
  | { status: "no-account" }
  | { status: "granted" | "already" | "unverified"; name: string; createdAt: string };

/**
 * The only way to become an admin. Anyone can sign up under any address, so a site that sends mail wants
 * the address confirmed first. On one that sends none, the operator is shown whom they chose.
 * `actorId` is null for the operator's command.
 */
export async function grantAdmin(
  platform: Platform,
  address: string,
  actorId: string | null = null,
): Promise<Grant> {
  const { db, config } = platform;
  const email = address.trim().toLowerCase();
  const user = await db.user.findUnique({ where: { email } });
  if (!user) return { status: "no-account" };
  const who = { name: user.name, createdAt: user.createdAt.toISOString() };
  if (user.role === "admin") return { status: "already", ...who };
  if (config.mail && !user.emailVerified) return { status: "unverified", ...who };
  await db.$transaction(async (tx) => {
    await tx.user.update({ where: { id: user.id }, data: { role: "admin" } });
    const detail = { userId: user.id, byOperator: actorId === null };
    await audit(tx, { platform, id: actorId }, "admin.grant", null, detail);
  });
  await announceChange(platform, user.id);
  return { status: "granted", ...who };
}

export async function revokeAdmin(curator: Curator, userId: string): Promise<void> {
  await curator.platform.db.$transaction(async (tx) => {
    const admins = await lockAdmins(tx);
    if (!admins.some(({ id }) => id === userId)) refuse("NOT_FOUND", "no-such-admin");
    if (admins.length === 1) refuse("CONFLICT", "last-admin");
    await tx.user.update({ where: { id: userId }, data: { role: "player" } });
    await audit(tx, curator, "admin.revoke", null, { userId });
  });
  await announceChange(curator.platform, userId);
}
