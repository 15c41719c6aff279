import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The headless shell comes first, since it opens a page in less than half the time.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];
const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

/** `CHROMIUM_PATH`, else a browser on the PATH. With neither, Playwright uses its own. */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM_PATH || [...places, MAC_CHROME].find(existsSync);
}
