// One durable queue for all that is done later: mail, deadlines, backups and upkeep. It is a table,
// so a job is stored in the transaction that calls for it, and is in every backup.
import type { Job as JobRow } from "../../generated/client";
import type { Tx } from "../database/database";
import type { Platform } from "../platform";

export interface Task extends Pick<JobRow, "key" | "data" | "createdAt"> {
  /** If this try fails, there is no other. */
  readonly isLastTry: boolean;
}

/** A kind of work. One process runs it, but after a crash it runs again: it must be safe to repeat. */
export interface Job {
  /** It is stored, so it must not change. */
  readonly name: string;
  /** Makes it repeat, with nobody calling `enqueue`. */
  readonly everySeconds?: number;
  /** A repeating job that should not wait for its time after a start. */
  readonly runsAtStart?: boolean;
  /** A throw has it tried again, after 5 s, a minute and five minutes. */
  run(platform: Platform, task: Task): Promise<unknown>;
}

interface Request {
  /** What it is about, such as a round's id. It replaces a waiting job of the same name and key. */
  readonly key: string;
  /** Default: now. */
  readonly at?: Date;
  readonly data?: string;
  /** The account with which it is to be deleted. */
  readonly userId?: string;
}

/** Has a job run later. Inside a transaction pass `tx`, and it is stored with the rest or not at all. */
export async function enqueue(
  platform: Platform,
  { name }: Pick<Job, "name">,
  { key, at, data = "", userId }: Request,
  tx: Tx = platform.db,
): Promise<void> {
  const now = platform.clock.now();
  const fields = { dueAt: at ?? now, data, userId, attempts: 0, createdAt: now };
  await tx.job.upsert({
    where: { name_key: { name, key } },
    create: { name, key, ...fields },
    update: fields,
  });
  platform.alarm.setBy(fields.dueAt);
}
