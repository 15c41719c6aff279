import { isInKana, languages } from "@itsumoji/core/language";
import type { ReasonText } from "../../platform/api";
import type { ListShape } from "../../platform/lists";
import { defineText, plural } from "../../platform/text";

export const useChallengeText = defineText({
  en: {
    title: "Challenge a friend",
    lead: "Pick a word and send the link. Anyone can play it, and you see how they did.",
    word: "Your word",
    wordHelp: (shape: Pick<ListShape, "language"> & { length: number | string }) =>
      isInKana(shape.language) ? `${shape.length} kana, or romaji` : `${shape.length} letters`,
    clue: "Clue (optional)",
    signature: "Your name (optional)",
    create: "Make the link",
    yours: "Your challenges",
    tally: (played: number, won: number) =>
      played ? `${played} played, ${won} solved` : "Not played yet",
    from: (name: string | null) => (name ? `A challenge from ${name}` : "A challenge for you"),
    rules: ({ length, language, maxGuesses }: ListShape) =>
      `Find the ${length}-${languages[language].unit} word in ${maxGuesses} guesses.`,
    clueLabel: "Clue: ",
    nameHelp: "Whoever sent this will see this name and your guesses.",
    accept: "Play",
    reply: "Make your own challenge",
    own: "Your challenge",
    secret: "The link holds no trace of the word.",
    message: "Can you find my word?",
    results: "Results",
    nobody: "Nobody has played it yet. Games appear here as they are played.",
    unnamed: "No name",
    newest: (count: number) => `These are the newest ${plural(count, "game")}.`,
    all: "All your challenges",
    remove: "Delete",
    removeQuestion: "Delete this challenge?",
    removeConsequence: "Its link stops working, and you lose its results.",
    reasons: {
      "blocked-word": "That word can’t be an answer. Pick another.",
      "clue-holds-word": "The clue holds the word itself. Reword it.",
      "too-many-challenges": "You have 200 challenges. Delete one to make another.",
      "no-such-list": "That word list is no longer offered. Pick another.",
      "no-such-challenge": "This challenge is gone, or the link is incomplete. Ask for a new one.",
      "private-list": "A class’s words can’t be sent as a challenge. Pick another list.",
    } satisfies ReasonText<"challenges">,
  },
  ja: {
    title: "挑戦状を送る",
    lead: "ことばを決めてリンクを送りましょう。だれでも挑戦でき、結果はここで確認できます。",
    word: "答えのことば",
    wordHelp: (shape) =>
      isInKana(shape.language)
        ? `かな${shape.length}文字（ローマ字も可）`
        : `英字${shape.length}文字`,
    clue: "手がかり（任意）",
    signature: "あなたの名前（任意）",
    create: "リンクを作る",
    yours: "これまでの挑戦状",
    tally: (played, won) => (played ? `${played}人中${won}人が正解` : "挑戦者はまだいません"),
    from: (name) => (name ? `${name}さんからの挑戦状` : "挑戦状が届きました"),
    rules: ({ length, maxGuesses }) => `${length}文字のことばを${maxGuesses}回以内に当てましょう。`,
    clueLabel: "手がかり：",
    nameHelp: "この名前とあなたの回答は、出題した人に表示されます。",
    accept: "挑戦する",
    reply: "自分も挑戦状を作る",
    own: "あなたの挑戦状",
    secret: "リンクから答えがわかることはありません。",
    message: "このことば、当てられる？",
    results: "結果",
    nobody: "まだ挑戦した人はいません。回答があると、ここに表示されます。",
    unnamed: "名前なし",
    newest: (count) => `最新の${count}件を表示しています。`,
    all: "挑戦状の一覧",
    remove: "削除する",
    removeQuestion: "この挑戦状を削除しますか？",
    removeConsequence: "リンクは使えなくなり、結果も見られなくなります。",
    reasons: {
      "blocked-word": "このことばは答えにできません。別のことばを選んでください。",
      "clue-holds-word": "手がかりに答えがそのまま入っています。書き直してください。",
      "too-many-challenges": "挑戦状は200通までです。どれかを削除してから作ってください。",
      "no-such-list": "この単語リストは公開を終了しました。別のリストを選んでください。",
      "no-such-challenge":
        "この挑戦状は削除されたか、リンクが途中で切れています。送り直してもらってください。",
      "private-list": "クラスの単語リストでは挑戦状を作れません。別のリストを選んでください。",
    },
  },
});
