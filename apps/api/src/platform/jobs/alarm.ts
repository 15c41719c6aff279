import type { Clock } from "../clock";

const LONGEST_MS = 3_600_000;

/** One timer, set for the earliest of the times that it is given. */
export class Alarm {
  onRing: (() => void) | undefined;
  #timer: NodeJS.Timeout | undefined;
  #ringsAt = Infinity;

  constructor(private readonly clock: Clock) {}

  setBy(time: Date): void {
    const wait = Math.min(Math.max(0, time.getTime() - this.clock.now().getTime()), LONGEST_MS);
    if (performance.now() + wait >= this.#ringsAt) return;
    this.#ringsAt = performance.now() + wait;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#ringsAt = Infinity;
      this.onRing?.();
    }, wait).unref();
  }
}
