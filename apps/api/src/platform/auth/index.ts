import { LRUCache } from "lru-cache";
import { lookUp } from "../database/gather";
import type { Visit } from "../http/visit";
import { type Platform, perPlatform } from "../platform";
import { type User, usersOfSessions } from "../sql";
import type { AccountEvents } from "./better-auth";
import { COOKIE_PREFIX, usesSecureCookies } from "./cookies";

export type { User };

const CHECKED_COOKIES = 50_000;

const cookieName = (platform: Platform, name: string) =>
  `${usesSecureCookies(platform) ? "__Secure-" : ""}${COOKIE_PREFIX}.${name}`;

export const sessionCookieName = (platform: Platform) => cookieName(platform, "session_token");

/** False for a session that is to end with the browser. */
export const staysSignedIn = (platform: Platform, visit: Visit) =>
  !visit.cookie(cookieName(platform, "dont_remember"));

const accountEvents = new WeakMap<Platform, AccountEvents>();

/** Says what is to follow from a change to an account. The accounts module calls it at the start. */
export const onAccountEvents = (platform: Platform, events: AccountEvents) =>
  void accountEvents.set(platform, events);

/** Loaded at first use: a guest's game needs none of it, and the server starts sooner. */
export const authOf = perPlatform(async (platform) => {
  const { createAuth } = await import("./better-auth");
  return createAuth(platform, accountEvents.get(platform) as AccountEvents);
});

/** The id of the session that Better Auth finds behind a cookie, once it has checked the signature. */
const sessionIdsOf = perPlatform(
  (platform) =>
    new LRUCache<string, string>({
      max: CHECKED_COOKIES,
      async fetchMethod(cookie) {
        const headers = { cookie: `${sessionCookieName(platform)}=${encodeURIComponent(cookie)}` };
        const { api } = await authOf(platform);
        return (await api.getSession({ headers, query: { disableRefresh: true } }))?.session.id;
      },
      ignoreFetchAbort: true,
    }),
);

const usersOf = perPlatform(({ db }) =>
  lookUp(
    (ids) => usersOfSessions(db, ids),
    (user) => user.sessionId,
  ),
);

/**
 * Better Auth checks a cookie once, as that costs more than a whole guess. Whether the session
 * still stands is asked each time, so a sign-out or a change of role holds at once, everywhere.
 */
export async function userOfCookie(platform: Platform, cookie: string): Promise<User | null> {
  const sessionId = await sessionIdsOf(platform).fetch(cookie);
  return (sessionId && (await usersOf(platform)(sessionId))) || null;
}

/** The signed-in user, if any. A guest costs no query. */
export async function userOf(platform: Platform, visit: Visit): Promise<User | null> {
  const cookie = visit.cookie(sessionCookieName(platform));
  return cookie ? userOfCookie(platform, cookie) : null;
}
