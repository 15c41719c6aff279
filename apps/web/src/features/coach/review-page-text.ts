import { defineText } from "../../platform/text";

const upper = (words: readonly string[]) => words.map((word) => word.toUpperCase());

export const useReviewPageText = defineText({
  en: {
    title: "Review a game",
    lead: "Played somewhere else? Type your guesses, and see the skill and luck in each.",
    guesses: "Your guesses, in order",
    guessesHelp: "Put a space, a comma or a new line between them. The colours are worked out.",
    answer: "The answer, if you didn’t find it",
    limit: "Guesses allowed",
    hard: "Hard mode",
    hints: "Kana hints",
    hintsHelp: "The game also said when a kana shares a row or a vowel.",
    submit: "Review",
    edit: "Edit",
    another: "Another game",
    spoiler: "This page’s address shows the answer. Share it only with people who have played.",
    shared: (address: string) => `Spoiler: the answer is in this link.\n${address}`,
    lost: (answer: string) => `The answer was ${answer.toUpperCase()}.`,
    unknown: (words: readonly string[]) =>
      `Not in this word list, but taken as allowed: ${upper(words).join(", ")}. If that is a typo, choose Edit.`,
    noGuess: "Type at least one guess.",
    tooMany: (count: number, limit: number) =>
      `That is ${count} guesses, but the game allows ${limit}. Check “Guesses allowed”.`,
    afterWin: (word: string) => `${word.toUpperCase()} is the answer, so no guess can follow it.`,
    wonOrLost: (word: string) => `That is every turn. Was ${word.toUpperCase()} the answer?`,
    won: "Yes, I won",
    notWon: "No, I’ll give the answer",
    keep: "This is my game: add it to my stats",
    keeping: "Adding to your stats…",
    kept: "In your stats",
    forget: "Remove",
    ifLost: " If you lost, give the answer too.",
    place: (turn: number | undefined, typed: string) =>
      `${turn ? `Guess ${turn}` : "The answer"}, “${typed}”: `,
    lengths: (lengths: readonly number[]) =>
      `The words of a game have one length. This list has words of ${lengths.join(", ")} letters.`,
  },
  ja: {
    title: "ゲームの振り返り",
    lead: "ほかのサイトで遊んだゲームも振り返れます。入力したことばから、回答ごとの実力と運を調べます。",
    guesses: "入力したことば（順番どおりに）",
    guessesHelp: "空白・読点・改行で区切ってください。ローマ字も使えます。色は自動で付きます。",
    answer: "答え（当てられなかったときだけ）",
    limit: "回答できる回数",
    hard: "ハードモード",
    hints: "かなヒント",
    hintsHelp: "同じ行や同じ段を教えてくれるゲームの場合に選びます。",
    submit: "振り返る",
    edit: "修正する",
    another: "別のゲーム",
    spoiler: "このページのURLには答えが含まれます。遊び終えた人にだけシェアしてください。",
    shared: (address) => `【ネタバレ注意】リンクに答えが含まれています。\n${address}`,
    lost: (answer) => `答えは「${answer.toUpperCase()}」でした。`,
    unknown: (words) =>
      `「${upper(words).join("」「")}」はこの単語リストにありませんが、使えることばとして扱います。打ち間違いなら修正してください。`,
    noGuess: "ことばを1つ以上入力してください。",
    tooMany: (count, limit) =>
      `${count}語ありますが、回答できるのは${limit}回までです。「回答できる回数」をお確かめください。`,
    afterWin: (word) => `答えの「${word.toUpperCase()}」のあとにも、ことばが続いています。`,
    wonOrLost: (word) => `回数を使い切っています。最後の「${word.toUpperCase()}」は正解でしたか？`,
    won: "はい、正解でした",
    notWon: "いいえ、答えを入力する",
    keep: "自分のゲームとして成績に加える",
    keeping: "成績に追加しています…",
    kept: "成績に追加済み",
    forget: "外す",
    ifLost: "当てられなかったときは、答えも入力してください。",
    place: (turn, typed) => `${turn ? `${turn}回目` : "答え"}の「${typed}」：`,
    lengths: (lengths) =>
      `ことばの文字数をそろえてください。このリストにあるのは${lengths.join("・")}文字のことばです。`,
  },
});
