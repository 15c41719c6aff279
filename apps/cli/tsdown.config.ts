import { defineConfig } from "tsdown";

export default defineConfig({
  entry: { main: "src/main.ts" },
  platform: "node",
  fixedExtension: false,
  dts: false,
  deps: { alwaysBundle: [/^@itsumoji\//, "commander", "zod"], onlyBundle: false },
});
