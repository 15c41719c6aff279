import { Piscina } from "piscina";
import { WORKER_FILE } from "./assets";
import { FairQueue } from "./fair-queue";
import { refuse } from "./refusal";
import type { Sender } from "./sender";

/** The work that threads can do, by name. `worker.ts` fills this in. */
// biome-ignore lint/suspicious/noEmptyInterface: the platform knows no module
export interface Tasks {}

const DEFAULT_SECONDS = 30;

/** Runs heavy work, such as imports and exports, off the thread that answers players. */
export class WorkPool {
  #threads: Piscina | undefined;
  readonly #queue: FairQueue;

  constructor(private readonly size: number) {
    this.#queue = new FairQueue(size);
  }

  /** Tasks that are running or waiting. */
  get pending(): number {
    return this.#queue.pending;
  }

  /**
   * Refuses with `busy` when the queue is full, and `too-slow` after `seconds`, waiting included.
   * Work for a player must name them in `by`, so that it takes turns with other players'.
   */
  async run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    { seconds = DEFAULT_SECONDS, by }: { seconds?: number; by?: Sender | undefined } = {},
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    this.#threads ??= new Piscina({
      filename: WORKER_FILE,
      minThreads: 0,
      maxThreads: this.size,
      idleTimeout: 300_000,
      resourceLimits: { maxOldGenerationSizeMb: 1024 },
    });
    const threads = this.#threads;
    const signal = AbortSignal.timeout(seconds * 1000);
    return this.#queue
      .run(by, signal, () => threads.run({ name, input }, { signal }))
      .catch((error) => {
        if (error?.name === "AbortError" || error === signal.reason) refuse("TIMEOUT", "too-slow");
        throw error;
      });
  }

  async close(): Promise<void> {
    await this.#threads?.destroy();
  }
}
