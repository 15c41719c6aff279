import type { AddressInfo } from "node:net";
import type { FastifyInstance } from "fastify";
import { modules } from "./modules";
import type { Config } from "./platform/config";
import { createApp, drain } from "./platform/http/app";
import type { Pages } from "./platform/http/pages";
import { scheduleJobs, startModules } from "./platform/lifecycle";
import type { Job } from "./platform/module";
import { OperatorError } from "./platform/operator-error";
import { openPlatform, type Platform, type Surroundings } from "./platform/platform";
import { appRouter } from "./router";

export interface Server {
  readonly platform: Platform;
  readonly app: FastifyInstance;
  readonly port: number;
  close(): Promise<void>;
}

export const jobs: readonly Job[] = [
  { name: "forget rate limits", everySeconds: 600, run: ({ limits }) => limits.forgetExpired() },
  ...modules.flatMap((module) => module.jobs ?? []),
];

async function listen(app: FastifyInstance, { host, port }: Config): Promise<number> {
  try {
    await app.listen({ host, port });
    return (app.server.address() as AddressInfo).port;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") {
      throw new OperatorError(`PORT ${port} is in use. Choose another with --port or PORT.`);
    }
    if (code === "EACCES") throw new OperatorError(`PORT ${port} needs more privileges.`);
    if (syscall) throw new OperatorError(`HOST ${host} is not an address of this machine.`);
    throw error;
  }
}

/** Opens the database, does the start-up work and listens. */
export async function startServer(
  config: Config,
  { pages, ...surroundings }: Surroundings & { readonly pages?: Pages } = {},
): Promise<Server> {
  const platform = await openPlatform(config, surroundings);
  try {
    await startModules(platform, modules);
    scheduleJobs(platform, jobs);
    const app = await createApp(platform, appRouter, modules, pages);
    const port = await listen(app, config);
    platform.listeningOn(port);
    return {
      platform,
      app,
      port,
      // Requests end first, as they may still add steps to the platform's shutdown.
      close: () => drain(app, platform).finally(platform.close),
    };
  } catch (error) {
    await platform.close();
    throw error;
  }
}
