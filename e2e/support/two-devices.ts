import { test as base } from "@playwright/test";
import { DESKTOP } from "./devices";

/** `page` is the phone, and `laptop` a second browser with nothing in common. */
export const test = base.extend({
  laptop: async ({ browser }, use) => {
    const context = await browser.newContext(DESKTOP);
    await use(await context.newPage());
    await context.close();
  },
});
