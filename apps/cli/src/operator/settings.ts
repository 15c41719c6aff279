import { existsSync } from "node:fs";
import { type Config, readConfig } from "@itsumoji/api/operator";

export interface Flags {
  readonly port?: string;
  readonly host?: string;
  readonly data?: string;
}

/** A flag beats the environment, which beats a `.env` file in the current folder. */
export function configFrom({ port, host, data }: Flags): Config {
  if (existsSync(".env")) process.loadEnvFile(".env");
  const { env } = process;
  return readConfig({
    ...env,
    PORT: port ?? env.PORT,
    HOST: host ?? env.HOST,
    DATA_DIR: data ?? env.DATA_DIR,
  });
}
