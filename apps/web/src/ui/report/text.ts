import type { ReasonText } from "../../platform/api";
import { defineText } from "../../platform/text";

/** Words that those who report and those who judge both see. */
export const useReportText = defineText({
  en: {
    subjects: {
      challenge: "Challenge",
      challenger: "Challenger’s name",
      member: "Member’s name",
      group: "Group’s name",
      list: "Word list’s name",
      word: "Class’s word",
    },
    reasons: { abuse: "Abusive", privacy: "Private details", other: "Other" },
    refusals: {
      "text-changed": "That has been changed or removed meanwhile.",
      "already-decided": "Another admin has decided on this meanwhile.",
      "no-such-player": "There is no such player. They may have been deleted.",
      "is-admin": "They are an admin. Remove them under Admins first.",
    } satisfies ReasonText<"moderation">,
  },
  ja: {
    subjects: {
      challenge: "挑戦状",
      challenger: "挑戦者名",
      member: "メンバー名",
      group: "グループ名",
      list: "単語リスト名",
      word: "クラスの単語",
    },
    reasons: { abuse: "悪口・暴言", privacy: "個人情報", other: "その他" },
    refusals: {
      "text-changed": "この内容は、すでに変更または削除されています。",
      "already-decided": "ほかの管理者が先に対応しました。",
      "no-such-player": "このプレイヤーは見つかりません。削除された可能性があります。",
      "is-admin": "この人は管理者です。先に「管理者」の画面で外してください。",
    },
  },
});
