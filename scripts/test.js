import { findChromium } from "../e2e/support/chromium.js";
import { attempt, attemptPnpm, pnpm, setUp } from "./workspace.js";

const PLAYWRIGHT = ["--filter", "@itsumoji/e2e", "exec", "playwright"];

setUp();
pnpm("exec", "vitest", "run");
if (!attempt(process.execPath, ["scripts/check-docs.js"])) process.exit(1);
if (!findChromium() && !attemptPnpm(...PLAYWRIGHT, "install", "chromium")) {
  console.error(
    "The browser tests need Chromium, and it could not be downloaded.\n" +
      "Install it (on Debian: apt-get install chromium), or set CHROMIUM_PATH to Chromium or Chrome.",
  );
  process.exit(1);
}
pnpm(...PLAYWRIGHT, "test");
