import { isIPv6 } from "node:net";
import { hostname, networkInterfaces } from "node:os";

/** This machine's names for itself, as written in a URL. */
export const LOCAL_HOSTS = ["localhost", "127.0.0.1", "[::1]"];

const isEverywhere = (host: string) => host === "0.0.0.0" || host === "::";
const inUrl = (name: string) => (isIPv6(name) ? `[${name}]` : name);

/** The names by which a browser reaches a server that is bound to `host`. */
export function ownHosts(host: string): string[] {
  const bound = isEverywhere(host)
    ? [
        hostname(),
        ...Object.values(networkInterfaces()).flatMap((all = []) => all.map((one) => one.address)),
      ]
    : [host];
  return [...new Set([...LOCAL_HOSTS, ...bound.map(inUrl)])];
}

/** The adapters of containers, virtual machines and VPNs, as each system names them. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt)|tailscale|virtual|vmware|vpn|wsl/i;
/** VirtualBox's own network, whose adapter Windows calls "Ethernet". */
const HOST_ONLY = /^192\.168\.56\./;

/** The addresses by which other devices may reach a server that is bound to `host`, likeliest first. */
export function hostsForOthers(host: string, adapters = networkInterfaces()): string[] {
  if (!isEverywhere(host)) return LOCAL_HOSTS.includes(inUrl(host)) ? [] : [inUrl(host)];
  return Object.entries(adapters)
    .flatMap(([name, all = []]) =>
      all
        .filter(
          (one) => one.family === "IPv4" && !one.internal && !one.address.startsWith("169.254."),
        )
        .map(({ address }) => ({
          address,
          isVirtual: VIRTUAL.test(name) || HOST_ONLY.test(address),
        })),
    )
    .sort((a, b) => Number(a.isVirtual) - Number(b.isVirtual))
    .map(({ address }) => address);
}
