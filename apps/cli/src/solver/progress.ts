const BAR_WIDTH = 30;
const REDRAW_MS = 100;
const LOG_MS = 5000;
/** The time left is worked out from about this much of the latest progress. */
const PACE_MS = 10_000;
const FIRST_ESTIMATE_MS = 2000;
/** What a shell expects of a command that Ctrl-C ended. */
export const INTERRUPTED = 130;
const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/**
 * Runs long work with a progress bar on a terminal's stderr. With `isLong`, it gives the time left
 * too, and where there is no terminal a line every few seconds. The first Ctrl-C or SIGTERM asks
 * the work to stop with what it has, and a second one ends the process.
 */
export async function withProgress<T>(
  work: (signal: AbortSignal, show: (done: number, note?: string) => void) => Promise<T>,
  isLong = false,
): Promise<{ result: T; interrupted: boolean }> {
  const { isTTY } = process.stderr;
  const stop = new AbortController();
  const interrupt = () => stop.abort();
  const began = performance.now();
  const timeLeft = paceKeeper();
  let drawn = began;
  const show = (done: number, note = "") => {
    const now = performance.now();
    if (isLong) note = timeLeft(now, done);
    if (!(isTTY || isLong) || now - drawn < (isTTY ? REDRAW_MS : LOG_MS)) return;
    drawn = now;
    const bar = "█".repeat(Math.floor(done * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
    const figures = `${Math.floor(done * 100)}%  ${((now - began) / 1000).toFixed(1)} s  ${note}`;
    process.stderr.write(isTTY ? `\r${bar} ${figures}\x1b[K` : `${figures}\n`);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  try {
    return { result: await work(stop.signal, show), interrupted: stop.signal.aborted };
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    if (isTTY && drawn !== began) process.stderr.write("\r\x1b[K");
  }
}

/** Gives the time left in words, or nothing until there is a pace to go by. */
export function paceKeeper(): (now: number, done: number) => string {
  let steps: { now: number; done: number }[] = [];
  return (now, done) => {
    // Resumed work leaps to where it stopped, which says nothing of its pace.
    if (done - (steps.at(-1)?.done ?? 0) > 0.1) steps = [];
    steps.push({ now, done });
    while (now - (steps[1]?.now ?? now) > PACE_MS) steps.shift();
    const [from = { now, done }] = steps;
    if (now - from.now < FIRST_ESTIMATE_MS || done <= from.done) return "";
    const seconds = Math.ceil((((1 - done) / (done - from.done)) * (now - from.now)) / 1000);
    if (seconds < 100) return `about ${seconds} s left`;
    if (seconds < 6000) return `about ${Math.round(seconds / 60)} min left`;
    return `about ${Math.round(seconds / 3600)} h left`;
  };
}
