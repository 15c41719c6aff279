/** The languages of the interface and of mail, each by its own name. */
export const LOCALE_NAMES = { ja: "日本語", en: "English" } as const;

export type Locale = keyof typeof LOCALE_NAMES;
export const LOCALES = Object.keys(LOCALE_NAMES) as Locale[];

/** The first of `tags` that is one of our locales, or else English. */
export function firstLocale(...tags: readonly unknown[]): Locale {
  return tags.find((tag): tag is Locale => LOCALES.includes(tag as Locale)) ?? "en";
}

/** The first of our locales in an `Accept-Language` header, which browsers send in order. */
export function browserLocale(header: string | null | undefined): Locale {
  const ranges = (header ?? "").toLowerCase().split(",");
  return firstLocale(...ranges.map((range) => /[a-z]+/.exec(range)?.[0]));
}
