import type { FastifyInstance } from "fastify";
import type { Download } from "./http/downloads";
import type { Job } from "./jobs";
import type { Platform } from "./platform";

/** What a module does besides answering procedures. */
export interface Module {
  /** Runs at every start, after migrations and before serving, in one process at a time. */
  start?(platform: Platform): Promise<unknown>;
  /** Adds plain HTTP routes. `app` is the module's own scope, so it may change body parsers. */
  routes?(app: FastifyInstance, platform: Platform): void | Promise<void>;
  /** Facts for the title of a page that is shared by link. Undefined if the address is no such page. */
  preview?(platform: Platform, url: URL, visitorAddress: string): Promise<object | undefined>;
  readonly downloads?: readonly Download[];
  /** What the queue runs for it. */
  readonly jobs?: readonly Job[];
}
