import { createHash, randomUUID } from "node:crypto";
import type { Db } from "../database/database";

export const CONFIRMATION_SECONDS = 86_400;

const identifierOf = (token: string) =>
  `change-email:${createHash("sha256").update(token).digest("base64url")}`;

/**
 * Better Auth's link for a change of address is a signed token that nothing can call back, so an
 * intruder could still use it after the owner's reset. We honour it only while this record exists.
 */
export async function recordEmailChange(db: Db, userId: string, token: string): Promise<void> {
  const expiresAt = new Date(Date.now() + CONFIRMATION_SECONDS * 1000);
  await db.verification.create({
    data: { id: randomUUID(), identifier: identifierOf(token), value: userId, expiresAt },
  });
}

/** Better Auth checks the token's signature afterwards. */
export async function isWithdrawnEmailChange(db: Db, token: string): Promise<boolean> {
  const claims = Buffer.from(token.split(".")[1] ?? "", "base64url").toString();
  if (!claims.includes('"updateTo":')) return false;
  return (await db.verification.count({ where: { identifier: identifierOf(token) } })) === 0;
}

/** Spends a user's links for a reset or a change of address. Both hold the user's id as their value. */
export async function withdrawLinks(db: Db, userId: string): Promise<void> {
  await db.verification.deleteMany({ where: { value: userId } });
}
