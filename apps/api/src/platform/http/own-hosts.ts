import { isIPv6 } from "node:net";
import { hostname, networkInterfaces } from "node:os";

/** The names by which a browser reaches a server that is bound to `host`, as written in a URL. */
export function ownHosts(host: string): string[] {
  const everywhere = host === "0.0.0.0" || host === "::";
  const bound = everywhere
    ? [
        hostname(),
        ...Object.values(networkInterfaces()).flatMap((all = []) => all.map((one) => one.address)),
      ]
    : [host];
  return [...new Set(["localhost", "127.0.0.1", ...bound])].map((name) =>
    isIPv6(name) ? `[${name}]` : name,
  );
}
