import { createHash, randomUUID } from "node:crypto";
import type { Delivery } from "../../generated/client";
import { enqueue, type Job } from "../jobs";
import { perHour } from "../limits";
import type { Platform } from "../platform";
import type { Mail } from "./compose";
import { deliver } from "./transport";

export type { MailKind } from "./wording";

/** Of one kind to one address. */
export const MAILS_PER_RECIPIENT = perHour(5);

/** The account page says what became of a confirmation mail. */
async function recordDelivery({ db, log }: Platform, mail: Mail, delivery: Delivery) {
  if (mail.kind !== "verify") return;
  await db.user
    .updateMany({
      where: { id: mail.userId, confirmationTo: mail.to },
      data: { confirmationDelivery: delivery },
    })
    .catch((err) => log.error({ err }, "a mail's delivery could not be recorded"));
}

const MAX_WAITING = 1000;
/** Older mail, as from a restored backup, would hold a dead link or stale news. */
const OLDEST_MS = 86_400_000;

const crypto = () => import("better-auth/crypto");

async function settle(platform: Platform, mail: Mail, cause?: string): Promise<void> {
  if (cause) platform.log.error({ kind: mail.kind, cause }, "mail could not be sent");
  await recordDelivery(platform, mail, cause ? "refused" : "sent");
}

const isPermanent = (error: unknown) =>
  ((error as { responseCode?: number }).responseCode ?? 0) >= 500;

/** Its data is the mail, encrypted, since a link in it is a way into the account. */
export const mailJob: Job = {
  name: "mail",
  async run(platform, { data, createdAt, isLastTry }) {
    const { config, clock } = platform;
    const { symmetricDecrypt } = await crypto();
    // After a change of secret it cannot be read, and its link is void anyway.
    const text = await symmetricDecrypt({ key: config.secret, data }).catch(() => "");
    if (!text) return;
    const mail: Mail = JSON.parse(text);
    if (clock.now().getTime() - createdAt.getTime() > OLDEST_MS) {
      return settle(platform, mail, "It waited for over a day");
    }
    try {
      await deliver(platform, mail);
    } catch (error) {
      if (isLastTry || isPermanent(error)) return settle(platform, mail, (error as Error).message);
      throw error;
    }
    await settle(platform, mail);
  },
};

/** No request waits for a mail server. */
async function post(platform: Platform, mail: Mail): Promise<void> {
  const { config, db } = platform;
  if (!config.mail) return deliver(platform, mail);
  if ((await db.job.count({ where: { name: mailJob.name } })) >= MAX_WAITING) {
    return settle(platform, mail, `${MAX_WAITING} messages are waiting`);
  }
  const { symmetricEncrypt } = await crypto();
  const data = await symmetricEncrypt({ key: config.secret, data: JSON.stringify(mail) });
  await enqueue(platform, mailJob, { key: randomUUID(), data, userId: mail.userId });
}

/** Stands for an address in a rate limit's key, so that the table holds none. */
export const addressKey = (email: string) =>
  createHash("sha256").update(email.toLowerCase()).digest("base64url").slice(0, 22);

/**
 * Gives 0 once the mail is queued, whatever the state of the mail server. Past its recipient's
 * allowance it is dropped, and this gives the seconds to wait.
 */
export async function sendMail(platform: Platform, mail: Mail): Promise<number> {
  const key = `mail ${mail.kind} ${addressKey(mail.to)}`;
  const wait = await platform.limits.count(key, MAILS_PER_RECIPIENT);
  if (wait === 0) await post(platform, mail);
  else await recordDelivery(platform, mail, "limited");
  return wait;
}
