import { Piscina } from "piscina";
import { WORKER_FILE } from "./assets";
import { refuse } from "./refusal";

/** The work that threads can do, by name. `worker.ts` fills this in. */
// biome-ignore lint/suspicious/noEmptyInterface: the platform knows no module
export interface Tasks {}

const DEFAULT_SECONDS = 30;
const WAITING_PER_THREAD = 32;

/** Runs heavy work, such as imports and exports, off the thread that answers players. */
export class WorkPool {
  #threads: Piscina | undefined;
  #pending = 0;

  constructor(private readonly size: number) {}

  /** Tasks that are running or waiting. */
  get pending(): number {
    return this.#pending;
  }

  /** Refuses with `busy` when the queue is full, and `too-slow` after `seconds`, waiting included. */
  async run<Name extends keyof Tasks>(
    name: Name,
    args: Parameters<Tasks[Name]>,
    { seconds = DEFAULT_SECONDS } = {},
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    if (this.#pending >= this.size * (1 + WAITING_PER_THREAD)) refuse("TOO_MANY_REQUESTS", "busy");
    this.#threads ??= new Piscina({
      filename: WORKER_FILE,
      minThreads: 0,
      maxThreads: this.size,
      idleTimeout: 300_000,
      resourceLimits: { maxOldGenerationSizeMb: 1024 },
    });
    const signal = AbortSignal.timeout(seconds * 1000);
    this.#pending++;
    try {
      return await this.#threads.run({ name, args }, { signal });
    } catch (error) {
      if (signal.aborted) refuse("TIMEOUT", "too-slow");
      throw error;
    } finally {
      this.#pending--;
    }
  }

  async close(): Promise<void> {
    await this.#threads?.destroy();
  }
}
