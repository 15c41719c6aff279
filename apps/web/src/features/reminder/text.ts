import { REMINDER_DAYS } from "@itsumoji/core/site";
import type { ReasonText } from "../../platform/api";
import { defineText } from "../../platform/text";

export const useReminderText = defineText({
  en: {
    title: "Daily reminder",
    hour: "Hour of the reminder",
    at: (hour: number) => `${hour % 12 || 12} ${hour < 12 ? "am" : "pm"}`,
    turnOn: "Turn on",
    turnOff: "Turn off",
    calendar: "Add to calendar",
    event: "Today’s Itsumoji",
    off: "A notification on this device, only if the day’s puzzle is unfinished.",
    on: (list: string) =>
      `On for ${list}, if the day’s puzzle is unfinished. It stops after ${REMINDER_DAYS} days without play.`,
    obstacles: {
      "home-screen":
        "For notifications, add this site to your home screen from the share menu. Or let your calendar remind you.",
      unsupported: "This browser can’t show notifications from this site, but your calendar can.",
      blocked:
        "Notifications are blocked for this site. Allow them in the browser, or let your calendar remind you.",
      failed: "Notifications couldn’t be set up in this browser. Your calendar can remind you.",
    },
    reasons: {
      "unknown-push-service": "This browser’s notification service is not one that we can use.",
      "too-many-reminders": "Too many of your devices have a reminder. Turn one off first.",
    } satisfies ReasonText<"reminders">,
  },
  ja: {
    title: "毎日のお知らせ",
    hour: "お知らせの時刻",
    at: (hour) => `${hour}時`,
    turnOn: "受け取る",
    turnOff: "止める",
    calendar: "カレンダーに追加",
    event: "いつもじ 今日の問題",
    off: "今日の問題が残っている日だけ、この端末に通知します。",
    on: (list) =>
      `「${list}」の問題が残っている日に通知します。${REMINDER_DAYS}日間遊ばないと、自動で止まります。`,
    obstacles: {
      "home-screen":
        "通知を受け取るには、共有メニューからホーム画面に追加してください。カレンダーの予定でもお知らせできます。",
      unsupported: "このブラウザーでは通知を使えません。カレンダーの予定でお知らせできます。",
      blocked:
        "このサイトの通知がブロックされています。ブラウザーで許可するか、カレンダーの予定をお使いください。",
      failed: "このブラウザーでは通知を設定できませんでした。カレンダーの予定でお知らせできます。",
    },
    reasons: {
      "unknown-push-service": "このブラウザーの通知サービスには対応していません。",
      "too-many-reminders": "お知らせを受け取る端末が多すぎます。ほかの端末で止めてください。",
    },
  },
});
