import { type DestinationStream, type Logger, pino } from "pino";
import type { Config } from "./config";

export type Log = Logger;

/**
 * A database error quotes the query's arguments or the failing row, which may hold an answer or
 * a token. So of such an error only the codes and the call stack are logged.
 */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { code, severity } = error as { code?: unknown; severity?: unknown };
  const fromDatabase = /^(Prisma|DriverAdapter)/.test(error.name) || severity !== undefined;
  return {
    type: error.name,
    code,
    sqlState: sqlStateOf(error),
    message: fromDatabase ? undefined : error.message,
    stack: error.stack?.split("\n").filter((line) => line.startsWith("    at ")),
    cause: error.cause instanceof Error ? describeError(error.cause) : undefined,
  };
}

/** PostgreSQL's five-character code for an error, through however many wrappers. */
export function sqlStateOf(error: unknown): string | undefined {
  if (typeof error !== "object" || error === null) return undefined;
  const { originalCode, severity, code, meta, driverAdapterError, cause } = error as Record<
    string,
    unknown
  >;
  if (typeof originalCode === "string") return originalCode;
  if (severity !== undefined && typeof code === "string") return code;
  return sqlStateOf(meta ?? driverAdapterError ?? cause);
}

/** One JSON object a line, on stderr. Log an error as `log.error({ err }, "what failed")`. */
export function createLog(config: Config, destination: DestinationStream = process.stderr): Log {
  return pino(
    {
      level: config.logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
      redact: ["answer", "word", "password", "token", "secret", "cookie", "email"].flatMap(
        (key) => [key, `*.${key}`],
      ),
    },
    destination,
  );
}
