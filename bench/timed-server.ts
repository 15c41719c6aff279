// For benchmarks that time single procedures, over HTTP.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Clock } from "../apps/api/src/platform/clock";
import { readConfig } from "../apps/api/src/platform/config";
import type { Platform } from "../apps/api/src/platform/platform";
import { startServer } from "../apps/api/src/server";
import { startPostgres } from "../apps/api/src/testing/postgres";

/** Together they stay within a procedure's rate limit. */
const [WARM_UP, CALLS] = [10, 100];

export async function timeCalls(call: () => Promise<unknown>) {
  const times: number[] = [];
  for (let i = 0; i < WARM_UP + CALLS; i++) {
    const start = performance.now();
    await call();
    if (i >= WARM_UP) times.push(performance.now() - start);
  }
  times.sort((a, b) => a - b);
  const at = (share: number) => Number(times[Math.floor(share * (CALLS - 1))]?.toFixed(1));
  return { "median ms": at(0.5), "p95 ms": at(0.95) };
}

/** Runs `work` against a server and a database of its own, and then removes both. */
export async function withServer(
  clock: Clock,
  work: (platform: Platform) => Promise<void>,
  database: "postgres" | "embedded" = "postgres",
) {
  const postgres = database === "postgres" ? await startPostgres() : undefined;
  const folder = mkdtempSync(join(tmpdir(), "itsumoji-bench-"));
  try {
    const { platform, close } = await startServer(
      readConfig({ DATABASE_URL: postgres?.url, DATA_DIR: folder, PORT: "0", LOG_LEVEL: "error" }),
      { clock },
    );
    await work(platform).finally(close);
  } finally {
    await postgres?.remove();
    rmSync(folder, { recursive: true, force: true });
  }
}
