import type { Stage } from "@itsumoji/core/learning";
import { defineText, plural } from "../../platform/text";

export const useLearnText = defineText({
  en: {
    title: "Learn",
    lead: "About ten minutes a day: the words that are due, and a few new ones.",
    choose: "What would you like to learn?",
    courses: {
      "ja-starter": "The first words of Japanese, about JLPT N5",
      "ja-basic": "The next step, about JLPT N4",
      "en-starter": "The English of a Japanese junior high school",
    },
    otherList: "Another list",
    change: "Your words stay in your word book when you change lists.",
    today: "Today",
    left: (due: number, fresh: number) =>
      [due > 0 && `${plural(due, "word")} to review`, fresh > 0 && `${plural(fresh, "new word")}`]
        .filter(Boolean)
        .join(" and "),
    minutes: (minutes: number) => `about ${plural(minutes, "minute")}`,
    start: "Start",
    resume: "Continue",
    done: "That’s today’s practice done",
    nothing: "Nothing is due today",
    practised: (count: number) => `You practised ${plural(count, "word")}.`,
    tomorrow: (count: number) => `Due tomorrow: ${plural(count, "word")}.`,
    postponed: (count: number) =>
      `${plural(count, "more word")} can wait for the coming days, so that no day is too long.`,
    finished: "You have met every word of this list.",
    daily: "Play today’s puzzle",
    progress: "Progress",
    stages: { known: "Known", learning: "Learning", new: "New" } satisfies Record<Stage, string>,
    noLevel: "No level",
    levels:
      "A word is known once it lasts three weeks. Levels are model-labelled estimates, and no official list.",
    book: "Word book",
    newWord: "A new word",
    gotIt: "Got it",
    knowIt: "I know this one",
  },
  ja: {
    title: "学習",
    lead: "1日10分ほどで、復習と新しいことばを少しずつ進めます。",
    choose: "何を学びますか？",
    courses: {
      "ja-starter": "はじめての日本語（日本語能力試験N5程度）",
      "ja-basic": "次の一歩（日本語能力試験N4程度）",
      "en-starter": "中学校で習う程度の英単語",
    },
    otherList: "ほかのリスト",
    change: "リストを替えても、学んだことばは単語帳に残ります。",
    today: "今日の学習",
    left: (due, fresh) =>
      [due > 0 && `復習${due}語`, fresh > 0 && `新しいことば${fresh}語`].filter(Boolean).join("と"),
    minutes: (minutes) => `約${minutes}分`,
    start: "始める",
    resume: "続ける",
    done: "今日の学習は終わりです",
    nothing: "今日復習することばはありません",
    practised: (count) => `${count}語を練習しました。`,
    tomorrow: (count) => `明日の復習は${count}語です。`,
    postponed: (count) => `1日の量が増えすぎないよう、残りの${count}語は明日以降に回します。`,
    finished: "このリストのことばはすべて学びました。",
    daily: "今日の問題を遊ぶ",
    progress: "進み具合",
    stages: { known: "覚えた", learning: "学習中", new: "これから" },
    noLevel: "レベルなし",
    levels:
      "3週間たっても思い出せるようになると「覚えた」になります。レベルは言語モデルによる目安で、公式のものではありません。",
    book: "単語帳",
    newWord: "新しいことば",
    gotIt: "次へ",
    knowIt: "もう知っている",
  },
});
