const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

/**
 * Makes a trigger for `work`. Triggers during a run make one more run after it, and a run that
 * fails is tried again after a growing wait.
 */
export function oneAtATime(work: () => Promise<void>, stop: AbortSignal): () => void {
  let running = false;
  let again = false;
  let delay = FIRST_RETRY_MS;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function trigger() {
    again = running;
    if (running || stop.aborted) return;
    running = true;
    clearTimeout(timer);
    try {
      await work();
      delay = FIRST_RETRY_MS;
    } catch {
      timer = setTimeout(trigger, delay);
      delay = Math.min(2 * delay, LONGEST_RETRY_MS);
    }
    running = false;
    if (again) void trigger();
  }
  return () => void trigger();
}
