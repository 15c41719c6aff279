/** After this long with no answer, the screen goes on with what the browser has kept. */
export const SLOW_MS = 3000;
/** After this long a request is given up, as one that hangs on a train must be. */
export const PATIENCE_MS = 8000;

export class NoAnswer extends Error {}

/** The outcome of `work`, or `NoAnswer` if it takes longer than `ms`. The work itself goes on. */
export function within<T>(ms: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new NoAnswer()), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Runs a request, and aborts it with `NoAnswer` if it hangs. */
export async function patiently<T>(request: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stop = new AbortController();
  try {
    return await within(PATIENCE_MS, request(stop.signal));
  } catch (error) {
    stop.abort();
    throw error;
  }
}
