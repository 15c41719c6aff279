import type { Reasons } from "@itsumoji/api";
import type { ReasonText } from "../platform/api";
import { defineText } from "../platform/text";

/** Subjects whose words load with their own screens, as a `ReasonText` or an exhaustive switch. */
type WordedElsewhere =
  | "rules"
  | "baselines"
  | "files"
  | "challenges"
  | "feedback"
  | "groups"
  | "moderation"
  | "reminders"
  | "rounds"
  | "editing"
  | "studio"
  | "wordbook";

/** Where a reason has no sentence of its own, since the one for its code says all there is. */
const BY_CODE = {
  "no-player": "",
  "sign-in-required": "",
  "admin-only": "",
  "token-required": "",
  "offensive-text": "",
  "taken-down": "",
  "invalid-input": "",
  "bad-request": "",
  "json-required": "",
  "too-large": "",
  "not-found": "",
  "rate-limited": "",
  "changed-meanwhile": "",
  "internal-error": "",
};

/** Words for the refusals that any screen may meet. */
export const useReasonText = defineText<ReasonText<Exclude<keyof Reasons, WordedElsewhere>>>({
  en: {
    ...BY_CODE,
    "wrong-origin": "This site is set up for another address. Open it there, or tell its operator.",
    suspended:
      "An admin has suspended you from challenges, groups and reports. You can still play alone. The About page says whom to ask.",
    "too-many-streams": "The game is open in too many tabs. Close some.",
    "storage-full":
      "You have used up your storage on this site, so this wasn’t saved. Nothing saved before is lost. Delete class lists or rounds that you don’t need, or ask the operator for more.",
    "guest-storage-full":
      "Guests on this network have used up their storage for now, so this wasn’t saved. Nothing saved before is lost. Sign in, or try from another network.",
    "address-storage-full":
      "This network has used up its storage for now, so this wasn’t saved. Nothing saved before is lost. Try from another network, or ask the operator for more.",
    busy: "The server is busy. Try again in a moment.",
    "too-slow": "That took the server too long. Try again in a moment.",
    unavailable: "The server can’t reach its database. Try again in a moment.",
    "place-elsewhere":
      "The pupil who used this device has gone on to another. Open Groups to say who you are.",
    "no-guest-here": "There is no guest in this browser to bring in.",
    "not-a-guest": "You are signed in. Reload the page to see your account.",
    unfinished: "This game isn’t over yet. Finish it first.",
    "not-a-puzzle": "Only a daily puzzle has other players’ results.",
    "no-such-list": "There is no such word list. Check the link.",
    "no-such-version": "There is no such version of this list.",
    "list-exists": "That address is taken. Choose another.",
    "no-such-game": "There is no such game, or it is someone else’s.",
    "no-four-daily": "This list has no four-board daily. You can still practise on four boards.",
    "no-such-puzzle": "There is no puzzle on that date.",
    "future-day": "That date hasn’t begun yet.",
    "turn-taken": "That turn was played on another device.",
    "turn-ahead": "An earlier guess hasn’t arrived. Reload and try again.",
    "unknown-answer": "That game’s answer is not in the list.",
  },
  ja: {
    ...BY_CODE,
    "wrong-origin":
      "このサイトは別のURL用に設定されています。そちらで開くか、運営者にお知らせください。",
    suspended:
      "サイトの管理者が、挑戦状・グループ・通報の利用を停止しています。ひとりで遊ぶことはできます。お問い合わせ先は「このサイトについて」をご覧ください。",
    "too-many-streams": "開いているタブが多すぎます。いくつか閉じてください。",
    "storage-full":
      "保存容量がいっぱいのため、保存できませんでした。保存済みのデータはそのままです。不要なクラスの単語リストやラウンドを削除するか、運営者にご相談ください。",
    "guest-storage-full":
      "このネットワークのゲスト用の保存容量がいっぱいのため、保存できませんでした。保存済みのデータはそのままです。ログインするか、別のネットワークからお試しください。",
    "address-storage-full":
      "このネットワークの保存容量がいっぱいのため、保存できませんでした。保存済みのデータはそのままです。別のネットワークから試すか、運営者にご相談ください。",
    busy: "サーバーが混み合っています。少し待ってからお試しください。",
    "too-slow": "処理に時間がかかりすぎました。少し待ってからお試しください。",
    unavailable: "サーバーがデータベースにつながりません。少し待ってからお試しください。",
    "place-elsewhere":
      "この端末を使っていた生徒は、別の端末に移りました。「グループ」を開いて、だれが使うか選んでください。",
    "no-guest-here": "このブラウザーに、引き継げるゲストの記録はありません。",
    "not-a-guest": "ログイン中です。再読み込みすると、アカウントが表示されます。",
    unfinished: "このゲームはまだ終わっていません。最後まで遊んでからお試しください。",
    "not-a-puzzle": "ほかの人の結果を見られるのは、「今日の問題」として出題されたものだけです。",
    "no-such-list": "この単語リストは見つかりません。リンクをお確かめください。",
    "no-such-version": "このリストに、その版はありません。",
    "list-exists": "そのURLはすでに使われています。",
    "no-such-game": "このゲームは見つからないか、ほかの人のものです。",
    "no-four-daily": "このリストには「今日の4問」がありません。4問同時の練習は遊べます。",
    "no-such-puzzle": "この日の問題はありません。",
    "future-day": "この日の問題は、まだ始まっていません。",
    "turn-taken": "この回は、別の端末で回答済みです。",
    "turn-ahead": "前の回答がまだ届いていません。再読み込みしてお試しください。",
    "unknown-answer": "このゲームの答えは、単語リストにありません。",
  },
});
