import { describeProblem, LIST_FILE_BYTES, type ListProblem } from "@itsumoji/core/list-file";
import { defineText, plural } from "../../platform/text";

function japaneseProblem(found: ListProblem): string {
  switch (found.problem) {
    case "empty":
      return "ファイルに言葉がありません。";
    case "too-large":
      return `ファイルが${LIST_FILE_BYTES / 2 ** 20}MBを超えています。`;
    case "too-many":
      return `言葉が${found.limit.toLocaleString("ja")}語を超えています。`;
    case "unknown-format":
      return "テキストファイルではありません。1行に1語ずつ書いて、テキストとして保存してください。";
    case "bad-encoding":
      return `${found.line}行目の文字コードを読めません。UTF-8で保存し直してください。`;
    case "bad-json":
      return '["さくら", "すみれ"] のような、言葉だけのJSON配列にしてください。';
    case "not-a-word":
      return `${found.line}行目の「${found.text}」に、文字以外のものが含まれています。`;
    case "out-of-range":
      return `${found.line}行目の「${found.text}」は使えません。使えるのは3〜8文字の言葉です。`;
    case "wrong-length":
      return `${found.line}行目の「${found.text}」は、ほかの言葉と同じ${found.length}文字ではありません。`;
  }
}

export const useSolverText = defineText({
  en: {
    title: "Solver",
    lead: "Help with a game played anywhere. Enter each guess, then tap its tiles to colour them.",
    list: "Word list",
    ownFile: "Your own file",
    options: "Strategy and rules",
    strategy: "Strategy",
    strategies: { optimal: "Fewest guesses", entropy: "Information", letters: "Letters" },
    strategyHelp: {
      optimal: "Looks ahead to the end of the game. It can prove a guess best.",
      entropy: "Looks one guess ahead, for the one that tells you the most.",
      letters: "Counts how evenly each letter divides the remaining words.",
    },
    hard: "Hard mode",
    hardHelp: "Suggest only guesses that use every letter found.",
    hints: "Kana hints",
    hintsHelp: "The game also says when a kana shares a row or a vowel.",
    files: { answers: "Possible answers", guesses: "Other allowed guesses (optional)" },
    fileHelp: "Text with a word on each line, or a JSON array. It stays on this device.",
    chooseFile: "Choose a file",
    removeFile: (name: string) => `Remove ${name}`,
    loaded: (name: string, words: number) => `${name}: ${plural(words, "word")}`,
    problem: describeProblem,
    otherLength: (length: number) =>
      `The words in the other file have ${length} letters, and these do not. Remove that file first.`,
    unreadable: "The file could not be opened. Choose it again.",
    unread: (clues: string) => `Part of the address is not a clue for this list, and is left out: ${clues}`,
    guess: "Your guess",
    placeholder: { en: "Type a guess", ja: "Type a guess in kana or romaji" },
    add: "Add",
    save: "Save",
    row: (row: number) => `Row ${row}`,
    edit: (row: number) => `Edit row ${row}`,
    remove: (row: number) => `Remove row ${row}`,
    hint: (letter: string, hint: string) => `Hint on ${letter}: ${hint}`,
    noHint: "none",
    unsetHint: "not set",
    undo: "Undo",
    clear: "Start over",
    contradiction: (row: number) =>
      row === 1
        ? "No word fits row 1. Check its colours."
        : `No word fits row ${row} together with the rows above. Check their colours.`,
    solved: "Solved!",
    suggestions: "Suggestions",
    pick: "Tap one to add it as your next guess.",
    searching: "Searching for better guesses",
    stop: "Stop",
    deeper: "Search deeper",
    proved: "Proved: the first is a best guess.",
    lone: "Only one word fits.",
    unproved: "Not proved: a better guess may exist.",
    candidate: "Possible answer",
    value: {
      optimal: (mean: string) => `${mean} guesses`,
      entropy: (bits: string) => `${bits} bits`,
      letters: (value: string) => value,
    },
    valueHelp: {
      optimal: "The figure is the mean number of guesses to finish.",
      entropy: "More bits tell you more.",
      letters: "Lower is better.",
    },
    losses: (words: number) => `${words.toLocaleString("en")} out of time`,
    remaining: (words: number) => `${plural(words, "word")} left`,
    fallback: "No word on the answer list fits, so these come from all the allowed words.",
  },
  ja: {
    title: "ソルバー",
    lead: "ほかのゲームの攻略にも使えます。入力した言葉を追加し、マスをタップして色を合わせてください。",
    list: "単語リスト",
    ownFile: "手持ちのファイル",
    options: "考え方とルール",
    strategy: "考え方",
    strategies: { optimal: "最少手数", entropy: "情報量", letters: "文字の頻度" },
    strategyHelp: {
      optimal: "最後の一手まで先読みし、最善手かどうかを証明します。",
      entropy: "一手先を読み、手がかりがいちばん多い言葉を選びます。",
      letters: "それぞれの文字が候補をどれだけ均等に分けるかで選びます。",
    },
    hard: "ハードモード",
    hardHelp: "見つかった文字をすべて使う言葉だけをすすめます。",
    hints: "かなヒント",
    hintsHelp: "同じ行や同じ段を教えてくれるゲーム向けです。",
    files: { answers: "答えの候補", guesses: "ほかに入力できる言葉（任意）" },
    fileHelp: "1行に1語のテキストか、JSON配列を選んでください。ファイルは送信されません。",
    chooseFile: "ファイルを選ぶ",
    removeFile: (name) => `${name}を外す`,
    loaded: (name, words) => `${name}（${words.toLocaleString("ja")}語）`,
    problem: japaneseProblem,
    otherLength: (length) =>
      `もう一方のファイル（${length}文字）と文字数が違います。先にそちらを外してください。`,
    unreadable: "ファイルを開けませんでした。もう一度選んでください。",
    unread: (clues) => `アドレスのうち、このリストでは読めない部分を除きました：${clues}`,
    guess: "入力した言葉",
    placeholder: { en: "英単語を入力", ja: "かな・ローマ字で入力" },
    add: "追加",
    save: "保存",
    row: (row) => `${row}行目`,
    edit: (row) => `${row}行目を編集`,
    remove: (row) => `${row}行目を削除`,
    hint: (letter, hint) => `「${letter}」のヒント：${hint}`,
    noHint: "なし",
    unsetHint: "未設定",
    undo: "元に戻す",
    clear: "最初から",
    contradiction: (row) =>
      row === 1
        ? "1行目に合う言葉がありません。色をお確かめください。"
        : `${row}行目とそれより上の行を同時に満たす言葉がありません。色をお確かめください。`,
    solved: "正解です！",
    suggestions: "おすすめの一手",
    pick: "タップすると次の行に入ります。",
    searching: "もっと良い手を探しています",
    stop: "止める",
    deeper: "さらに先読み",
    proved: "先頭の言葉が最善と証明されました。",
    lone: "条件に合う言葉は1語だけです。",
    unproved: "未証明です。もっと良い手があるかもしれません。",
    candidate: "答えの候補",
    value: {
      optimal: (mean) => `平均${mean}手`,
      entropy: (bits) => `${bits}ビット`,
      letters: (value) => value,
    },
    valueHelp: {
      optimal: "数字は正解までの平均手数です。",
      entropy: "ビットが大きいほど手がかりが増えます。",
      letters: "数字が小さいほど良い手です。",
    },
    losses: (words) => `${words.toLocaleString("ja")}語は間に合わず`,
    remaining: (words) => `残りの候補：${words.toLocaleString("ja")}語`,
    fallback: "答えのリストに合う言葉がないため、入力できるすべての言葉から探しています。",
  },
});
