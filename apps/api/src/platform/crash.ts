import type { Config } from "./config";
import { createLog } from "./log";

/**
 * After an error that nothing caught, the process's state is unknown, and every acknowledged write
 * is committed. So it is logged, and the supervisor gets to start a fresh process.
 */
export function exitOnUncaughtError(config: Config): void {
  const log = createLog(config);
  for (const event of ["uncaughtException", "unhandledRejection"]) {
    // Ahead of Next's listeners, which print the error and carry on.
    process.prependListener(event as "uncaughtException", (err) => {
      log.fatal({ err }, "an error was not caught");
      process.exit(1);
    });
  }
}
