import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const at = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@itsumoji\/(core|words)(\/.+)?$/, replacement: at("packages/$1/src$2/index.ts") },
      { find: "@itsumoji/api/operator", replacement: at("apps/api/src/operator.ts") },
    ],
  },
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{packages/*,apps/cli,apps/web}/src/**/*.test.ts"],
          setupFiles: [at("vitest.setup.ts")],
        },
      },
    ],
  },
});
