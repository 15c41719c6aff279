import { setTimeout as wait } from "node:timers/promises";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { authOf, sessionCookieName, userOf, userOfCookie } from "../../platform/auth";
import { countAttempt, tooManyRequests } from "../../platform/auth/attempts";
import { knownBrowser, rememberBrowser } from "../../platform/auth/known-browser";
import { type Visit, visitOf } from "../../platform/http/visit";
import { holdsUnstorableText } from "../../platform/inputs";
import type { Platform } from "../../platform/platform";
import { welcome } from "./events";

const BASE = "/api/auth";
const BODY_BYTES = 32 * 1024;

/** A reset for a real account does more work, so every answer waits this long. */
const RESET_FLOOR_MS = 300;

function toFetchRequest(url: URL, request: FastifyRequest, visit: Visit): Request {
  const headers = new Headers(visit.headers);
  headers.delete("content-length");
  if (request.method === "GET") return new Request(url, { headers });
  // Better Auth refuses a cookie that comes with no Origin. A browser sends one with every POST,
  // so this is a script, which no other site can make a player run.
  if (!headers.has("origin")) headers.set("origin", url.origin);
  headers.set("content-type", "application/json");
  return new Request(url, { method: "POST", headers, body: JSON.stringify(request.body ?? {}) });
}

/** The user whose session a response begins or renews, by whatever method. */
function userSignedInBy(platform: Platform, response: Response) {
  const start = `${sessionCookieName(platform)}=`;
  const cookie = response.headers.getSetCookie().findLast((header) => header.startsWith(start));
  const value = cookie?.slice(start.length).split(";")[0];
  return value ? userOfCookie(platform, decodeURIComponent(value)) : null;
}

/** Better Auth, behind our limits. Refusals here have its shape: `{code, message}`. */
export function authRoutes(app: FastifyInstance, platform: Platform): void {
  // Only JSON is taken, as a form on another site cannot send it. Sign-out may have no body.
  const parseJson = app.getDefaultJsonParser("error", "error");
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>(
    "application/json",
    { parseAs: "string" },
    (request, body, done) => parseJson(request, body || "{}", done),
  );

  app.route<{ Body: { email?: unknown } | undefined }>({
    method: ["GET", "POST"],
    url: `${BASE}/*`,
    bodyLimit: BODY_BYTES,
    exposeHeadRoute: false,
    async handler(request, reply) {
      const visit = visitOf(platform, request, reply);
      const url = new URL(request.url, platform.origin());
      const path = url.pathname.slice(BASE.length);
      // One spelling for each path, or another spelling would escape that path's limit.
      if (!/^(\/[\w-]+)+$/.test(path)) {
        return reply.code(404).send({ code: "NOT_FOUND", message: "Not found" });
      }
      if (holdsUnstorableText([request.body, request.query])) {
        const message = "Text holds a NUL or a broken Unicode character";
        return reply.code(400).send({ code: "VALIDATION_ERROR", message });
      }

      const before = await userOf(platform, visit);
      const email = typeof request.body?.email === "string" ? request.body.email.trim() : "";
      const { retryAfter, succeeded } = await countAttempt(platform, {
        path,
        address: visit.address,
        email,
        userId: before?.id,
        browserId: knownBrowser(platform, visit, email),
      });
      if (retryAfter > 0) {
        return reply.code(429).header("retry-after", retryAfter).send(tooManyRequests(retryAfter));
      }

      const auth = await authOf(platform);
      const [response] = await Promise.all([
        auth.handler(toFetchRequest(url, request, visit)),
        path === "/request-password-reset" && wait(RESET_FLOOR_MS),
      ]);
      if (response.ok) await succeeded();

      const after = await userSignedInBy(platform, response);
      if (after && after.sessionId !== before?.sessionId) {
        await welcome(platform, visit, after, before);
      }

      const signedIn = after ?? before;
      if (signedIn && path !== "/delete-user") rememberBrowser(platform, visit, signedIn.email);

      for (const cookie of response.headers.getSetCookie()) visit.forwardCookie(cookie);
      for (const name of ["content-type", "location", "retry-after"]) {
        if (response.headers.has(name)) reply.header(name, response.headers.get(name));
      }
      return reply.code(response.status).send(await response.text());
    },
  });
}
