import { createHash } from "node:crypto";
import { perHour } from "../limits";
import { type Platform, perPlatform } from "../platform";
import type { Mail } from "./compose";
import { consoleOutbox, smtpOutbox } from "./outbox";

export type { MailKind } from "./wording";

/** Of one kind to one address. Past it mail is dropped in silence: a refusal would show who has an account. */
const PER_RECIPIENT = perHour(5);

const outboxOf = perPlatform(({ config, log, onClose, print }) => {
  const outbox = config.mail
    ? smtpOutbox({
        url: config.mail.smtpUrl,
        from: config.mail.from,
        onFailure: (failure) => log.error(failure, "mail could not be sent"),
      })
    : consoleOutbox(print);
  onClose(() => outbox.close());
  return outbox;
});

/** Stands for an address in a rate limit's key, so that the table holds none. */
export const addressKey = (email: string) =>
  createHash("sha256").update(email.toLowerCase()).digest("base64url").slice(0, 22);

/** Resolves once the mail is queued, whatever the state of the mail server. */
export async function sendMail(platform: Platform, mail: Mail): Promise<void> {
  const wait = await platform.limits.count(
    `mail ${mail.kind} ${addressKey(mail.to)}`,
    PER_RECIPIENT,
  );
  if (wait === 0) outboxOf(platform).send(mail);
}
