import type { Server } from "node:http";
import type { Pool } from "pg";

/** Either database, as the driver reaches it. */
export interface Connections {
  readonly connections: Pool;
  /** With PGlite, the socket that locks the data folder and takes the operator's commands. */
  readonly control?: Server;
  close(): Promise<void>;
}
