import { setTimeout as wait } from "node:timers/promises";
import { createTransport } from "nodemailer";
import { compose, type Mail } from "./compose";

export interface Outbox {
  /** Returns at once and never throws: no request waits for a mail server. */
  send(mail: Mail): void;
  /** Gives mail that is on its way a moment to leave, and gives up on the rest. */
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
const CLOSE_GRACE_MS = 2000;

/** Mail waits in memory only: each message holds a link that its reader can ask for again. */
export function smtpOutbox(options: SmtpOptions): Outbox {
  const { url, from, onSettled, retryAfterMs = [5_000, 60_000, 300_000] } = options;
  const transport = createTransport({
    url,
    // A class that signs up together must not open forty connections.
    pool: true,
    maxConnections: 3,
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 30_000,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  const waiting = new Set<Promise<void>>();
  const closing = new AbortController();

  async function deliver(mail: Mail) {
    const message = { from, to: { name: "", address: mail.to }, ...compose(mail) };
    for (let attempt = 0; ; attempt++) {
      try {
        await transport.sendMail({ ...message, headers: { "Auto-Submitted": "auto-generated" } });
        return;
      } catch (error) {
        const delay = retryAfterMs[attempt];
        if (delay === undefined || isPermanent(error)) throw error;
        await wait(delay, null, { signal: closing.signal }).catch(() => Promise.reject(error));
      }
    }
  }

  return {
    send(mail) {
      if (waiting.size >= MAX_WAITING) {
        return void onSettled(mail, `${MAX_WAITING} messages are waiting`);
      }
      const delivery = deliver(mail)
        .then(
          () => onSettled(mail),
          (error: Error) => onSettled(mail, error.message),
        )
        .finally(() => waiting.delete(delivery));
      waiting.add(delivery);
    },
    async close() {
      closing.abort();
      await Promise.race([Promise.all(waiting), wait(CLOSE_GRACE_MS, null, { ref: false })]);
      transport.close();
    },
  };
}

const isPermanent = (error: unknown) =>
  ((error as { responseCode?: number }).responseCode ?? 0) >= 500;

/** With no mail server, the operator passes links on. They bypass the log, which holds no secrets. */
export function consoleOutbox(print: (text: string) => void): Outbox {
  return {
    send({ kind, to, link }) {
      if (kind !== "verify" && kind !== "reset") return;
      const purpose = kind === "verify" ? "Email confirmation" : "Password reset";
      print(`${purpose} link for ${to} (SMTP_URL is not set):\n  ${link}\n`);
    },
    close: async () => {},
  };
}
