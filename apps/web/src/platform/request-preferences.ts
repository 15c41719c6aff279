import { browserLocale } from "@itsumoji/core/site";
import { cookies, headers } from "next/headers";
import { PREFERENCES_COOKIE, withDefaults } from "./settings-format";

/** On the server: the preferences that the request carries, and the browser's own language. */
export async function requestPreferences() {
  const locale = browserLocale((await headers()).get("accept-language"));
  const cookie = (await cookies()).get(PREFERENCES_COOKIE)?.value;
  let chosen: object = {};
  try {
    chosen = Object(JSON.parse(cookie ?? "{}"));
  } catch {
    // A damaged cookie is written again once the page runs.
  }
  return { locale, chosen, preferences: withDefaults(chosen, locale) };
}
