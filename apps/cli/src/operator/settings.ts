import { existsSync, readFileSync } from "node:fs";
import { type Config, readConfig } from "@itsumoji/api/operator";
import { decodeText } from "@itsumoji/core/decode";
import { parse } from "dotenv";

export interface Flags {
  readonly port?: string;
  readonly host?: string;
  readonly data?: string;
}

/** A flag beats the environment, which beats a `.env` file in the current folder. */
export function configFrom({ port, host, data }: Flags): Config {
  const { env } = process;
  if (existsSync(".env")) {
    // Node 20's own parser loses a setting that follows a line of spaces or an indented comment.
    const saved = parse(decodeText(readFileSync(".env")).text);
    for (const [name, value] of Object.entries(saved)) env[name] ??= value;
  } else if (existsSync(".env.txt")) {
    // Notepad adds the ending, and Explorer hides it.
    console.error("warning: .env.txt is not read. Rename it to .env");
  }
  const config = readConfig({
    ...env,
    PORT: port ?? env.PORT,
    HOST: host ?? env.HOST,
    DATA_DIR: data ?? env.DATA_DIR,
  });
  if (data !== undefined && config.databaseUrl) {
    console.error("warning: DATABASE_URL is set, so PostgreSQL is used and --data is not");
  }
  return config;
}
