import { refuse } from "./refusal";

interface Waiting {
  most(): number;
  start(): void;
}

/** Limits how many of one caller's requests are under way at once, in this process. */
export class Concurrency {
  readonly #callers = new Map<string, { running: number; waiting: Waiting[] }>();

  constructor(private readonly mostWaiting: number) {}

  /**
   * Waits until fewer than `most()` of the caller's are running, and gives the function to call at
   * the end. Refuses with `busy` if too many are waiting already.
   */
  async acquire(caller: string, most: () => number): Promise<() => void> {
    const own = this.#callers.get(caller) ?? { running: 0, waiting: [] };
    this.#callers.set(caller, own);
    if (own.waiting.length >= this.mostWaiting) refuse("TOO_MANY_REQUESTS", "busy");
    const startNext = () => {
      while (own.waiting[0] && own.running < own.waiting[0].most()) {
        own.running++;
        own.waiting.shift()?.start();
      }
      if (own.running === 0) this.#callers.delete(caller);
    };
    await new Promise<void>((start) => {
      own.waiting.push({ most, start });
      startNext();
    });
    return () => {
      own.running--;
      startNext();
    };
  }
}
