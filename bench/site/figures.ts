export function percentile(values: readonly number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? Number.NaN;
}

export const latencies = (times: readonly number[]) =>
  `p50 ${percentile(times, 0.5).toFixed(1)} ms, p99 ${percentile(times, 0.99).toFixed(1)} ms`;

/** Runs `call`, and adds the milliseconds that it took to `times`. */
export async function timed<T>(times: number[], call: () => Promise<T>): Promise<T> {
  const start = performance.now();
  const result = await call();
  times.push(performance.now() - start);
  return result;
}

/** Prints a result. One that misses its target makes the run fail. */
export function report(met: boolean, text: string): void {
  console.log(`${met ? "met   " : "MISSED"} ${text}`);
  if (!met) process.exitCode = 1;
}
