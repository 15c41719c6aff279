// A browser that has signed in to an account keeps a proof of it, also after signing out. With
// that it has its own allowance of wrong passwords, which nobody at another browser can use up.
import { createHmac, randomBytes } from "node:crypto";
import type { Visit } from "../http/visit";
import { addressKey } from "../mail";
import type { Platform } from "../platform";
import { DAY_SECONDS, KEPT_DAYS } from "../retention";

const COOKIE = "itsumoji.known";
/** A school's tablet is shared by about a class. */
const MOST_ACCOUNTS = 40;

const proofOf = ({ config }: Platform, browserId: string, email: string) =>
  createHmac("sha256", config.secret)
    .update(`known ${browserId} ${addressKey(email)}`)
    .digest("base64url")
    .slice(0, 16);

function read(visit: Visit) {
  const [browserId = "", ...proofs] = (visit.cookie(COOKIE) ?? "").split(".");
  return /^[\w-]{16}$/.test(browserId) ? { browserId, proofs } : undefined;
}

/** The browser's id, if it has signed in to this account before. */
export function knownBrowser(platform: Platform, visit: Visit, email: string): string | undefined {
  const known = read(visit);
  const isKnown = known?.proofs.includes(proofOf(platform, known.browserId, email));
  return isKnown ? known?.browserId : undefined;
}

export function rememberBrowser(platform: Platform, visit: Visit, email: string): void {
  const { browserId = randomBytes(12).toString("base64url"), proofs = [] } = read(visit) ?? {};
  const newestFirst = [...new Set([proofOf(platform, browserId, email), ...proofs])];
  visit.setCookie(COOKIE, [browserId, ...newestFirst.slice(0, MOST_ACCOUNTS)].join("."), {
    maxAge: KEPT_DAYS.guestCookie * DAY_SECONDS,
  });
}
