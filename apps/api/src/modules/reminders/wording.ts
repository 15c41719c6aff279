import type { Locale } from "@itsumoji/core/site";

interface Wording {
  readonly title: string;
  invitation(streak: number): string;
  readonly last: string;
  readonly stop: string;
}

export const WORDING: Record<Locale, Wording> = {
  en: {
    title: "Today’s Itsumoji is waiting",
    invitation: (streak) =>
      streak > 1 ? `Solve it to keep your ${streak}-day streak.` : "It takes a few minutes.",
    last: "This is the last reminder, unless you play.",
    stop: "Stop reminders",
  },
  ja: {
    title: "今日の問題が残っています",
    invitation: (streak) =>
      streak > 1
        ? `ただいま${streak}日連続。今日も続けましょう。`
        : "ひと休みに、1問いかがですか。",
    last: "このまま遊ばなければ、お知らせはこれで最後です。",
    stop: "お知らせを止める",
  },
};
