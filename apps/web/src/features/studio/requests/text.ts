import { defineText, grouped, plural } from "../../../platform/text";

export const useRequestsText = defineText({
  en: {
    reports: "Reported answers",
    suggestions: "Suggested words",
    refused: "Most often refused guesses",
    decided: "Decided",
    none: "Nothing is waiting.",
    times: (count: number) => plural(count, "time"),
    answerOf: (day: string) => `The answer of ${day}`,
    decisions: {
      allow: "Allow",
      "keep-refusing": "Dismiss",
      demote: "Make guess only",
      "keep-answer": "Keep",
    },
    outcomes: {
      allow: "Allowed",
      "keep-refusing": "Dismissed",
      demote: "Made guess only",
      "keep-answer": "Kept",
      block: "Blocked",
    },
    reopen: "Reopen",
    reopenHelp:
      "Reopening puts a request back in the queue, and takes back its change to the draft. A block stays until you lift it under Schedule.",
    inDraft: "Changes in the draft reach players once you publish.",
  },
  ja: {
    reports: "報告された答え",
    suggestions: "追加の提案",
    refused: "よく入力される未登録の単語",
    decided: "対応済み",
    none: "未対応のものはありません。",
    times: (count) => `${grouped(count)}回`,
    answerOf: (day) => `${day}の答え`,
    decisions: {
      allow: "許可",
      "keep-refusing": "見送る",
      demote: "入力のみにする",
      "keep-answer": "そのまま",
    },
    outcomes: {
      allow: "許可済み",
      "keep-refusing": "見送り",
      demote: "入力のみに変更",
      "keep-answer": "変更なし",
      block: "出題停止",
    },
    reopen: "未対応に戻す",
    reopenHelp:
      "未対応に戻すと、下書きへの変更も取り消します。出題停止は「出題予定」で解除するまで続きます。",
    inDraft: "下書きの変更は、公開するとプレイヤーに反映されます。",
  },
});
