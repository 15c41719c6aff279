import type { Server } from "node:http";
import type { Pool } from "pg";

/** Either database, as the driver reaches it. */
export interface Connections {
  readonly connections: Pool;
  /** With PGlite, the socket that locks the data folder and takes the operator's commands. */
  readonly control?: Server;
  /** PGlite has no background process to do this. */
  checkpoint(): Promise<void>;
  /** Runs work that may drop or rewrite tables, whose files are then not to be missed. */
  reshape<T>(work: () => Promise<T>): Promise<T>;
  close(): Promise<void>;
}
