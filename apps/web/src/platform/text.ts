import type { Locale } from "@itsumoji/core/site";
import { useSettings } from "./settings";

/**
 * Makes a hook for a screen's words. Each locale must have the shape of the English, so a missing
 * translation is a type error, and the words load with the code that shows them.
 */
export function defineText<T>(
  text: { en: T } & Record<Exclude<Locale, "en">, NoInfer<T>>,
): () => T {
  return function useText() {
    return text[useSettings().locale];
  };
}

/** "1 guess", "2 guesses". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** A `YYYY-MM-DD` date in words, the same in every time zone. */
export function formatDay(
  day: string,
  locale: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: "long" },
): string {
  return new Date(day).toLocaleDateString(locale, { ...options, timeZone: "UTC" });
}
