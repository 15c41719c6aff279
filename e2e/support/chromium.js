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

/** The first of these programs that is on the PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** `CHROMIUM_PATH`, else a browser on the PATH. With neither, Playwright uses its own. */
export function findChromium() {
  return process.env.CHROMIUM_PATH || (findProgram(...NAMES) ?? [MAC_CHROME].find(existsSync));
}
