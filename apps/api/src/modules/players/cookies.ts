// What a browser says of who is using it, besides an account's session.
import { createHmac, timingSafeEqual } from "node:crypto";
import type { Player } from "../../platform/context";
import type { Visit } from "../../platform/http/visit";
import type { Platform } from "../../platform/platform";
import { DAY_SECONDS, KEPT_DAYS } from "../../platform/retention";

const LIFE = { maxAge: KEPT_DAYS.guestCookie * DAY_SECONDS };

/** A cookie of ids, which only this site can have written. */
function signedCookie(name: string) {
  const cookie = `itsumoji.${name}`;
  const signed = ({ config }: Platform, text: string) =>
    `${text}.${createHmac("sha256", config.secret).update(`${name} ${text}`).digest("base64url")}`;
  return {
    read(platform: Platform, visit: Visit): string[] {
      const value = visit.cookie(cookie);
      if (!value) return [];
      const [text = ""] = value.split(".");
      const [given, expected] = [Buffer.from(value), Buffer.from(signed(platform, text))];
      const isOurs = given.length === expected.length && timingSafeEqual(given, expected);
      return isOurs ? text.split("_") : [];
    },
    write(platform: Platform, visit: Visit, ids: readonly string[]): void {
      if (ids.length > 0) visit.setCookie(cookie, signed(platform, ids.join("_")), LIFE);
      else if (visit.cookie(cookie)) visit.clearCookie(cookie);
    },
  };
}

export const guestCookie = signedCookie("guest");

/** The guests who were here before the present pupil, the latest first. */
export const earlierCookie = signedCookie("earlier");

/** The place that a pupil's code has opened here: its member, its player, and this device's id. */
export const pupilCookie = signedCookie("pupil");

/** Why the guest is kept out of the account: `chosen` on the form, or `set-aside` at a sign-in. */
export const apartCookie = signedCookie("apart");

/** Gives the cookies their full life again, so that someone who keeps playing is never forgotten. */
export function renewGuestCookie(platform: Platform, visit: Visit, player: Player): void {
  if (!player.guest) return;
  for (const cookie of [guestCookie, pupilCookie]) {
    const ids = cookie.read(platform, visit);
    // One that names a deleted guest must not come back over the cookie that has just replaced it.
    if (ids.includes(player.id)) cookie.write(platform, visit, ids);
  }
}
