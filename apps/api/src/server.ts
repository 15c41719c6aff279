import type { AddressInfo } from "node:net";
import type { FastifyInstance } from "fastify";
import { modules } from "./modules";
import type { Config } from "./platform/config";
import { createApp } from "./platform/http/app";
import { scheduleJobs, startModules } from "./platform/lifecycle";
import { openPlatform, type Platform, type Surroundings } from "./platform/platform";
import { appRouter } from "./router";

export interface Server {
  readonly platform: Platform;
  readonly app: FastifyInstance;
  close(): Promise<void>;
}

/** Opens the database, does the start-up work and listens. */
export async function startServer(config: Config, surroundings?: Surroundings): Promise<Server> {
  const platform = await openPlatform(config, surroundings);
  try {
    await startModules(platform, modules);
    scheduleJobs(
      platform,
      modules.flatMap((module) => module.jobs ?? []),
    );
    const app = await createApp(platform, appRouter, modules);
    platform.onClose(() => app.close());
    await app.listen({ host: config.host, port: config.port });
    platform.listeningOn((app.server.address() as AddressInfo).port);
    return { platform, app, close: platform.close };
  } catch (error) {
    await platform.close();
    throw error;
  }
}
