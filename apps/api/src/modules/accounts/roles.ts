import type { Platform } from "../../platform/platform";
import { announceChange } from "./events";

export type Grant =
  | { status: "no-account" }
  | {
      status: "granted" | "already" | "unverified";
      name: string;
      createdAt: Date;
      emailVerified: boolean;
    };

/**
 * The only way to a role. Anyone can sign up under any address, so a site that sends mail wants
 * the address confirmed first. On one that sends none, the operator is shown whom they chose.
 */
export async function grantAdmin(platform: Platform, address: string): Promise<Grant> {
  const { db, config } = platform;
  const email = address.trim().toLowerCase();
  const user = await db.user.findUnique({ where: { email } });
  if (!user) return { status: "no-account" };
  const who = { name: user.name, createdAt: user.createdAt, emailVerified: user.emailVerified };
  if (user.role === "admin") return { status: "already", ...who };
  if (config.mail && !user.emailVerified) return { status: "unverified", ...who };
  await db.user.update({ where: { id: user.id }, data: { role: "admin" } });
  await announceChange(platform, user.id);
  return { status: "granted", ...who };
}
