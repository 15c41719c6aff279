import { createHash } from "node:crypto";
import type { Delivery } from "../../generated/client";
import { perHour } from "../limits";
import { type Platform, perPlatform } from "../platform";
import type { Mail } from "./compose";
import { consoleOutbox, smtpOutbox } from "./outbox";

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

const outboxOf = perPlatform((platform) => {
  const { config, log, onClose, print } = platform;
  const outbox = config.mail
    ? smtpOutbox(platform, {
        url: config.mail.smtpUrl,
        from: config.mail.from,
        onSettled(mail, cause) {
          if (cause !== undefined) log.error({ kind: mail.kind, cause }, "mail could not be sent");
          return recordDelivery(platform, mail, cause === undefined ? "sent" : "refused");
        },
      })
    : consoleOutbox(print);
  onClose(() => outbox.close());
  return outbox;
});

/** Takes up the mail that was waiting when the server last stopped. */
export const resumeMail = (platform: Platform) => void outboxOf(platform);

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
  if (wait === 0) await outboxOf(platform).send(mail);
  else await recordDelivery(platform, mail, "limited");
  return wait;
}
