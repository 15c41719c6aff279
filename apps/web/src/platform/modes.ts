import type { Locale } from "@itsumoji/core/site";

interface ModeTraits {
  readonly names: Readonly<Record<Locale, string>>;
  /** The browser scores it, so it works offline. Its page is `/play/<list>/<mode>`. */
  readonly isLocal: boolean;
}

/** The ways to play. The menu, the toolbar and the service worker read this. */
export const MODES = {
  daily: { names: { en: "Daily", ja: "今日の問題" }, isLocal: false },
  archive: { names: { en: "Archive", ja: "過去問" }, isLocal: false },
  challenge: { names: { en: "Challenge", ja: "挑戦状" }, isLocal: false },
  round: { names: { en: "Round", ja: "ラウンド" }, isLocal: false },
  practice: { names: { en: "Practice", ja: "練習" }, isLocal: true },
  four: { names: { en: "Four boards", ja: "4問同時" }, isLocal: true },
  fourDaily: { names: { en: "Daily four", ja: "今日の4問" }, isLocal: false },
  adversary: { names: { en: "Adversary", ja: "あまのじゃく" }, isLocal: true },
} as const satisfies Record<string, ModeTraits>;

export type Mode = keyof typeof MODES;
export type LocalMode = {
  [M in Mode]: (typeof MODES)[M]["isLocal"] extends true ? M : never;
}[Mode];

export const LOCAL_MODES = (Object.keys(MODES) as Mode[]).filter(
  (mode): mode is LocalMode => MODES[mode].isLocal,
);

/** The page of a list's daily, on one board or on four. */
export const dailyPath = (list: string, isFour = false) =>
  `/play/${list}${isFour ? "/four-daily" : ""}`;

export const practicePath = (list: string, isFour = false) =>
  `/play/${list}/${isFour ? "four" : "practice"}`;
