const BAR_WIDTH = 30;
const REDRAW_MS = 100;
/** What a shell expects of a command that Ctrl-C ended. */
export const INTERRUPTED = 130;

/**
 * Runs long work with a progress bar on a terminal's stderr. The first Ctrl-C asks the work to
 * stop with what it has, and a second one ends the process.
 */
export async function withProgress<T>(
  work: (signal: AbortSignal, show: (done: number, note?: string) => void) => Promise<T>,
): Promise<{ result: T; interrupted: boolean }> {
  const stop = new AbortController();
  const interrupt = () => stop.abort();
  const began = performance.now();
  let drawn = began;
  const show = (done: number, note = "") => {
    const now = performance.now();
    if (!process.stderr.isTTY || now - drawn < REDRAW_MS) return;
    drawn = now;
    const bar = "█".repeat(Math.floor(done * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
    const seconds = ((now - began) / 1000).toFixed(1);
    process.stderr.write(`\r${bar} ${Math.floor(done * 100)}%  ${seconds} s  ${note}\x1b[K`);
  };
  process.once("SIGINT", interrupt);
  try {
    return { result: await work(stop.signal, show), interrupted: stop.signal.aborted };
  } finally {
    process.off("SIGINT", interrupt);
    if (drawn !== began) process.stderr.write("\r\x1b[K");
  }
}
