import { firstLocale } from "@itsumoji/core/site";
import type { User } from "../../platform/auth";
import { forgetFailures } from "../../platform/auth/attempts";
import type { AccountEvents } from "../../platform/auth/better-auth";
import type { Visit } from "../../platform/http/visit";
import { sendMail } from "../../platform/mail";
import type { Platform } from "../../platform/platform";
import { ensurePlayer, notifyPlayer } from "../players";
import { tieRemindersTo } from "../reminders";
import { eraseAccount } from "./erase";
import { becomeAccount } from "./guest-here";

/** Keeps the player's name in step, and has their open pages ask again who is signed in. */
export async function announceChange(platform: Platform, userId: string): Promise<void> {
  const { db } = platform;
  const user = await db.user.findUnique({
    where: { id: userId },
    select: { name: true, player: { select: { id: true, name: true } } },
  });
  if (!user?.player) return;
  if (user.player.name !== user.name) {
    await db.player.updateMany({ where: { userId }, data: { name: user.name } });
  }
  notifyPlayer(platform, user.player.id, "account");
}

/** Follows every sign-up and sign-in: the guest joins the account, or is set aside, in the same response. */
export async function welcome(platform: Platform, visit: Visit, user: User, replaced: User | null) {
  try {
    if (user.playerId === null && !replaced) await becomeAccount(platform, visit, user);
    else await ensurePlayer(platform, visit, user);
    await tieRemindersTo(platform, user, replaced?.sessionId);
    // The browser has just lost the cookie of the session that it had.
    if (replaced) await platform.db.session.deleteMany({ where: { id: replaced.sessionId } });
    // Signing in again as the same person changes nothing that their pages show.
    if (replaced?.id === user.id) return;
    if (replaced) await announceChange(platform, replaced.id);
    await announceChange(platform, user.id);
  } catch (err) {
    // The sign-in stands. The guest cookie is still there, so the next request sees to it.
    platform.log.error({ err }, "a sign-in could not be completed");
  }
}

export const accountEvents = (platform: Platform): AccountEvents => ({
  async mail(userId, { kind, link, to }) {
    const { email, name, locale, player } = await platform.db.user.findUniqueOrThrow({
      where: { id: userId },
      select: { email: true, name: true, locale: true, player: { select: { settings: true } } },
    });
    const chosen = (player?.settings as { locale?: string } | undefined)?.locale;
    return sendMail(platform, {
      userId,
      kind,
      link,
      name,
      to: to ?? email,
      locale: firstLocale(chosen, locale),
    });
  },

  changed: (userId) => announceChange(platform, userId),

  async passwordReset(userId) {
    const { db } = platform;
    const user = await db.user.findUniqueOrThrow({ where: { id: userId } });
    // Until now nobody had shown that the address was theirs. Whoever signed up with it may have
    // been someone else, and must keep no other way in.
    if (!user.emailVerified) {
      await db.$transaction([
        db.passkey.deleteMany({ where: { userId } }),
        db.account.deleteMany({ where: { userId, providerId: { not: "credential" } } }),
        db.user.updateMany({
          where: { id: userId, email: user.email },
          data: { emailVerified: true },
        }),
      ]);
    }
    await forgetFailures(platform, user.email);
  },

  async erase(userId) {
    if ((await eraseAccount(platform, userId)) === "erased") return;
    const { APIError } = await import("better-auth/api");
    throw new APIError("CONFLICT", {
      code: "LAST_ADMIN",
      message: "Make someone else an admin before you delete the last admin's account",
    });
  },
});
