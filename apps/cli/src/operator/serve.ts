import { exitOnUncaughtError, startServer } from "@itsumoji/api/operator";
import { greeting } from "./greeting";
import { configFrom, type Flags } from "./settings";
import { loadWebApp } from "./web-app";

const SHUTDOWN_MS = 25_000;

interface ServeFlags extends Flags {
  readonly dev?: boolean;
  readonly apiOnly?: boolean;
}

export async function serve(flags: ServeFlags): Promise<void> {
  const config = configFrom(flags);
  // A log that cannot be written, say on a full disk, must not stop the game.
  process.stderr.on("error", () => {});
  const pages = flags.apiOnly ? undefined : await loadWebApp(flags.dev ?? false);
  exitOnUncaughtError(config);
  const server = await startServer(config, { pages });
  const { platform, port } = server;
  const shared = platform.originsForOthers();
  console.log(greeting({ origin: platform.origin(), shared, host: config.host, port }));
  await new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  // Every acknowledged write is committed, so giving up on a stuck shutdown loses nothing.
  setTimeout(() => process.exit(1), SHUTDOWN_MS);
  await server.close();
  // Next keeps timers and watchers that would hold the process open.
  process.exit(0);
}
