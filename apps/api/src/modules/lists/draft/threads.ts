import { perPlatform } from "../../../platform/platform";
import { type Tasks, WorkPool } from "../../../platform/pool";
import type { Editor } from "../editors";

/** Long enough to read and pack the largest file on a busy machine. */
export const SLOW = { seconds: 180 };

/** A thread of its own, so that curators and teachers never wait for each other. */
export const studioThread = () =>
  perPlatform((platform) => {
    const pool = new WorkPool(1);
    platform.onClose(() => pool.close());
    return pool;
  });

/** All of the studio's work on drafts goes to one thread, which therefore has them unpacked already. */
const draftThread = studioThread();

/** Runs work on a list's words. A teacher's shares the players' threads. */
export function onDraft<Name extends keyof Tasks>(
  { platform, teacher }: Omit<Editor, "id">,
  name: Name,
  args: Parameters<Tasks[Name]>,
) {
  return teacher ? platform.pool.run(name, args) : draftThread(platform).run(name, args, SLOW);
}
