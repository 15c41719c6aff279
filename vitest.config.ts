import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { findPostgres } from "./apps/api/src/testing/postgres.ts";

const at = (path: string) => fileURLToPath(new URL(path, import.meta.url));

// CI never skips a database; elsewhere PostgreSQL is optional.
const databases = process.env.CI || findPostgres() ? ["pglite", "postgres"] : ["pglite"];
if (databases.length === 1) console.warn("PostgreSQL was not found: testing on PGlite alone.");

// Every test of the API runs on PGlite. To keep CI short, PostgreSQL runs those where it can differ:
// locks, raw SQL, several connections and backups. With ALL_ON_POSTGRES=1 it runs the rest too.
const ON_POSTGRES = [
  "{races,pooler,several-processes}.test.ts",
  "{operations,platform}/**/*.test.ts",
  "modules/{play,players,reminders,rounds,wordbook,stats}/**/*.test.ts",
  "modules/{accounts/sign-in,groups/teaching,lists/schedule/*,lists/publishing/*}.test.ts",
];
const apiTests = (database: string) =>
  database === "postgres" && !process.env.ALL_ON_POSTGRES ? ON_POSTGRES : ["**/*.test.ts"];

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
          include: apiTests(name).map((files) => `apps/api/src/${files}`),
          globalSetup: [at("apps/api/src/testing/global-setup.ts")],
          // Each file has its own database and server. Sharing a process saves loading the API
          // and compiling PGlite again for every file.
          isolate: false,
        },
      })),
    ],
  },
});
