import type { Socket } from "node:net";
import cookie from "@fastify/cookie";
import { type AnyTRPCRouter, TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { TRPC_ERROR_CODES_BY_KEY } from "@trpc/server/rpc";
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from "fastify";
import type { ContextOf } from "../context";
import { explain } from "../explain-error";
import type { Module } from "../module";
import type { Platform } from "../platform";
import { Refusal, refuse } from "../refusal";
import { downloadRoutes } from "./downloads";
import { monitor } from "./monitoring";
import { LOCAL_HOSTS } from "./own-hosts";
import { type Pages, pageRoutes } from "./pages";
import { setSecurityHeaders } from "./security-headers";
import { streamsOf } from "./streams";
import { proceduresOf, trpcRoutes } from "./trpc-routes";

const BODY_BYTES = 256 * 1024;
const DRAIN_MS = 10_000;

const socketsOf = new WeakMap<FastifyInstance, Set<Socket>>();

function refusalOf(error: unknown, request: FastifyRequest): Refusal {
  const { statusCode = 500 } = error as { statusCode?: number };
  if (error instanceof TRPCError || statusCode >= 500) return explain(error);
  if (statusCode === 413) {
    return new Refusal("PAYLOAD_TOO_LARGE", "too-large", { bytes: request.routeOptions.bodyLimit });
  }
  if (statusCode === 415) return new Refusal("UNSUPPORTED_MEDIA_TYPE", "json-required");
  if (statusCode === 404) return new Refusal("NOT_FOUND", "not-found");
  return new Refusal("BAD_REQUEST", "bad-request");
}

/** Answers in tRPC's shape on every route, so that clients read all refusals in one way. */
function sendRefusal(reply: FastifyReply, refusal: Refusal): void {
  const { code, message, reason, detail } = refusal;
  const httpStatus = getHTTPStatusCodeFromError(refusal);
  if (detail?.retryAfter) reply.header("retry-after", detail.retryAfter);
  reply
    .code(httpStatus)
    .header("cache-control", "no-store")
    .send({
      error: {
        message,
        code: TRPC_ERROR_CODES_BY_KEY[code],
        data: { code, httpStatus, reason, detail },
      },
    });
}

function comesFromOurPages({ config }: Platform, request: FastifyRequest): boolean {
  const { origin } = request.headers;
  if (origin === undefined || origin === config.publicUrl) return true;
  // With a public address, only the server's own machine may use another.
  if (config.publicUrl && !LOCAL_HOSTS.includes(request.hostname)) return false;
  return URL.canParse(origin) && new URL(origin).host === request.host;
}

/** What the server answers with. */
interface Api {
  readonly router: AnyTRPCRouter;
  readonly modules: readonly Module[];
  readonly contextOf: ContextOf;
}

/** The HTTP server with the whole API on it, not yet listening. */
export async function createApp(
  platform: Platform,
  { router, modules, contextOf }: Api,
  pages?: Pages,
): Promise<FastifyInstance> {
  const { config, log } = platform;
  const app = Fastify({
    bodyLimit: BODY_BYTES,
    trustProxy: config.trustedProxies.length > 0 && config.trustedProxies,
    requestTimeout: 120_000,
    forceCloseConnections: "idle",
    // A request that arrives on an open connection during a shutdown is still answered.
    return503OnClosing: false,
    frameworkErrors: (error, request, reply) => sendRefusal(reply, refusalOf(error, request)),
  });

  const sockets = new Set<Socket>();
  socketsOf.set(app, sockets);
  app.server.on("connection", (socket: Socket) => {
    sockets.add(socket.once("close", () => sockets.delete(socket)));
  });

  app.setErrorHandler((err, request, reply) => {
    const refusal = refusalOf(err, request);
    if (refusal !== err && getHTTPStatusCodeFromError(refusal) >= 500) {
      log.error({ err, route: request.routeOptions.url }, "a request failed");
    }
    sendRefusal(reply, refusal);
  });
  app.setNotFoundHandler(async () => refuse("NOT_FOUND", "not-found"));
  let proxyIsKnown = config.trustedProxies.length > 0;
  app.addHook("onRequest", (request, reply, done) => {
    if (!proxyIsKnown && request.headers["x-forwarded-for"]) {
      proxyIsKnown = true;
      log.warn(
        "a request came through a proxy: set TRUSTED_PROXIES, or visitors share one rate limit",
      );
    }
    setSecurityHeaders(reply.raw, config);
    done();
  });
  monitor(app, platform, new Set(proceduresOf(router).map(({ path }) => path)));

  await app.register(async (api) => {
    await api.register(cookie);
    api.addHook("onRequest", (request, reply, done) => {
      // A route that may be cached says so itself.
      reply.header("cache-control", "no-store");
      const reads = request.method === "GET" || request.method === "HEAD";
      const allowed = reads || comesFromOurPages(platform, request);
      done(allowed ? undefined : new Refusal("FORBIDDEN", "wrong-origin"));
    });
    api.all("/api/*", async () => refuse("NOT_FOUND", "not-found"));
    await api.register(async (scope) => trpcRoutes(scope, platform, router, contextOf));
    const downloads = modules.flatMap((module) => module.downloads ?? []);
    downloadRoutes(api, platform, downloads, contextOf);
    for (const module of modules) {
      await api.register(async (scope) => module.routes?.(scope, platform));
    }
  });
  if (pages) await app.register(async (scope) => pageRoutes(scope, platform, pages, modules));
  return app;
}

/** Stops listening, and lets the requests in progress finish. */
export async function drain(app: FastifyInstance, platform: Platform): Promise<void> {
  const sweep = () => {
    streamsOf(platform).endAll();
    app.server.closeIdleConnections();
    // Node does not count as idle a connection that a browser opened ahead and never used.
    for (const socket of socketsOf.get(app) ?? []) if (socket.bytesRead === 0) socket.destroy();
  };
  sweep();
  const sweeping = setInterval(sweep, 50);
  const deadline = setTimeout(() => app.server.closeAllConnections(), DRAIN_MS);
  await app.close().finally(() => {
    clearInterval(sweeping);
    clearTimeout(deadline);
  });
}
