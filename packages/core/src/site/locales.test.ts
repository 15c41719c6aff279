import { expect, test } from "vitest";
import { browserLocale } from "./locales";

test.each([
  ["ja-JP,ja;q=0.9,en;q=0.8", "ja"],
  ["en-US,ja;q=0.5", "en"],
  ["fr-FR, JA;q=0.8, en;q=0.5", "ja"],
  ["jam, fr", "en"],
  ["*", "en"],
  [null, "en"],
])("a browser that asks for %s gets %s", (header, locale) => {
  expect(browserLocale(header)).toBe(locale);
});
