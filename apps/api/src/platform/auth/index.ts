import { createHmac, timingSafeEqual } from "node:crypto";
import { lookUp } from "../database/gather";
import type { Visit } from "../http/visit";
import { type Platform, perPlatform } from "../platform";

export interface User {
  readonly id: string;
  readonly email: string;
  readonly emailVerified: boolean;
  readonly name: string;
  readonly role: "player" | "admin";
  readonly sessionId: string;
}

export const COOKIE_PREFIX = "itsumoji";

export const usesSecureCookies = ({ config }: Platform) =>
  config.publicUrl?.startsWith("https:") ?? false;

const cookieName = (platform: Platform, name: string) =>
  `${usesSecureCookies(platform) ? "__Secure-" : ""}${COOKIE_PREFIX}.${name}`;

export const sessionCookieName = (platform: Platform) => cookieName(platform, "session_token");

/** False for a session that is to end with the browser. */
export const staysSignedIn = (platform: Platform, visit: Visit) =>
  !visit.cookie(cookieName(platform, "dont_remember"));

const sessionsOf = perPlatform(({ sql }) =>
  lookUp(
    // Better Auth dates sessions by the system clock.
    (tokens) => sql<User & { token: string }>`
      SELECT s.token, u.id, u.email, u."emailVerified", u.name, u.role::text, s.id AS "sessionId"
      FROM "Session" s JOIN "User" u ON u.id = s."userId"
      WHERE s.token = ANY(${tokens}) AND s."expiresAt" > ${new Date()}`,
    (session) => session.token,
  ),
);

/**
 * Reads the cookie that Better Auth signed. Every guess comes through here, so this is one
 * prepared query, where Better Auth's own lookup runs its router and two. Nothing is cached: a
 * sign-out or a change of role holds at once, in every process.
 */
export async function userOfCookie(platform: Platform, cookie: string): Promise<User | null> {
  const [token = "", signature = ""] = cookie.split(".");
  const given = Buffer.from(signature, "base64");
  const expected = createHmac("sha256", platform.config.secret).update(token).digest();
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return null;
  const session = await sessionsOf(platform)(token);
  if (!session) return null;
  const { token: _, ...user } = session;
  return user;
}

/** The signed-in user, if any. A guest costs no query. */
export async function userOf(platform: Platform, visit: Visit): Promise<User | null> {
  const cookie = visit.cookie(sessionCookieName(platform));
  return cookie ? userOfCookie(platform, cookie) : null;
}
