import { type Locale, mapSettings, type Settings } from "@itsumoji/core/site";

/** Settings, and what only this browser remembers. */
export interface Preferences extends Settings {
  /** Stored by releases before 1.2: the rules have been seen, hints and all. */
  introduced: boolean;
  /** The same, on a board that gives no hints. */
  marksIntroduced: boolean;
}

/** Mirrors the stored preferences, so that the server's first paint has the right language and theme. */
export const PREFERENCES_COOKIE = "itsumoji.preferences";

const isBoolean = (value: unknown) => typeof value === "boolean";

const CHECKS: Record<keyof Preferences, (value: unknown) => boolean> = {
  ...mapSettings(
    ({ values }) =>
      (value: unknown) =>
        values instanceof RegExp
          ? typeof value === "string" && values.test(value)
          : values.some((it) => it === value),
  ),
  introduced: isBoolean,
  marksIntroduced: isBoolean,
};

/** Fills in what the player has not chosen, or what is not a value that we know. */
export function withDefaults(chosen: object | undefined, locale: Locale): Preferences {
  const valid = Object.entries(chosen ?? {}).filter(
    ([key, value]) => Object.hasOwn(CHECKS, key) && CHECKS[key as keyof Preferences](value),
  );
  return {
    ...(mapSettings(({ usual }) => usual) as Settings),
    locale,
    introduced: false,
    marksIntroduced: false,
    ...Object.fromEntries(valid),
  };
}
