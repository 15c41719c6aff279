import { cpSync, rmSync } from "node:fs";
import { defineConfig } from "tsdown";

/** Files that the bundle reads at run time, and where it looks for them. */
const ASSETS = {
  "../api/prisma/migrations": "dist/migrations",
  "../../packages/words/data": "data",
  "../../packages/words/node_modules/sql.js/dist/sql-wasm.wasm": "dist/sql-wasm.wasm",
  "../../docs": "dist/guides",
};

/** Of the manual, the site serves only the guides. */
const isShipped = (path: string) =>
  !/^\.\.[\\/]\.\.[\\/]docs[\\/](?!(playing|teaching)[.a-z]*\.md$)/.test(path);

/**
 * Rolldown calls a CommonJS module's loader `require_name`. Packages that were themselves built by
 * it use the same names for variables, which then hide the loaders. Renaming them avoids that.
 */
const avoidLoaderNames = {
  name: "avoid-loader-names",
  transform: (code: string) =>
    /^const require_\w+ = require\(/m.test(code)
      ? code.replace(/\brequire_(?=\w)/g, "required_")
      : undefined,
};

export default defineConfig({
  entry: {
    main: "src/main.ts",
    "api-worker": "../api/src/worker.ts",
    // Piscina starts each thread from a worker.js beside itself.
    worker: "../api/node_modules/piscina/dist/worker.js",
  },
  platform: "node",
  fixedExtension: false,
  dts: false,
  shims: true,
  report: false,
  plugins: [avoidLoaderNames],
  deps: {
    neverBundle: ["next", "@electric-sql/pglite", "pg-native", "@napi-rs/nice"],
    alwaysBundle: [/^@itsumoji\//, "commander", "dotenv", "uqr"],
    onlyBundle: false,
  },
  onSuccess() {
    for (const [from, to] of Object.entries(ASSETS)) {
      rmSync(to, { recursive: true, force: true });
      cpSync(from, to, { recursive: true, filter: isShipped });
    }
  },
});
