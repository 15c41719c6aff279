import { createTransport } from "nodemailer";
import { type Platform, perPlatform } from "../platform";
import { compose, type Mail } from "./compose";

const transportOf = perPlatform(({ config }) =>
  createTransport({
    url: config.mail?.smtpUrl,
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 30_000,
    disableFileAccess: true,
    disableUrlAccess: true,
  }),
);

/** Hands a mail to the mail server. With none, the operator passes its link on. */
export async function deliver(platform: Platform, mail: Mail): Promise<void> {
  const { config, print } = platform;
  const { kind, to, link } = mail;
  if (!config.mail) {
    if (kind !== "verify" && kind !== "reset") return;
    const purpose = kind === "verify" ? "Email confirmation" : "Password reset";
    // Not in the log, which holds no secrets.
    return print(`${purpose} link for ${to} (SMTP_URL is not set):\n  ${link}\n`);
  }
  await transportOf(platform).sendMail({
    from: config.mail.from,
    to: { name: "", address: to },
    ...compose(mail),
    headers: { "Auto-Submitted": "auto-generated" },
  });
}
