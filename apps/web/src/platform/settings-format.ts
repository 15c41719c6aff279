export type Locale = "ja" | "en";

/** What follows an account from device to device. */
export interface Settings {
  locale: Locale;
  theme: "system" | "light" | "dark" | "contrast";
  keyboard: "gojuon" | "flick";
  hard: boolean;
  hints: boolean;
  /** Show romaji beside kana. */
  romaji: boolean;
  /** `nn` is always ん. */
  imeStyle: boolean;
}

/** Settings, and what only this browser remembers. */
export interface Preferences extends Settings {
  /** The list that `/` plays. */
  list: string;
  /** The rules have been seen. */
  introduced: boolean;
}

/** Mirrors the stored preferences, so that the server's first paint has the right language and theme. */
export const PREFERENCES_COOKIE = "itsumoji.preferences";

const oneOf =
  (...values: unknown[]) =>
  (value: unknown) =>
    values.includes(value);
const isBoolean = oneOf(true, false);

const CHECKS: Record<keyof Preferences, (value: unknown) => boolean> = {
  locale: oneOf("ja", "en"),
  theme: oneOf("system", "light", "dark", "contrast"),
  keyboard: oneOf("gojuon", "flick"),
  hard: isBoolean,
  hints: isBoolean,
  romaji: isBoolean,
  imeStyle: isBoolean,
  list: (value) => typeof value === "string" && /^[\w-]{1,64}$/.test(value),
  introduced: isBoolean,
};

/** Fills in what the player has not chosen, or what is not a value that we know. */
export function withDefaults(chosen: object | undefined, locale: Locale): Preferences {
  const valid = Object.entries(chosen ?? {}).filter(
    ([key, value]) => Object.hasOwn(CHECKS, key) && CHECKS[key as keyof Preferences](value),
  );
  return {
    locale,
    theme: "system",
    keyboard: "gojuon",
    hard: false,
    hints: true,
    romaji: false,
    imeStyle: false,
    list: "ja",
    introduced: false,
    ...Object.fromEntries(valid),
  };
}

/** The first of our languages in an `Accept-Language` header, which browsers send in order. */
export function browserLocale(header: string | null): Locale {
  return /(?:^|,)\s*(ja|en)\b/i.exec(header ?? "")?.[1]?.toLowerCase() === "ja" ? "ja" : "en";
}
