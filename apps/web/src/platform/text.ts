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

/** 3,875. The first call of `toLocaleString` loads locale data, which stalls a slow phone. */
export const grouped = (count: number) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/** A chance from 0 to 1. Only what is certain is called 0% or 100%. */
export function formatChance(chance: number): string {
  const percent = 100 * chance;
  if (percent > 0 && percent < 0.1) return "<0.1%";
  if (percent > 99.9 && percent < 100) return ">99.9%";
  return `${Number(percent.toFixed(percent < 10 || percent > 99 ? 1 : 0))}%`;
}

/** "1 guess", "2 guesses". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** A `YYYY-MM-DD` date in words, the same in every time zone. */
export function formatDay(
  day: string,
  locale: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: "long" },
): string {
  return new Date(day).toLocaleDateString(locale, { ...options, timeZone: "UTC" });
}
