import type { User } from "../../platform/auth";
import type { Platform } from "../../platform/platform";
import { announceChange } from "./events";

// Order matters: each browser also claims to be those after it.
const BROWSERS = Object.entries({
  Edge: /Edg\w*\//,
  Opera: /OPR\//,
  "Samsung Internet": /SamsungBrowser/,
  LINE: / Line\//,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
});

const SYSTEMS = Object.entries({
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
});

const firstMatch = (names: [string, RegExp][], userAgent: string | null) =>
  names.find(([, pattern]) => pattern.test(userAgent ?? ""))?.[0] ?? null;

/** Better Auth's own list hands out each session's token, and only after a recent sign-in. */
export async function listDevices({ db }: Platform, user: User) {
  const sessions = await db.session.findMany({
    where: { userId: user.id, expiresAt: { gt: new Date() } },
    orderBy: { updatedAt: "desc" },
  });
  return sessions
    .map(({ id, userAgent, updatedAt }) => ({
      id,
      current: id === user.sessionId,
      browser: firstMatch(BROWSERS, userAgent),
      system: firstMatch(SYSTEMS, userAgent),
      lastUsedAt: updatedAt.toISOString(),
    }))
    .sort((a, b) => Number(b.current) - Number(a.current));
}

export async function signOutDevice(platform: Platform, user: User, id: string): Promise<void> {
  await platform.db.session.deleteMany({ where: { id, userId: user.id } });
  await announceChange(platform, user.id);
}
