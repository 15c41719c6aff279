import type { ServerResponse } from "node:http";
import type { Config } from "../config";

/** For everything but pages and their scripts: it is data, and can run or load nothing. */
const DATA_POLICY = "default-src 'none'; frame-ancestors 'none'";

/** A worker obeys the policy that came with its own script, not its page's. */
export const SCRIPT_POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; img-src 'self'; style-src 'self'; manifest-src 'self'; frame-ancestors 'none'";

/** Only our own files run, and of inline scripts only those that carry this response's nonce. */
export function pagePolicy(nonce: string, dev: boolean): string {
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}' ${dev ? "'unsafe-eval'" : "'wasm-unsafe-eval'"}`,
    `style-src 'self' ${dev ? "'unsafe-inline'" : `'nonce-${nonce}'`}`,
    "style-src-attr 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "worker-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

/** Set on the raw response, so that they also reach pages and streams, which bypass Fastify. */
export function setSecurityHeaders(response: ServerResponse, config: Config): void {
  response.setHeader("content-security-policy", DATA_POLICY);
  response.setHeader("x-content-type-options", "nosniff");
  // Addresses hold invitation codes and reset tokens.
  response.setHeader("referrer-policy", "same-origin");
  if (config.publicUrl?.startsWith("https:")) {
    response.setHeader("strict-transport-security", "max-age=31536000");
  }
}
