import { type Job, SLICE_MS } from "../job";
import type { Engine, Lane, Outcome } from "./engine";

/** The lanes that one job's search runs on. */
export class Crew {
  readonly job: Job;
  private readonly local: Lane;

  constructor(engine: Engine, job: Job) {
    this.job = job;
    this.local = localLane(engine, job);
  }

  /** Has every lane call `step` until it says that there is nothing left to take. */
  async share(step: (lane: Lane) => Promise<boolean>): Promise<void> {
    while (await step(this.local)) await this.job.pause();
  }

  dismiss(): void {}
}

/** Searches on this thread in slices, so that an abort gets through with no shared memory. */
function localLane(engine: Engine, job: Job): Lane {
  return {
    async search(tasks, until) {
      const outcomes: Outcome[] = [];
      // A task that is cut short starts again from the cache. Longer slices make sure that it ends.
      for (let slice = SLICE_MS; ; slice *= 1.25) {
        const sliceEnd = Math.min(until, performance.now() + slice);
        outcomes.push(...engine.search(tasks.slice(outcomes.length), sliceEnd));
        if (outcomes.length === tasks.length || sliceEnd === until) return outcomes;
        await job.pause();
        if (job.signal?.aborted) return outcomes;
      }
    },
    strategy: async (position, proved) => engine.strategy(position, proved),
  };
}
