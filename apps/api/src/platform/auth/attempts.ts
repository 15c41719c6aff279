import { type Limit, perHour, perMinute } from "../limits";
import { addressKey, MAILS_PER_RECIPIENT } from "../mail";
import type { Platform } from "../platform";
import { DAY_SECONDS } from "../retention";

interface Attempt {
  readonly path: string;
  readonly address: string;
  /** The address typed into the form, whether or not it has an account. */
  readonly email: string;
  readonly userId: string | undefined;
  /** Set if this browser has signed in with that address before. */
  readonly browserId: string | undefined;
}

interface Counter {
  readonly key: string;
  readonly limit: Limit;
  /** Counted before the attempt and taken back on success, so parallel guesses cannot slip past. */
  readonly failuresOnly?: true;
}

const QUARTER_HOUR = 15 * 60;

/** The wrong passwords that one account can be sent. */
export const WRONG_PASSWORDS = {
  fromAnAddress: { calls: 10, seconds: QUARTER_HOUR },
  fromAnywhere: perHour(100),
  fromAKnownBrowser: { calls: 10, seconds: DAY_SECONDS },
  fromKnownBrowsers: { calls: 50, seconds: DAY_SECONDS },
} satisfies Record<string, Limit>;

const failures = (key: string, limit: Limit): Counter => ({ key, limit, failuresOnly: true });

const accountKey = (email: string) => `sign-in ${addressKey(email)}`;
const accountAtAddressKey = (email: string, address: string) => `${accountKey(email)} ${address}`;

/**
 * Guessing is limited by account, so that a class behind one address is not mistaken for a
 * guesser, and most tightly by account and address, so that a guesser cannot easily lock out the
 * owner. The limits by address alone grow with the number of players that one may hold.
 */
function countersOf({ config }: Platform, { path, address, email, userId }: Attempt): Counter[] {
  const shared = (name: string, { calls, seconds }: Limit): Counter => ({
    key: `${name} ${address}`,
    limit: { calls: calls * config.playersPerAddress, seconds },
  });

  switch (path) {
    case "/sign-in/email":
      return [
        failures(accountAtAddressKey(email, address), WRONG_PASSWORDS.fromAnAddress),
        { ...shared("sign-in", { calls: 3, seconds: QUARTER_HOUR }), failuresOnly: true },
        failures(accountKey(email), WRONG_PASSWORDS.fromAnywhere),
        shared("auth", perMinute(30)),
      ];
    case "/sign-up/email":
      return [shared("sign-up", perHour(3))];
    case "/request-password-reset":
      // Requests are counted, not mails, so that the refusal does not show who has an account.
      return [
        shared("mail", perHour(2)),
        { key: `reset ${addressKey(email)}`, limit: MAILS_PER_RECIPIENT },
      ];
    case "/send-verification-email":
    case "/change-email":
      return [shared("mail", perHour(2))];
    case "/change-password":
    case "/delete-user":
      return [
        { key: `password ${userId ?? address}`, limit: { calls: 10, seconds: QUARTER_HOUR } },
      ];
    default:
      return [
        userId ? { key: `auth ${userId}`, limit: perMinute(300) } : shared("auth", perMinute(30)),
      ];
  }
}

/** The body of a 429, in Better Auth's shape. */
export const tooManyRequests = (retryAfter: number) => ({
  code: "TOO_MANY_REQUESTS",
  message: `Too many attempts. Try again in ${retryAfter} seconds`,
  retryAfter,
});

async function count({ limits }: Platform, counters: readonly Counter[]) {
  let retryAfter = 0;
  // A refused attempt stops here, so that it uses up none of the wider allowances.
  for (const { key, limit } of counters) retryAfter ||= await limits.count(key, limit);
  return {
    retryAfter,
    async succeeded() {
      for (const { key, failuresOnly } of counters) if (failuresOnly) await limits.refund(key);
    },
  };
}

/** Counts an attempt. `retryAfter` is 0 if it may go ahead, or else the seconds to wait. */
export async function countAttempt(platform: Platform, attempt: Attempt) {
  const { path, email, browserId } = attempt;
  if (path === "/sign-in/email" && browserId) {
    const key = accountKey(email);
    const own = await count(platform, [
      { key: `auth ${key} ${browserId}`, limit: perMinute(30) },
      failures(`${key} browser ${browserId}`, WRONG_PASSWORDS.fromAKnownBrowser),
      failures(`${key} browsers`, WRONG_PASSWORDS.fromKnownBrowsers),
    ]);
    if (own.retryAfter === 0) {
      // The account's hourly count cannot refuse this browser, but its failures are part of it.
      const all = await count(platform, [failures(key, WRONG_PASSWORDS.fromAnywhere)]);
      const succeeded = async () => {
        await own.succeeded();
        if (all.retryAfter === 0) await all.succeeded();
      };
      return { retryAfter: 0, succeeded };
    }
  }
  return count(platform, countersOf(platform, attempt));
}

/** Lets an owner who has reset their password straight back in. */
export async function forgetFailures(platform: Platform, email: string): Promise<void> {
  const where = { key: { startsWith: accountKey(email) } };
  for (const { key } of await platform.db.rateLimit.findMany({ where }))
    await platform.limits.reset(key);
}
