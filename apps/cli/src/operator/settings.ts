import { existsSync, readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { type Config, readConfig } from "@itsumoji/api/operator";
import { decodeText } from "@itsumoji/core/decode";

export interface Flags {
  readonly port?: string;
  readonly host?: string;
  readonly data?: string;
}

/** A flag beats the environment, which beats a `.env` file in the current folder. */
export function configFrom({ port, host, data }: Flags): Config {
  const { env } = process;
  const saved = existsSync(".env") ? parseEnv(decodeText(readFileSync(".env")).text) : {};
  for (const [name, value] of Object.entries(saved)) env[name] ??= value;
  return readConfig({
    ...env,
    PORT: port ?? env.PORT,
    HOST: host ?? env.HOST,
    DATA_DIR: data ?? env.DATA_DIR,
  });
}
