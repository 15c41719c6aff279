import { createHash, timingSafeEqual } from "node:crypto";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Platform } from "../platform";
import { refuse } from "../refusal";
import { streamsOf } from "./streams";

declare module "fastify" {
  interface FastifyContextConfig {
    /** The route's name in logs and metrics, in place of its pattern. */
    label?: string;
  }
}

const READY_WITHIN_MS = 3000;
const SLOW_MS = 5000;

let processMetrics: Registry | undefined;

/** Names a request from a fixed set. Its real address may hold a token, a code or a word. */
function labelOf(request: FastifyRequest, procedures: ReadonlySet<string>): string {
  const { url = "unknown", config } = request.routeOptions;
  if (url !== "/api/trpc/*") return config.label ?? url.replace("/api/trpc/", "");
  const path = (request.params as { "*": string })["*"];
  if (procedures.has(path)) return path;
  return path.includes(",") ? "batch" : "unknown";
}

function gauges(platform: Platform, registry: Registry): void {
  const { connections } = platform.database;
  const readings: Record<string, [string, () => number]> = {
    streams: ["Open live-update streams", () => streamsOf(platform).count],
    pool_tasks: ["Solver and import tasks, running or waiting", () => platform.pool.pending],
    database_connections: ["Open database connections", () => connections.totalCount],
    database_waiting: ["Queries waiting for a connection", () => connections.waitingCount],
  };
  for (const [name, [help, read]] of Object.entries(readings)) {
    new Gauge({
      name: `itsumoji_${name}`,
      help,
      registers: [registry],
      collect() {
        this.set(read());
      },
    });
  }
}

function sameSecret(given: string, expected: string): boolean {
  const digest = (text: string) => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(expected));
}

/** Health, readiness, metrics and the request log. */
export function monitor(
  app: FastifyInstance,
  platform: Platform,
  procedures: ReadonlySet<string>,
): void {
  const { config, log, database } = platform;
  const registry = new Registry();
  gauges(platform, registry);
  const durations = new Histogram({
    name: "itsumoji_request_seconds",
    help: "Time to answer a request",
    labelNames: ["route", "status"],
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
    registers: [registry],
  });
  if (config.metricsToken && !processMetrics) {
    processMetrics = new Registry();
    collectDefaultMetrics({ register: processMetrics });
  }

  app.addHook("onResponse", (request, reply, done) => {
    const { statusCode: status, elapsedTime } = reply;
    if (reply.raw.getHeader("content-type") !== "text/event-stream") {
      const route = labelOf(request, procedures);
      durations.observe({ route, status }, elapsedTime / 1000);
      const level = status >= 500 || elapsedTime > SLOW_MS ? "warn" : "debug";
      log[level]({ method: request.method, route, status, ms: Math.round(elapsedTime) }, "request");
    }
    done();
  });

  app.get("/api/health", async (_request, reply) =>
    reply.header("cache-control", "no-store").send({ status: "ok" }),
  );

  // Probes share one query, so that they cannot pile up behind a database that hangs.
  let probe: Promise<boolean> | undefined;
  app.get("/api/ready", async (_request, reply) => {
    probe ??= database.connections
      .query("SELECT 1")
      .then(Boolean, () => false)
      .finally(() => {
        probe = undefined;
      });
    const tooLate = new Promise((resolve) => setTimeout(resolve, READY_WITHIN_MS, false).unref());
    const ready = await Promise.race([probe, tooLate]);
    reply.header("cache-control", "no-store").code(ready ? 200 : 503);
    return { status: ready ? "ok" : "unavailable" };
  });

  app.get("/api/metrics", async (request, reply) => {
    if (!config.metricsToken) refuse("NOT_FOUND", "not-found");
    if (!sameSecret(request.headers.authorization ?? "", `Bearer ${config.metricsToken}`)) {
      refuse("UNAUTHORIZED", "token-required");
    }
    reply.header("cache-control", "no-store").type(registry.contentType);
    return `${await registry.metrics()}\n${await processMetrics?.metrics()}`;
  });
}
