// Web Push: whom the server may call, the keys that it signs with, and the call itself.
import { createECDH, ECDH } from "node:crypto";
import { z } from "zod";
import type { Config } from "../../platform/config";
import type { Platform } from "../../platform/platform";

/** Those of Chrome and its relatives, Firefox, Safari, and Edge on Windows. */
const PUSH_HOSTS =
  /^(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|([a-z\d-]+\.)+(push\.apple\.com|notify\.windows\.com))$/;

const CURVE = "prime256v1";
const TIMEOUT_MS = 10_000;

/** A browser chooses the address that the server will call, so it must be a known service's. */
export function isPushService(config: Pick<Config, "testPushService">, endpoint: string): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { origin, protocol, host, username, password } = new URL(endpoint);
  if (username || password) return false;
  return config.testPushService
    ? origin === config.testPushService
    : protocol === "https:" && PUSH_HOSTS.test(host);
}

function isOnCurve(key: string): boolean {
  try {
    return ECDH.convertKey(key, CURVE, "base64url").length === 65;
  } catch {
    return false;
  }
}

export const endpoint = z.string().max(2048);

/** As a browser's `PushSubscription.toJSON()` gives it. */
export const subscription = z.object({
  endpoint,
  keys: z.object({
    p256dh: z.base64url().length(87).refine(isOnCurve, "Expected a P-256 public key"),
    auth: z.base64url().length(22),
  }),
});

/** The site's VAPID keys, made at first use. In the database, they reach every process and backup. */
export async function pushKeys({ db }: Platform) {
  const name = "push-key";
  const pair = createECDH(CURVE);
  let stored = await db.siteValue.findUnique({ where: { name } });
  if (!stored) {
    pair.generateKeys();
    // Leading zeros are left out of a generated key, and VAPID wants all 32 bytes.
    const value = pair.getPrivateKey("hex").padStart(64, "0");
    await db.siteValue.createMany({ data: { name, value }, skipDuplicates: true });
    stored = await db.siteValue.findUniqueOrThrow({ where: { name } });
  }
  const secret = Buffer.from(stored.value, "hex");
  pair.setPrivateKey(secret);
  return { publicKey: pair.getPublicKey("base64url"), privateKey: secret.toString("base64url") };
}

/** Whom a push service may ask about our messages. It must be given someone. */
function senderOf({ publicUrl, operator: { contact } }: Config): string {
  if (publicUrl?.startsWith("https:")) return publicUrl;
  if (contact?.startsWith("https:")) return contact;
  return `mailto:${contact && !URL.canParse(contact) ? contact : "operator@itsumoji.invalid"}`;
}

/** `gone`: the subscription will never work again. `unsure`: no answer came, so it may have arrived. */
type Delivery = "sent" | "gone" | "unsure";

/**
 * Sends one encrypted message. It throws where another try may work.
 *
 * @param seconds How long the service keeps it for a device that is off.
 */
export async function push(
  platform: Platform,
  { endpoint, p256dh, auth }: { endpoint: string; p256dh: string; auth: string },
  message: object,
  seconds: number,
): Promise<Delivery> {
  // A restored backup may hold any address.
  if (!isPushService(platform.config, endpoint)) return "gone";
  const { generateRequestDetails } = await import("web-push");
  const { headers, body } = generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify(message),
    {
      TTL: seconds,
      vapidDetails: { subject: senderOf(platform.config), ...(await pushKeys(platform)) },
    },
  );
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(endpoint, {
    method: "POST",
    headers,
    body: body && new Uint8Array(body),
    redirect: "manual",
    signal,
  }).catch((error) => (signal.aborted ? undefined : Promise.reject(error)));
  if (!response) return "unsure";
  await response.body?.cancel();
  if (response.ok) return "sent";
  if ([404, 410].includes(response.status)) return "gone";
  throw new Error(`${new URL(endpoint).host} answered a push message with ${response.status}`);
}
