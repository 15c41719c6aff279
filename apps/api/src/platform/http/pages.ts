import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { FastifyInstance } from "fastify";
import type { Platform } from "../platform";
import { pagePolicy } from "./security-headers";
import { staticFileRoutes } from "./static-files";

/** The web app, which gets every request that the API does not claim. */
export interface Pages {
  readonly dev: boolean;
  /** The built files that are served under /_next/static. */
  readonly staticFolder: string;
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>;
}

export function pageRoutes(app: FastifyInstance, platform: Platform, pages: Pages): void {
  if (!pages.dev) staticFileRoutes(app, pages.staticFolder, "/_next/static");
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", (_request, _body, done) => done(null));
  app.route({
    // The pages have no server actions, so nothing is posted to them but by development tools.
    method: pages.dev ? ["GET", "POST"] : "GET",
    url: "/*",
    config: { label: "page" },
    handler(request, reply) {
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
