import "@fastify/cookie";
import { isIPv6 } from "node:net";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Platform } from "../platform";

/** What services may know about an HTTP request. */
export interface Visit {
  readonly headers: Headers;
  /** The client's address, as told by a trusted proxy if there is one. For IPv6, its /64. */
  readonly address: string;
  /** Whether the client has closed its connection. */
  hasLeft(): boolean;
  cookie(name: string): string | undefined;
  /** Sets a cookie that scripts cannot read and other sites cannot post with. */
  setCookie(name: string, value: string, options: { maxAge: number }): void;
  clearCookie(name: string): void;
  /** Passes on a ready-made Set-Cookie header. */
  forwardCookie(header: string): void;
}

/** One subscriber holds a whole IPv6 /64, so its addresses count as one. */
export function networkOf(address: string): string {
  if (!isIPv6(address)) return address.slice(0, 64);
  if (address.includes(".")) return address.slice(address.lastIndexOf(":") + 1);
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return `${groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(":")}::`;
}

export function visitOf(platform: Platform, request: FastifyRequest, reply: FastifyReply): Visit {
  const attributes = {
    path: "/",
    httpOnly: true,
    sameSite: "lax",
    secure: platform.config.publicUrl?.startsWith("https:") ?? request.protocol === "https",
  } as const;
  let headers: Headers | undefined;
  return {
    get headers() {
      headers ??= new Headers(
        Object.entries(request.headers).map(([name, value]): [string, string] => [
          name,
          String(value),
        ]),
      );
      return headers;
    },
    address: networkOf(request.ip ?? "unknown"),
    hasLeft: () => reply.raw.closed,
    cookie: (name) => request.cookies[name],
    setCookie: (name, value, { maxAge }) =>
      void reply.setCookie(name, value, { ...attributes, maxAge }),
    clearCookie: (name) => void reply.clearCookie(name, attributes),
    forwardCookie: (header) => void reply.header("set-cookie", header),
  };
}
