import { setTimeout as sleep } from "node:timers/promises";
import type { Job as JobRow } from "../../generated/client";
import type { Platform } from "../platform";
import type { Job } from ".";

const RETRY_SECONDS = [5, 60, 300];
/** Of one name in one process, so that a dead mail server holds up no round. */
const AT_ONCE = 3;
/** A job is claimed by moving its time this far ahead. If its process dies, it comes due again. */
const CLAIM_SECONDS = 120;
/** How soon a process finds the jobs of one that has stopped. */
const POLL_SECONDS = 5;
/** A repeating job's first run. Later ones keep their pace across restarts. */
const FIRST_RUN_SECONDS = 60;
const CLOSE_GRACE_MS = 2000;

/** Runs the queue's jobs as they come due. Every process has one. */
export class JobRunner {
  readonly #jobs: ReadonlyMap<string, Job>;
  /** By the row as it was claimed. */
  readonly #running = new Map<JobRow, Promise<void>>();
  #looking = Promise.resolve();
  #closed = false;

  constructor(
    private readonly platform: Platform,
    jobs: readonly Job[],
    /** Off in tests, where nothing is to happen unless a call has asked for it. */
    private readonly repeats = true,
  ) {
    const wanted = jobs.filter((job) => repeats || job.everySeconds === undefined);
    this.#jobs = new Map(wanted.map((job) => [job.name, job]));
  }

  async start(): Promise<void> {
    const { db, alarm, clock, onClose } = this.platform;
    for (const { name, everySeconds, runsAtStart } of this.#jobs.values()) {
      if (everySeconds === undefined) continue;
      const first = { name, key: "", dueAt: this.#in(FIRST_RUN_SECONDS), createdAt: clock.now() };
      await db.job.createMany({ data: first, skipDuplicates: true });
      // Its period may have been shortened, or the clock put back.
      const latest = this.#in(runsAtStart ? 0 : Math.max(everySeconds, CLAIM_SECONDS));
      await db.job.updateMany({ where: { name, dueAt: { gt: latest } }, data: { dueAt: latest } });
    }
    alarm.onRing = () => this.#look();
    onClose(() => this.#close());
    this.#look();
  }

  /** Runs what is due, to its end. */
  async drain(): Promise<void> {
    await this.#look();
    while (this.#running.size > 0) {
      await Promise.all(this.#running.values());
      await this.#looking;
    }
  }

  #in(seconds: number): Date {
    return new Date(this.platform.clock.now().getTime() + seconds * 1000);
  }

  #look(): Promise<void> {
    this.#looking = this.#looking.then(async () => {
      await this.#startDue().catch((err) => this.#logOutage(err));
      if (this.repeats) this.platform.alarm.setBy(this.#in(POLL_SECONDS));
    });
    return this.#looking;
  }

  #logOutage(err: unknown): void {
    if (!this.#closed) this.platform.log.warn({ err }, "the job queue could not be reached");
  }

  async #startDue(): Promise<void> {
    const { db, clock, alarm } = this.platform;
    while (!this.#closed) {
      const running = [...this.#running.keys()].map(({ name, key }) => ({ name, key }));
      const hasRoom = (name: string) => running.filter((it) => it.name === name).length < AT_ONCE;
      const next = await db.job.findFirst({
        where: { name: { in: [...this.#jobs.keys()].filter(hasRoom) }, NOT: running },
        orderBy: { dueAt: "asc" },
      });
      if (!next) return;
      if (next.dueAt > clock.now()) return alarm.setBy(next.dueAt);
      const claimed = { ...next, dueAt: this.#in(CLAIM_SECONDS) };
      if (!(await this.#change(next, { dueAt: claimed.dueAt }))) continue;
      const run = this.#run(claimed)
        .catch((err) => this.#logOutage(err))
        .finally(() => {
          this.#running.delete(claimed);
          this.#look();
        });
      this.#running.set(claimed, run);
    }
  }

  /** Changes or deletes a row, unless it has been claimed or enqueued anew since it was read. */
  async #change({ name, key, dueAt, createdAt }: JobRow, data: Partial<JobRow> | null) {
    const [{ job }, where] = [this.platform.db, { name, key, dueAt, createdAt }];
    return (await (data ? job.updateMany({ where, data }) : job.deleteMany({ where }))).count > 0;
  }

  async #run(row: JobRow): Promise<void> {
    const { name, everySeconds = Infinity, run } = this.#jobs.get(row.name) as Job;
    const retrySeconds = RETRY_SECONDS[row.attempts];
    let next = { seconds: everySeconds, attempts: 0 };
    try {
      await run(this.platform, { ...row, isLastTry: retrySeconds === undefined });
    } catch (err) {
      if (this.#closed) return void (await this.#release(row));
      this.platform.log.error({ err, job: name }, "a job failed");
      if (retrySeconds !== undefined) {
        next = { seconds: Math.min(retrySeconds, everySeconds), attempts: row.attempts + 1 };
      }
    }
    const { seconds, attempts } = next;
    await this.#change(row, seconds === Infinity ? null : { dueAt: this.#in(seconds), attempts });
  }

  #release(row: JobRow): Promise<boolean> {
    return this.#change(row, { dueAt: this.platform.clock.now() });
  }

  /** Gives running jobs a moment to end. The rest are left due, for another process or the next start. */
  async #close(): Promise<void> {
    this.#closed = true;
    this.platform.alarm.onRing = undefined;
    await this.#looking;
    await Promise.race([
      Promise.all(this.#running.values()),
      sleep(CLOSE_GRACE_MS, null, { ref: false }),
    ]);
    for (const row of this.#running.keys()) await this.#release(row);
  }
}
