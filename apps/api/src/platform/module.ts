import type { FastifyInstance } from "fastify";
import type { Platform } from "./platform";

/** Work that repeats. Every process runs it, so it must be safe to run twice at once. */
export interface Job {
  readonly name: string;
  readonly everySeconds: number;
  run(platform: Platform): Promise<unknown>;
}

/** What a module does besides answering procedures. */
export interface Module {
  /** Runs at every start, after migrations and before serving, in one process at a time. */
  start?(platform: Platform): Promise<unknown>;
  /** Adds plain HTTP routes. `app` is the module's own scope, so it may change body parsers. */
  routes?(app: FastifyInstance, platform: Platform): void | Promise<void>;
  readonly jobs?: readonly Job[];
}
