import { createHash } from "node:crypto";
import type { Db } from "../database/database";

export const CONFIRMATION_SECONDS = 86_400;

const EMAIL_CHANGE = "change-email:";

const identifierOf = (token: string) =>
  `${EMAIL_CHANGE}${createHash("sha256").update(token).digest("base64url")}`;

const expiry = () => new Date(Date.now() + CONFIRMATION_SECONDS * 1000);

const NO_CONFIRMATION = {
  confirmationTo: null,
  confirmationDelivery: null,
  confirmationUntil: null,
};

/** Notes where the newest confirmation link goes, for the account page to show. */
export async function recordConfirmation(db: Db, userId: string, to: string): Promise<void> {
  await db.user.update({
    where: { id: userId },
    data: { confirmationTo: to, confirmationDelivery: "waiting", confirmationUntil: expiry() },
  });
}

/**
 * Better Auth's link for a change of address is a signed token that nothing can call back, so an
 * intruder could still use it after the owner's reset. We honour it only while this record exists,
 * and a user has one at most.
 */
export async function recordEmailChange(db: Db, userId: string, token: string): Promise<void> {
  const id = `${EMAIL_CHANGE}${userId}`;
  const link = { identifier: identifierOf(token), value: userId, expiresAt: expiry() };
  await cancelEmailChange(db, userId);
  await db.verification.upsert({ where: { id }, create: { id, ...link }, update: link });
}

export async function cancelEmailChange(db: Db, userId: string): Promise<void> {
  await db.$transaction([
    db.verification.deleteMany({
      where: { value: userId, identifier: { startsWith: EMAIL_CHANGE } },
    }),
    db.user.updateMany({ where: { id: userId }, data: NO_CONFIRMATION }),
  ]);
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
  await db.user.updateMany({ where: { id: userId }, data: NO_CONFIRMATION });
}
