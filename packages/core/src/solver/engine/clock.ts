/**
 * A tick is a fixed amount of work, and about this many go by in a millisecond. Work is shared out
 * in ticks, so that a search that meets no deadline takes the same course on every run.
 */
export const TICKS_PER_MS = 2;
/** A search that is told to stop keeps what it has found, unless it is still in a scan this late. */
export const WIND_DOWN_MS = 200;

/** Times are those of `performance.now()`. */
export interface Limit {
  /** When a search should stop. */
  readonly until?: number;
  /** The most work that a search should do. */
  readonly ticks?: number;
  /** When work of any kind is dropped where it stands. Default: just after `until`. */
  readonly cutoff?: number;
}

class CutOff extends Error {}

/** Holds an engine's work to a limit. The program in thread.ts has the same rules. */
export class Clock {
  ticks = 0;
  private until = Infinity;
  private lastTick = Infinity;
  private cutoff = Infinity;

  /** Gives undefined if the work was cut off. */
  run<T>(limit: Limit, work: () => T): T | undefined {
    const { until = Infinity, ticks = Infinity, cutoff = until + WIND_DOWN_MS } = limit;
    [this.until, this.lastTick, this.cutoff] = [until, this.ticks + ticks, cutoff];
    try {
      return work();
    } catch (error) {
      if (error instanceof CutOff) return undefined;
      throw error;
    } finally {
      [this.until, this.lastTick, this.cutoff] = [Infinity, Infinity, Infinity];
    }
  }

  /** Counts work, and says whether a search should stop. Call it only where a throw does no harm. */
  tick(count: number): boolean {
    const now = performance.now();
    if (now >= this.cutoff) throw new CutOff();
    this.ticks += count;
    return now >= this.until || this.ticks >= this.lastTick;
  }
}
