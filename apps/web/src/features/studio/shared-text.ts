import { failureOf, type ReasonText } from "../../platform/api";
import { defineText, formatDay, grouped, plural } from "../../platform/text";
import { useReportText } from "../../ui/report/text";

type Detail = {
  word?: string;
  letter?: string;
  limit?: number;
  day?: string;
  action?: string;
  by?: string;
};

const DEEDS: Record<string, Record<"en" | "ja", string>> = {
  "puzzle.pin": { en: "pinned a word to", ja: "に単語を指定した" },
  "puzzle.swap": { en: "swapped the puzzle of", ja: "の問題を入れ替えた" },
};
const REDREW = { en: "drew another word for", ja: "の問題を選び直した" };

/** Words that several of the studio's screens use. */
export const useStudioText = defineText({
  en: {
    studio: "Studio",
    word: "Word",
    spelling: "Spelling",
    meaning: "Meaning",
    tag: "Tag",
    roles: { answer: "Answer", guess: "Guess only" },
    offensive: "May offend",
    someone: "A former curator",
    more: (count: number) => `…and ${grouped(count)} more.`,
    older: "Show older",
    unpublished: "This list has no puzzles until it is published.",
    toPublish: "Review and publish",
    some: (words: readonly string[], count: number): string =>
      count > words.length ? plural(count, "word") : words.join(", "),
    changes: {
      add: (what: string) => `Added ${what}`,
      edit: (what: string) => `Edited ${what}`,
      answer: (what: string) => `Set as answer: ${what}`,
      guess: (what: string) => `Set as guess only: ${what}`,
      remove: (what: string) => `Removed ${what}`,
      fill: (what: string) => `Filled in ${what} from the dictionary`,
      import: (what: string) => `Imported ${what}`,
      rules: (_what: string) => "Changed the rules",
      undo: (what: string) => `Undid a change to ${what || "the rules"}`,
      discard: (what: string) => `Discarded the changes to ${what || "the rules"}`,
    },
    reasons: ({
      word = "",
      letter = "",
      limit = 0,
      day,
      action = "",
      by,
    }: Detail): ReasonText<"studio" | "editing"> => ({
      "admin-only": "The studio is for admins. Ask one to add you.",
      "no-such-list": "There is no such list.",
      "home-list": "The home page opens this list, so it can’t be retired.",
      "not-letters": `“${letter}” is not on this list’s keyboard.`,
      "wrong-length": `“${word}” has ${plural(word.length, "letter")}, which is not this list’s length.`,
      "already-listed": `“${word}” is in the list already.`,
      "changed-meanwhile": `${word ? `“${word}”` : "The draft"} was changed meanwhile, so nothing was saved. Check the new state and try again.`,
      "published-meanwhile": "Someone published meanwhile. Check the new state and try again.",
      "settings-changed":
        "Someone changed these settings meanwhile, so nothing was saved. Save again to replace theirs.",
      "puzzle-changed": `${by ?? "Someone"} ${(DEEDS[action] ?? REDREW).en} ${day && formatDay(day, "en")} meanwhile, so your change was not made. Try again to replace theirs.`,
      "no-such-unit": "That unit has no words any more.",
      "no-such-change": "That change has been published. Roll back to take it away.",
      "list-text-too-large": `A list holds up to ${grouped(limit)} characters of text. Shorten or remove some words first.`,
      "list-too-large": `A list holds up to ${grouped(limit)} words.`,
      "no-answers": "A list needs at least one answer.",
      frozen: "That date has begun somewhere in the world, so its puzzle can’t change.",
      "too-far-ahead": "Words can be pinned up to a year ahead.",
      "not-an-answer": `“${word}” is not an answer of the published list, or it is blocked.`,
      "no-such-puzzle": "That date has no puzzle yet.",
      "not-published": "This list has no puzzles until it is published.",
      "no-such-admin": "They are not an admin any more.",
      "last-admin": "The last admin can’t be removed. Add another first.",
      "grant-no-account": "No account has that address. Ask them to sign up first.",
      "grant-already": "They are an admin already.",
      "grant-unverified": "They need to confirm their address first.",
    }),
  },
  ja: {
    studio: "スタジオ",
    word: "単語",
    spelling: "表記",
    meaning: "意味",
    tag: "タグ",
    roles: { answer: "出題する", guess: "入力のみ" },
    offensive: "要注意語",
    someone: "アカウントを削除した管理者",
    more: (count) => `ほか${grouped(count)}件`,
    older: "さらに表示",
    unpublished: "公開すると、1日1問ずつ出題されます。",
    toPublish: "確認して公開",
    some: (words, count) =>
      count > words.length ? `${grouped(count)}語` : words.map((it) => `「${it}」`).join(""),
    changes: {
      add: (what) => `${what}を追加しました`,
      edit: (what) => `${what}を編集しました`,
      answer: (what) => `${what}を出題の対象にしました`,
      guess: (what) => `${what}を入力のみにしました`,
      remove: (what) => `${what}を削除しました`,
      fill: (what) => `${what}を辞書で補いました`,
      import: (what) => `${what}を取り込みました`,
      rules: () => "ルールを変更しました",
      undo: (what) => `${what || "ルール"}の変更を取り消しました`,
      discard: (what) => `${what || "ルール"}の未公開の変更を破棄しました`,
    },
    reasons: ({ word = "", letter = "", limit = 0, day, action = "", by }) => ({
      "admin-only": "スタジオは管理者専用です。管理者に追加を頼んでください。",
      "no-such-list": "このリストは見つかりません。",
      "home-list": "トップページで使うリストなので、終了できません。",
      "not-letters": `「${letter}」はこのリストでは使えない文字です。`,
      "wrong-length": `「${word}」は${word.length}文字で、このリストの文字数と違います。`,
      "already-listed": `「${word}」は登録済みです。`,
      "changed-meanwhile": `${word ? `「${word}」` : "下書き"}が先に変更されたため、保存していません。最新の内容を確かめて、やり直してください。`,
      "published-meanwhile":
        "ほかの人が先に公開しました。最新の内容を確かめて、やり直してください。",
      "settings-changed":
        "ほかの人が先に設定を変更したため、保存していません。もう一度保存すると上書きします。",
      "puzzle-changed": `${by ? `${by}さん` : "ほかの人"}が先に${day && formatDay(day, "ja")}${(DEEDS[action] ?? REDREW).ja}ため、反映していません。もう一度操作すると上書きします。`,
      "no-such-unit": "この単元には、もう単語がありません。",
      "no-such-change": "この変更は公開済みです。取り消すには、前の版に戻してください。",
      "list-text-too-large": `1つのリストは合わせて${grouped(limit)}文字までです。先にほかの単語を短くするか、削除してください。`,
      "list-too-large": `1つのリストは${grouped(limit)}語までです。`,
      "no-answers": "出題する単語が1つ以上必要です。",
      frozen: "世界のどこかですでに始まっている日付なので、変更できません。",
      "too-far-ahead": "指定できるのは1年先までです。",
      "not-an-answer": `「${word}」は公開中の出題語にないか、出題停止中です。`,
      "no-such-puzzle": "その日の問題はまだありません。",
      "not-published": "このリストは、公開するまで問題がありません。",
      "no-such-admin": "この人はすでに管理者ではありません。",
      "last-admin": "最後の管理者は外せません。先に別の管理者を追加してください。",
      "grant-no-account":
        "このメールアドレスのアカウントはありません。先に登録してもらってください。",
      "grant-already": "すでに管理者です。",
      "grant-unverified": "先にメールアドレスの確認を済ませてもらってください。",
    }),
  },
});

export function useReasons() {
  const { reasons } = useStudioText();
  const { refusals } = useReportText();
  return (error?: unknown) => ({ ...refusals, ...reasons(failureOf(error).detail ?? {}) });
}
