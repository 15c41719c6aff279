import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import staticFiles from "@fastify/static";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Module } from "../module";
import type { Platform } from "../platform";
import { LOCAL_HOSTS } from "./own-hosts";
import { pagePolicy, SCRIPT_POLICY } from "./security-headers";
import { networkOf } from "./visit";

/** The web app, which gets every request that the API does not claim. */
export interface Pages {
  readonly dev: boolean;
  /** The built files that are served under /_next/static, with their .br and .gz forms. */
  readonly staticFolder: string;
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>;
}

/** Next would gzip these anew for every visitor. Their names hold a hash, so they never change. */
async function staticRoutes(app: FastifyInstance, root: string): Promise<void> {
  app.addHook("onRoute", (route) => {
    route.config = { ...route.config, label: "static" };
  });
  app.addHook("onRequest", async (_request, reply) => {
    reply.headers({ "content-security-policy": SCRIPT_POLICY, vary: "accept-encoding" });
  });
  await app.register(staticFiles, {
    root,
    prefix: "/_next/static/",
    preCompressed: true,
    index: false,
    immutable: true,
    maxAge: "365d",
  });
}

/** The pages cannot reach the database, so what their titles need goes to them in a request header. */
async function previewOf(platform: Platform, modules: readonly Module[], request: FastifyRequest) {
  try {
    const url = new URL(request.url, "http://localhost");
    for (const module of modules) {
      const preview = await module.preview?.(platform, url, networkOf(request.ip));
      if (preview) return encodeURIComponent(JSON.stringify(preview));
    }
  } catch {
    // Its subject is gone, the visitor is over a limit or the database is away: the usual title serves.
  }
  return "";
}

export function pageRoutes(
  app: FastifyInstance,
  platform: Platform,
  pages: Pages,
  modules: readonly Module[],
): void {
  if (!pages.dev) app.register((scope) => staticRoutes(scope, pages.staticFolder));
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", (_request, _body, done) => done(null));
  app.route({
    // The pages have no server actions, so nothing is posted to them but by development tools.
    method: pages.dev ? ["GET", "POST"] : "GET",
    url: "/*",
    config: { label: "page" },
    async handler(request, reply) {
      request.raw.headers["x-preview"] = await previewOf(platform, modules, request);
      // A page on this machine puts this in its invitations.
      const isLocal = [...LOCAL_HOSTS, "0.0.0.0"].includes(request.hostname);
      request.raw.headers["x-shared-origin"] = (isLocal && platform.originsForOthers()[0]) || "";
      const policy = pagePolicy(randomBytes(16).toString("base64"), pages.dev);
      // Next reads the nonce from this request header, and puts it on its scripts.
      request.raw.headers["content-security-policy"] = policy;
      const response = reply.hijack().raw.setHeader("content-security-policy", policy);
      pages.handle(request.raw, response).catch((err) => {
        platform.log.error({ err }, "a page failed");
        if (!response.headersSent) response.statusCode = 500;
        response.end();
      });
    },
  });
}
