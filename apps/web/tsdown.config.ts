import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "tsdown";

// Runs after `next build`, whose files the service worker lists.
const id = readFileSync(".next/BUILD_ID", "utf8").trim();
const assets = readdirSync(".next/static", { recursive: true, encoding: "utf8" })
  .filter((file) => /\.(js|css)$/.test(file))
  .map((file) => `/_next/static/${file.replaceAll("\\", "/")}`);

export default defineConfig({
  entry: "service-worker/sw.ts",
  tsconfig: "service-worker/tsconfig.json",
  outDir: "public",
  outputOptions: { entryFileNames: "sw.js" },
  format: "iife",
  platform: "browser",
  clean: false,
  dts: false,
  minify: true,
  deps: { alwaysBundle: [/./], onlyBundle: false },
  define: { BUILD: JSON.stringify({ id, assets }), "process.env.NODE_ENV": '"production"' },
});
