import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { findPostgres } from "./apps/api/src/testing/postgres.ts";

const at = (path: string) => fileURLToPath(new URL(path, import.meta.url));

// The API's tests run on both databases. CI never skips one; elsewhere PostgreSQL is optional.
const databases = process.env.CI || findPostgres() ? ["pglite", "postgres"] : ["pglite"];
if (databases.length === 1) console.warn("PostgreSQL was not found: testing on PGlite alone.");

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@itsumoji\/(core|words)(\/.+)?$/, replacement: at("packages/$1/src$2/index.ts") },
      { find: "@itsumoji/api/operator", replacement: at("apps/api/src/operator.ts") },
    ],
  },
  test: {
    // Vitest would leave one core idle, which on a small machine is half of them.
    maxWorkers: Math.min(4, availableParallelism()),
    testTimeout: 60_000,
    hookTimeout: 120_000,
    setupFiles: [at("vitest.setup.ts")],
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{packages/*,apps/cli,apps/web}/{src,derive}/**/*.test.ts"],
        },
      },
      ...databases.map((name) => ({
        extends: true as const,
        test: {
          name,
          include: ["apps/api/src/**/*.test.ts"],
          globalSetup: [at("apps/api/src/testing/global-setup.ts")],
          // Each file has its own database and server. Sharing a process saves loading the API
          // and compiling PGlite again for every file.
          isolate: false,
        },
      })),
    ],
  },
});
