import type { AddressInfo } from "node:net";
import type { FastifyInstance } from "fastify";
import { modules } from "./modules";
import { contextOf } from "./modules/players";
import { takeOrders } from "./operations/control";
import { openSite } from "./operations/open-site";
import { watchForRestore } from "./operations/restore";
import { upkeep } from "./operations/upkeep";
import type { Config } from "./platform/config";
import { createApp, drain } from "./platform/http/app";
import type { Pages } from "./platform/http/pages";
import type { Job } from "./platform/jobs";
import { JobRunner } from "./platform/jobs/runner";
import { startModules } from "./platform/lifecycle";
import { OperatorError } from "./platform/operator-error";
import type { Platform, Surroundings } from "./platform/platform";
import { appRouter } from "./router";

export interface Server {
  readonly platform: Platform;
  readonly runner: JobRunner;
  readonly port: number;
  close(): Promise<void>;
}

export const jobs: readonly Job[] = [...upkeep, ...modules.flatMap((module) => module.jobs ?? [])];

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

interface Options extends Surroundings {
  readonly pages?: Pages;
  /** A test turns this off, and runs the repeating jobs when it chooses. */
  readonly repeatJobs?: boolean;
}

async function open(config: Config, options: Options, onRestore: () => void): Promise<Server> {
  const platform = await openSite(config, options);
  try {
    await watchForRestore(platform, onRestore);
    await startModules(platform, modules);
    await platform.database
      .checkpoint()
      .catch((err) => platform.log.warn({ err }, "no checkpoint"));
    const runner = new JobRunner(platform, jobs, options.repeatJobs);
    await runner.start();
    await takeOrders(platform);
    const app = await createApp(platform, { router: appRouter, modules, contextOf }, options.pages);
    const port = await listen(app, config);
    platform.listeningOn(port);
    // Requests end first, as they may still add steps to the platform's shutdown.
    return { platform, runner, port, close: () => drain(app, platform).finally(platform.close) };
  } catch (error) {
    await platform.close();
    throw error;
  }
}

/** Opens the database, does the start-up work and listens. After a restore it starts afresh. */
export async function startServer(config: Config, options: Options = {}): Promise<Server> {
  let closed = false;
  let current: Server;
  let settled: Promise<unknown>;

  async function reopen(): Promise<void> {
    if (closed) return;
    const { platform, port } = current;
    platform.log.info("a backup was restored: starting afresh");
    try {
      await current.close();
      current = await open({ ...config, port }, options, onRestore);
    } catch (err) {
      platform.log.fatal({ err }, "could not start again after a restore");
      process.exit(1);
    }
  }

  function onRestore(): void {
    settled = settled.then(reopen, () => {});
  }

  settled = open(config, options, onRestore).then((server) => {
    current = server;
  });
  await settled;
  return {
    get platform() {
      return current.platform;
    },
    get runner() {
      return current.runner;
    },
    get port() {
      return current.port;
    },
    async close() {
      closed = true;
      await settled;
      await current.close();
    },
  };
}
