import type { BaselineRefusal } from "@itsumoji/core/stats";
import { defineText, grouped } from "../../platform/text";

export const useBaselineText = defineText({
  en: {
    title: "Your record from another game",
    offer: "Played elsewhere? Bring your wins and your streak along.",
    open: "Import a record",
    replace: "Import another",
    remove: "Remove",
    confirm: "Remove the imported record? Your games here stay.",
    cancel: "Keep it",
    imported: (date: string) => `Imported on ${date}. It never enters a ranking.`,
    here: "Only the games played here",
    how: "Where to find it",
    steps: [
      "On a computer, open the other game in the browser where you play it.",
      "Press F12 (⌥⌘I on a Mac), and open Application (or Storage), then Local Storage.",
      "Copy the value of the first of these keys that you find, and paste it below:",
    ],
    paste: "Paste your record",
    file: "Or choose a file",
    unreadable: "That file could not be read. Choose it again, or paste its text.",
    preview: "Preview",
    replaces: "This replaces the record that you imported before.",
    today: "Does this streak include today’s game?",
    answers: { yes: "Yes", no: "Not yet" },
    afterWin: (streak: number, isToday: boolean) =>
      `Win here ${isToday ? "today" : "tomorrow"}, and it becomes ${streak}.`,
    wonToday: (streak: number) => `With today’s win here, it becomes ${streak}.`,
    lostToday: "You lost today’s puzzle here, which ends this streak. Your best is kept.",
    spare:
      "Before signing in, you imported this other record. It isn’t counted. Whichever you don’t keep is deleted.",
    keep: { account: "Keep the account’s", spare: "Use this one instead" },
    save: "Import",
    refusal(refusal: BaselineRefusal): string {
      switch (refusal.reason) {
        case "too-long":
          return `That is too long for a record. Copy the one value, of at most ${grouped(refusal.limit)} characters.`;
        case "not-json":
          return "That isn’t a whole record. Copy all of the value, from { to }.";
        case "unknown-format":
          return "That holds no stats that we know. Check that you copied the right key’s value.";
        case "no-games":
          return "That record has no games in it.";
        case "bad-number":
          return `“${refusal.field}” must be a whole number from 0 to ${grouped(refusal.limit)}.`;
        case "won-over-played":
          return `It has more wins (${refusal.found}) than games (${refusal.limit}).`;
        case "distribution-not-won":
          return `Its wins by number of guesses add up to ${refusal.found}, but its total of wins is ${refusal.limit}.`;
        case "fails-not-lost":
          return `Its losses are ${refusal.found}, but its games less its wins are ${refusal.limit}.`;
        case "streak-over-best":
          return `Its current streak (${refusal.found}) is longer than its best (${refusal.limit}).`;
        case "best-over-won":
          return `Its best streak (${refusal.found}) is more than its wins (${refusal.limit}).`;
      }
    },
  },
  ja: {
    title: "ほかのゲームの記録",
    offer: "ほかのゲームでの正解数や連続記録を引き継げます。",
    open: "記録を引き継ぐ",
    replace: "引き継ぎ直す",
    remove: "削除する",
    confirm: "引き継いだ記録を削除しますか？　ここで遊んだ記録は残ります。",
    cancel: "キャンセル",
    imported: (date) => `${date}に引き継ぎました。順位には影響しません。`,
    here: "ここで遊んだ分だけの記録",
    how: "記録の取り出し方",
    steps: [
      "パソコンで、いつものブラウザーからそのゲームを開きます。",
      "F12キー（Macは⌥⌘I）を押し、「アプリケーション」または「ストレージ」の「ローカルストレージ」を開きます。",
      "次のキーを順に探し、最初に見つかったものの値をコピーして、下に貼り付けます。",
    ],
    paste: "記録を貼り付ける",
    file: "ファイルから選ぶ",
    unreadable: "ファイルを読み込めませんでした。選び直すか、中身を貼り付けてください。",
    preview: "引き継ぐ内容",
    replaces: "前に引き継いだ記録は、この内容に置き換わります。",
    today: "この連続記録に、今日の分は入っていますか？",
    answers: { yes: "入っている", no: "まだ入っていない" },
    afterWin: (streak, isToday) =>
      `${isToday ? "今日" : "明日"}ここで正解すると、${streak}日連続になります。`,
    wonToday: (streak) => `今日ここで正解した分を足して、${streak}日連続になります。`,
    lostToday: "今日ここで不正解だったため、この連続記録は途切れます。最長記録は残ります。",
    spare:
      "ログイン前に引き継いだ別の記録があります。成績には入っていません。選ばなかったほうは削除されます。",
    keep: { account: "アカウントの記録を残す", spare: "この記録に置き換える" },
    save: "引き継ぐ",
    refusal(refusal) {
      switch (refusal.reason) {
        case "too-long":
          return `長すぎます。記録の値だけをコピーしてください（${grouped(refusal.limit)}文字まで）。`;
        case "not-json":
          return "記録として読み取れません。「{」から「}」まで、値の全体をコピーしてください。";
        case "unknown-format":
          return "成績が見つかりません。コピーしたキーが正しいかお確かめください。";
        case "no-games":
          return "この記録には、遊んだゲームがありません。";
        case "bad-number":
          return `「${refusal.field}」が、0から${grouped(refusal.limit)}までの整数になっていません。`;
        case "won-over-played":
          return `正解数（${refusal.found}）がプレイ回数（${refusal.limit}）を超えています。`;
        case "distribution-not-won":
          return `回数別の正解の合計（${refusal.found}）が、正解数（${refusal.limit}）と合いません。`;
        case "fails-not-lost":
          return `不正解の数（${refusal.found}）が、プレイ回数と正解数の差（${refusal.limit}）と合いません。`;
        case "streak-over-best":
          return `現在の連続記録（${refusal.found}）が最長記録（${refusal.limit}）を超えています。`;
        case "best-over-won":
          return `最長記録（${refusal.found}）が正解数（${refusal.limit}）を超えています。`;
      }
    },
  },
});
