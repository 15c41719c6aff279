import { defineConfig } from "tsdown";

export default defineConfig({
  entry: {
    index: "src/index.ts",
    game: "src/game/public.ts",
    solver: "src/solver/index.ts",
    review: "src/review/index.ts",
    compat: "src/compat/index.ts",
    wordle: "src/compat/wordle/index.ts",
  },
  format: ["esm", "cjs"],
  platform: "neutral",
  target: "es2023",
  fixedExtension: false,
  dts: true,
  report: false,
  // WanaKana is bundled, and has no `exports`. NOTICE has its licence.
  inputOptions: { resolve: { mainFields: ["module", "main"] } },
  // The files in commonjs/ are what make `require` return a class itself.
  cjsDefault: false,
});
