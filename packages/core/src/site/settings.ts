import { LOCALES } from "./locales";

interface Setting<T> {
  /** Its values, or the pattern of its text. */
  readonly values: readonly T[] | RegExp;
  readonly usual: T;
}

const choice = <const T>(values: readonly T[], usual: NoInfer<T>): Setting<T> => ({
  values,
  usual,
});
const flag = (usual: boolean) => choice([true, false], usual);

/** What the server keeps for a player, and an account takes to other devices. The browser and the server both check by this. */
export const SETTINGS = {
  locale: choice(LOCALES, "en"),
  theme: choice(["system", "light", "dark", "contrast"], "system"),
  keyboard: choice(["gojuon", "flick"], "gojuon"),
  hard: flag(false),
  hints: flag(true),
  /** The row being typed and the keys show what the hints have told. */
  rememberHints: flag(true),
  /** Show romaji beside kana. */
  romaji: flag(false),
  /** Show every tile in katakana. */
  katakana: flag(false),
  /** `nn` is always ん. */
  imeStyle: flag(false),
  /** The list that `/` plays. */
  list: { values: /^[\w-]{1,64}$/, usual: "ja" },
  /** The list that `/learn` teaches, once one is chosen. */
  learning: { values: /^[\w-]{0,64}$/, usual: "" },
  /** The marks and hints that a game has explained, parted by spaces. */
  taught: { values: /^[a-z ]{0,64}$/, usual: "" },
  /** A guest has been offered an account to keep their streak in. */
  accountOffered: flag(false),
};

export type Settings = { [Name in keyof typeof SETTINGS]: (typeof SETTINGS)[Name]["usual"] };

/** An object with an entry for each setting. */
export function mapSettings<T>(make: (setting: Setting<string | boolean>) => T) {
  const entries = Object.entries(SETTINGS).map(([name, setting]) => [name, make(setting)]);
  return Object.fromEntries(entries) as Record<keyof Settings, T>;
}
