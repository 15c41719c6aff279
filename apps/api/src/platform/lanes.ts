import { refuse } from "./refusal";

/** Limits how much of one caller's work is under way at once, in this process. */
export class Lanes {
  readonly #lanes = new Map<string, { running: number; waiting: (() => void)[] }>();

  constructor(private readonly mostWaiting: number) {}

  /**
   * Waits until fewer than `width` hold the key's lane, and gives the function that leaves it.
   * Refuses with `busy` if too many are waiting already.
   */
  async enter(key: string, width: number): Promise<() => void> {
    const lane = this.#lanes.get(key) ?? { running: 0, waiting: [] };
    this.#lanes.set(key, lane);
    if (lane.running < width) lane.running++;
    else if (lane.waiting.length >= this.mostWaiting) refuse("TOO_MANY_REQUESTS", "busy");
    else await new Promise<void>((resolve) => lane.waiting.push(resolve));
    return () => {
      const next = lane.waiting.shift();
      // After a turn of the event loop, so that other callers' requests get in between.
      if (next) setImmediate(next);
      else if (--lane.running === 0) this.#lanes.delete(key);
    };
  }
}
