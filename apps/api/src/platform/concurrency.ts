import { refuse } from "./refusal";

/** Limits how many of one caller's requests are under way at once, in this process. */
export class Concurrency {
  readonly #callers = new Map<string, { running: number; waiting: (() => void)[] }>();

  constructor(private readonly mostWaiting: number) {}

  /**
   * Waits until fewer than `most` of the caller's are running, and gives the function to call at
   * the end. Refuses with `busy` if too many are waiting already.
   */
  async acquire(caller: string, most: number): Promise<() => void> {
    const own = this.#callers.get(caller) ?? { running: 0, waiting: [] };
    this.#callers.set(caller, own);
    if (own.running < most) own.running++;
    else if (own.waiting.length >= this.mostWaiting) refuse("TOO_MANY_REQUESTS", "busy");
    else await new Promise<void>((resolve) => own.waiting.push(resolve));
    return () => {
      const next = own.waiting.shift();
      // After a turn of the event loop, so that other callers' requests get in between.
      if (next) setImmediate(next);
      else if (--own.running === 0) this.#callers.delete(caller);
    };
  }
}
