import { setTimeout as wait } from "node:timers/promises";
import { createTransport } from "nodemailer";
import type { QueuedMail } from "../../generated/client";
import type { Platform } from "../platform";
import { compose, type Mail } from "./compose";

export interface Outbox {
  /** Returns once the mail is stored: no request waits for a mail server. */
  send(mail: Mail): Promise<void>;
  /** Gives mail that is on its way a moment to leave. The rest waits for the next start. */
  close(): Promise<void>;
}

interface SmtpOptions {
  url: string;
  from: string;
  /** The mail server took the mail, or it was given up for this `failure`. */
  onSettled(mail: Mail, failure?: string): Promise<void>;
  retryAfterMs?: readonly number[];
}

const MAX_WAITING = 1000;
/** A class that signs up together must not open forty connections. */
const CONNECTIONS = 3;
/** Longer than a try can last. After this, another process takes over the mail of one that died. */
const CLAIM_MS = 90_000;
const LONGEST_NAP_MS = 30_000;
/** Older mail, as from a restored backup, would hold a dead link or stale news. */
const OLDEST_MS = 86_400_000;
const CLOSE_GRACE_MS = 2000;

const crypto = () => import("better-auth/crypto");
const inMs = (ms: number) => new Date(Date.now() + ms);

/** Sends from a queue in the database, which every process works on. A crash may send a mail twice. */
export function smtpOutbox({ db, log, config }: Platform, options: SmtpOptions): Outbox {
  const { url, from, onSettled, retryAfterMs = [5_000, 60_000, 300_000] } = options;
  const key = config.secret;
  const transport = createTransport({
    url,
    pool: true,
    maxConnections: CONNECTIONS,
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 30_000,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  const sending = new Map<string, Promise<void>>();
  let looking = Promise.resolve();
  let nap: NodeJS.Timeout | undefined;
  let closed = false;

  async function deliver({ id, sealed, attempts, createdAt }: QueuedMail): Promise<void> {
    const forget = () => db.queuedMail.deleteMany({ where: { id } });
    const { symmetricDecrypt } = await crypto();
    // After a change of secret it cannot be read, and its link is void anyway.
    const text = await symmetricDecrypt({ key, data: sealed }).catch(() => undefined);
    if (!text) return void (await forget());
    const mail: Mail = JSON.parse(text);
    let failure = createdAt < inMs(-OLDEST_MS) ? "It waited for over a day" : undefined;
    try {
      const message = { from, to: { name: "", address: mail.to }, ...compose(mail) };
      const headers = { "Auto-Submitted": "auto-generated" };
      if (!failure) await transport.sendMail({ ...message, headers });
    } catch (error) {
      if (closed) return;
      const delay = retryAfterMs[attempts];
      if (delay !== undefined && !isPermanent(error)) {
        const data = { attempts: attempts + 1, dueAt: inMs(delay) };
        return void (await db.queuedMail.updateMany({ where: { id }, data }));
      }
      failure = (error as Error).message;
    }
    await forget();
    await onSettled(mail, failure);
  }

  /** Starts on what is due, and gives the milliseconds until there may be more. */
  async function startDue(): Promise<number> {
    while (!closed && sending.size < CONNECTIONS) {
      const next = await db.queuedMail.findFirst({ orderBy: { dueAt: "asc" } });
      if (!next) break;
      const { id, dueAt } = next;
      if (dueAt > new Date()) return dueAt.getTime() - Date.now();
      const claim = { where: { id, dueAt }, data: { dueAt: inMs(CLAIM_MS) } };
      if ((await db.queuedMail.updateMany(claim)).count === 0) continue;
      const delivery = deliver(next)
        .catch(logFailure)
        .finally(() => {
          sending.delete(id);
          look();
        });
      sending.set(id, delivery);
    }
    return LONGEST_NAP_MS;
  }

  function logFailure(err: unknown): undefined {
    if (!closed) log.error({ err }, "the mail queue could not be reached");
  }

  function look(): void {
    looking = looking.then(async () => {
      const ms = (await startDue().catch(logFailure)) ?? LONGEST_NAP_MS;
      clearTimeout(nap);
      if (!closed) nap = setTimeout(look, Math.min(ms, LONGEST_NAP_MS)).unref();
    });
  }

  look();
  return {
    async send(mail) {
      if ((await db.queuedMail.count()) >= MAX_WAITING) {
        return onSettled(mail, `${MAX_WAITING} messages are waiting`);
      }
      const sealed = await (await crypto()).symmetricEncrypt({ key, data: JSON.stringify(mail) });
      const now = new Date();
      await db.queuedMail.create({
        data: { userId: mail.userId, sealed, dueAt: now, createdAt: now },
      });
      look();
    },
    async close() {
      closed = true;
      clearTimeout(nap);
      await looking;
      const ids = [...sending.keys()];
      await Promise.race([
        Promise.all(sending.values()),
        wait(CLOSE_GRACE_MS, null, { ref: false }),
      ]);
      transport.close();
      await db.queuedMail.updateMany({ where: { id: { in: ids } }, data: { dueAt: new Date() } });
    },
  };
}

const isPermanent = (error: unknown) =>
  ((error as { responseCode?: number }).responseCode ?? 0) >= 500;

/** With no mail server, the operator passes links on. They bypass the log, which holds no secrets. */
export function consoleOutbox(print: (text: string) => void): Outbox {
  return {
    async send({ kind, to, link }) {
      if (kind !== "verify" && kind !== "reset") return;
      const purpose = kind === "verify" ? "Email confirmation" : "Password reset";
      print(`${purpose} link for ${to} (SMTP_URL is not set):\n  ${link}\n`);
    },
    close: async () => {},
  };
}
