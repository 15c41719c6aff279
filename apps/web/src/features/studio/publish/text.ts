import { defineText, plural } from "../../../platform/text";
import { grouped } from "../shared-text";

const times = (limit: number | null) => (limit ? `${limit}回` : "文字数に応じた回数");

export const usePublishText = defineText({
  en: {
    changes: "Changes",
    kinds: { added: "Added", removed: "Removed", changed: "Edited" },
    noWordChanges: "No word differs.",
    guessLimit: (from: number | null, to: number | null) =>
      `The guess limit goes from ${from ?? "the usual for each length"} to ${to ?? "the usual for each length"}.`,
    anyLetters: (on: boolean): string =>
      on ? "Any letters will be accepted as a guess." : "A guess will have to be a real word.",
    lostPin: (word: string, day: string | null) =>
      `“${word}” is pinned to ${day ?? "a coming date"}, and would no longer be an answer. That date would get another word.`,
    upToDate: "Everything is published.",
    noWords: "Add some words first.",
    import: "Import words",
    note: "Note for the history (optional)",
    publish: (version: number) => `Publish version ${version}`,
    publishing: "Publishing…",
    effect:
      "A puzzle that someone has guessed at keeps its word. Corrected meanings reach it at once.",
    published: (version: number) => `Version ${version} is published. Players find it here:`,
    discard: "Discard changes",
    discardHelp:
      "The draft goes back to the published version, other curators’ changes included. You can undo this under Recent changes.",
    warnings: "Worth a look",
    noWarnings: "No answer is offensive, missing from the dictionary, or in a trap family.",
    offensive: "Answers that may offend",
    unknown: "Answers that are not in the dictionary",
    unknownHelp: "Check their spelling. They can be played as they are.",
    traps: "Trap families",
    trapsHelp: "These answers differ in one letter, so a good player can run out of guesses.",
    demoteHelp: "Press a word to keep it as a guess only.",
    demote: (word: string) => `Make ${word} a guess only`,
    difficulty: "Difficulty",
    solving: "The solver is playing every answer. You can publish meanwhile.",
    failed: "The solver could not finish. You can publish all the same.",
    retry: "Measure again",
    tooLarge: (answers: number, guesses: number) =>
      `Difficulty is measured for lists of up to ${grouped(answers)} answers and ${grouped(guesses)} allowed guesses.`,
    opener: "Solver’s opener",
    mean: "Mean guesses",
    losses: "Over the limit",
    bestFound: "These are the best games that the solver found in its time.",
    findAnswer: "Find an answer",
    guesses: "Guesses",
    path: "The solver’s game",
    history: "History",
    version: (version: number) => `Version ${version}`,
    current: "Current",
    shipped: "Shipped with Itsumoji",
    answers: (count: number) => plural(count, "answer"),
    view: "See changes",
    rollBack: "Roll back",
    rollBackTo: (version: number) => `Roll back to version ${version}`,
    rollBackHelp: (version: number) =>
      `Its words and rules are published again, as version ${version}. Unpublished changes stay in the draft.`,
  },
  ja: {
    changes: "変更点",
    kinds: { added: "追加", removed: "削除", changed: "編集" },
    noWordChanges: "単語に違いはありません。",
    guessLimit: (from, to) => `回答できる回数が${times(from)}から${times(to)}に変わります。`,
    anyLetters: (on) =>
      on
        ? "どんな文字の並びでも回答できるようになります。"
        : "辞書やリストにあることばだけ回答できるようになります。",
    lostPin: (word, day) =>
      `「${word}」は${day ?? "今後の日付"}の答えに指定されていますが、出題語から外れるため、その日は別の単語になります。`,
    upToDate: "未公開の変更はありません。",
    noWords: "まず単語を入れてください。",
    import: "単語を取り込む",
    note: "履歴に残すメモ（任意）",
    publish: (version) => `第${version}版を公開`,
    publishing: "公開しています…",
    effect: "だれかがすでに回答した問題は、単語が変わりません。意味の修正はすぐに反映されます。",
    published: (version) => `第${version}版を公開しました。こちらから遊べます。`,
    discard: "変更を破棄",
    discardHelp:
      "ほかの管理者の変更も含めて、下書きを公開中の版に戻します。「最近の変更」から取り消せます。",
    warnings: "公開前のチェック",
    noWarnings: "要注意語、辞書にない単語、紛らわしい単語の組は見つかりませんでした。",
    offensive: "不快に感じる人がいそうな単語",
    unknown: "辞書にない単語",
    unknownHelp: "つづりをお確かめください。このままでも出題できます。",
    traps: "紛らわしい単語の組",
    trapsHelp: "1文字違いの答えが多く、上手な人でも回数が足りなくなることがあります。",
    demoteHelp: "単語を押すと、出題から外して「入力のみ」にします。",
    demote: (word) => `「${word}」を入力のみにする`,
    difficulty: "難しさ",
    solving: "ソルバーがすべての答えを解いています。待たずに公開してもかまいません。",
    failed: "難しさを測れませんでした。このままでも公開できます。",
    retry: "もう一度測る",
    tooLarge: (answers, guesses) =>
      `難しさを測れるのは、出題${grouped(answers)}語・入力${grouped(guesses)}語までのリストです。`,
    opener: "ソルバーの初手",
    mean: "平均回数",
    losses: "回数超過",
    bestFound: "制限時間内に見つかった最善の手順です。",
    findAnswer: "答えを探す",
    guesses: "回数",
    path: "ソルバーの手順",
    history: "公開の履歴",
    version: (version) => `第${version}版`,
    current: "公開中",
    shipped: "標準の収録語",
    answers: (count) => `出題${grouped(count)}語`,
    view: "変更点を見る",
    rollBack: "この版に戻す",
    rollBackTo: (version) => `第${version}版に戻す`,
    rollBackHelp: (version) =>
      `この版の単語とルールを、第${version}版として公開し直します。未公開の変更は下書きに残ります。`,
  },
});
