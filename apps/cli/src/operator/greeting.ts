import { renderUnicodeCompact } from "uqr";

interface Addresses {
  /** For links, as in mail. */
  readonly origin: string;
  /** By which other devices reach the site, best first. */
  readonly shared: readonly string[];
  readonly host: string;
  readonly port: number;
}

/** The drawing is in the light squares, so a terminal must show it white on black. */
function qrCode(url: string): string {
  const lines = renderUnicodeCompact(url, { border: 2 }).split("\n");
  return lines
    .map((line) => (process.stdout.isTTY ? `\x1b[97;40m${line}\x1b[0m` : line))
    .join("\n");
}

/** What `serve` prints once it is listening. */
export function greeting({ origin, shared, host, port }: Addresses): string {
  const local = `http://localhost:${port}`;
  const behind =
    new URL(origin).hostname === "localhost" ? "" : `, listening on ${host} port ${port}`;
  const ready = `Itsumoji is ready at ${origin}${behind}`;
  const [best, ...others] = shared;
  const isOpen = host === "0.0.0.0" || host === "::";
  if (!best)
    return isOpen
      ? `${ready}\nThis computer is on no network yet, so no tablet can reach it.`
      : ready;
  // A site with a certificate is a public one, behind a proxy.
  if (best.startsWith("https:")) return ready;
  return [
    ready,
    "",
    ...(isOpen ? [`On this computer:    ${local}`] : []),
    `On pupils' tablets:  ${best}`,
    qrCode(best),
    ...(others.length > 0
      ? [`If that is not their network, set PUBLIC_URL to one of: ${others.join(" ")}`]
      : []),
    "If a tablet cannot connect, put it on this computer's Wi-Fi, and allow Node.js in the firewall.",
  ].join("\n");
}
