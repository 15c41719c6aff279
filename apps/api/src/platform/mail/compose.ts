import type { Locale } from "@itsumoji/core/site";
import { type MailKind, wording } from "./wording";

export interface Mail {
  kind: MailKind;
  userId: string;
  to: string;
  name: string;
  locale: Locale;
  link: string;
}

const escapeHtml = (text: string) => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);

/** The player's name goes only in the body, never in a header. */
export function compose({ kind, to, name, locale, link }: Mail) {
  const { greeting, signature, [kind]: words } = wording[locale];
  const { subject, action, footnote } = words;
  const lead = words.lead.replace("{address}", () => to);
  const href = escapeHtml(link);
  return {
    subject,
    text: `${[greeting(name), lead, link, footnote, signature].join("\n\n")}\n`,
    html: `<!doctype html>
<html lang="${locale}">
<body style="margin:0;padding:24px;background:#faf6ee;color:#26221d;font:16px/1.7 sans-serif">
<div style="max-width:32em;margin:auto">
<p style="font-size:20px;font-weight:bold">${signature}</p>
<p>${escapeHtml(greeting(name))}</p>
<p>${escapeHtml(lead)}</p>
<p><a href="${href}" style="display:inline-block;padding:10px 20px;border-radius:8px;background:#26221d;color:#fff;text-decoration:none">${action}</a></p>
<p style="font-size:14px;color:#5c554b">${footnote}</p>
</div>
</body>
</html>
`,
  };
}
