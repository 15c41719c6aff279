import { type Job, SLICE_MS } from "../job";
import { TICKS_PER_MS } from "./clock";
import type { Engine, Lane, Outcome } from "./engine";
import { SimdEngine } from "./simd";
import { canStartThreads, ThreadLane } from "./thread";

/** Work shorter than this is over before threads would repay their start. */
const ALONE_MS = 60;

/** Does one piece of work on a lane. False if there was none left to take. */
type Step = (lane: Lane) => Promise<boolean>;

/**
 * The lanes that one job's search runs on. It begins on the calling thread. If it lasts, worker
 * threads take over, and the calling thread only hands out work, so that none of them waits for it.
 */
export class Crew {
  readonly job: Job;
  private readonly local: Lane;
  private readonly began = performance.now();
  private readonly hire: (() => ThreadLane[]) | undefined;
  private workers: ThreadLane[] | undefined;
  private readonly abort = () => {
    for (const worker of this.workers ?? []) worker.abort();
  };

  /** @param local Another crew's lane, for a piece of its work that is to stay on that lane. */
  constructor(engine: Engine, job: Job, threads: number, local = localLane(engine, job)) {
    this.job = job;
    this.local = local;
    if (threads > 1 && engine instanceof SimdEngine && canStartThreads()) {
      this.hire = () => Array.from({ length: threads }, () => new ThreadLane(engine.blueprint));
    }
    job.signal?.addEventListener("abort", this.abort);
  }

  /** The nodes that worker threads have searched. */
  get hiredNodes(): number {
    return (this.workers ?? []).reduce((sum, { nodes }) => sum + nodes, 0);
  }

  /** Has every lane take steps until there are none left. */
  async share(step: Step): Promise<void> {
    while (!this.workers) {
      if (!(await step(this.local))) return;
      await this.job.pause();
      if (!this.job.stopped && performance.now() - this.began > ALONE_MS) {
        this.workers = this.hire?.();
      }
    }
    await Promise.all(
      this.workers.map(async (worker) => {
        await worker.ready;
        while (await step(worker));
      }),
    );
  }

  dismiss(): void {
    this.job.signal?.removeEventListener("abort", this.abort);
    for (const worker of this.workers ?? []) worker.close();
  }
}

/** Searches on this thread in slices, so that an abort gets through with no shared memory. */
function localLane(engine: Engine, job: Job): Lane {
  return {
    get ticks() {
      return engine.clock.ticks;
    },
    async search(position, tasks, { until = Infinity, ticks = Infinity }) {
      const outcomes: Outcome[] = [];
      const lastTick = this.ticks + ticks;
      // A task that is cut short starts again from the cache. Longer slices make sure that it ends.
      for (let slice = SLICE_MS * TICKS_PER_MS; ; slice *= 1.25) {
        const limit = { until, ticks: Math.min(slice, lastTick - this.ticks) };
        outcomes.push(...engine.search(position, tasks.slice(outcomes.length), limit));
        const isSpent = this.ticks >= lastTick || performance.now() >= until;
        if (outcomes.length === tasks.length || isSpent) return outcomes;
        await job.pause();
        if (job.signal?.aborted) return outcomes;
      }
    },
    strategy: async (position, proved, cutoff) =>
      engine.clock.run({ cutoff }, () => engine.strategy(position, proved)),
  };
}
