import { defineConfig } from "@playwright/test";
import { findChromium } from "./support/chromium.js";
import { PHONE, TIME_ZONE } from "./support/devices";

export default defineConfig({
  globalSetup: "./support/global-setup.ts",
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    ...PHONE,
    baseURL: process.env.E2E_URL,
    locale: "en-US",
    timezoneId: TIME_ZONE,
    reducedMotion: "reduce",
    // Only the offline tests need the service worker, and it would fetch every page for the rest.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium() },
  },
});
