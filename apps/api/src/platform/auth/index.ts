import { createHmac, timingSafeEqual } from "node:crypto";
import type { Visit } from "../http/visit";
import type { Platform } from "../platform";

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

const FIND_USER = `
  SELECT u.id, u.email, u."emailVerified", u.name, u.role::text, s.id AS "sessionId"
  FROM "Session" s JOIN "User" u ON u.id = s."userId"
  WHERE s.token = $1 AND s."expiresAt" > $2::timestamp`;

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
  const { rows } = await platform.database.connections.query<User>({
    name: "find-user",
    text: FIND_USER,
    // Better Auth dates sessions by the system clock, and the column holds UTC with no zone.
    values: [token, new Date().toISOString()],
  });
  return rows[0] ?? null;
}

/** The signed-in user, if any. A guest costs no query. */
export async function userOf(platform: Platform, visit: Visit): Promise<User | null> {
  const cookie = visit.cookie(sessionCookieName(platform));
  return cookie ? userOfCookie(platform, cookie) : null;
}
