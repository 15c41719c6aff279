import { authOf, type User } from "../../platform/auth";
import type { Platform } from "../../platform/platform";
import { waysIn } from "./ways-in";

/** Where the user's newest confirmation link goes, and what became of its mail. */
export async function newestConfirmation({ db }: Platform, { id }: User) {
  const user = await db.user.findUnique({ where: { id } });
  if (!user?.confirmationTo || !user.confirmationDelivery || !user.confirmationUntil) return null;
  const state = user.confirmationUntil > new Date() ? user.confirmationDelivery : "expired";
  return { to: user.confirmationTo, state } as const;
}

/** What a reset by this link would do, or null if it has expired or is spent. */
export async function describeReset(platform: Platform, token: string) {
  const { internalAdapter } = await (await authOf(platform)).$context;
  const link = await internalAdapter.findVerificationValue(`reset-password:${token}`);
  if (!link || link.expiresAt < new Date()) return null;
  const user = await platform.db.user.findUnique({ where: { id: link.value } });
  if (!user) return null;
  const { passkeys, linked } = user.emailVerified
    ? { passkeys: [], linked: [] }
    : await waysIn(platform, user);
  return {
    email: user.email,
    removes: { passkeys: passkeys.length, providers: linked.map(({ provider }) => provider) },
  };
}
