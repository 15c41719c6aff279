const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

/**
 * Makes a trigger for `work`. Triggers during a run make one more run after it, and a run that
 * fails is tried again after a growing wait. A trigger resolves when its run ends, however it ends.
 */
export function oneAtATime(work: () => Promise<void>, stop: AbortSignal): () => Promise<void> {
  let last = Promise.resolve();
  let isQueued = false;
  let delay = FIRST_RETRY_MS;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function run() {
    isQueued = false;
    clearTimeout(timer);
    if (stop.aborted) return;
    try {
      await work();
      delay = FIRST_RETRY_MS;
    } catch {
      timer = setTimeout(trigger, delay);
      delay = Math.min(2 * delay, LONGEST_RETRY_MS);
    }
  }

  function trigger() {
    if (!isQueued) last = last.then(run);
    isQueued = true;
    return last;
  }
  return trigger;
}
