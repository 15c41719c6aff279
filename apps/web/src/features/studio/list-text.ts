import type { ListLength } from "@itsumoji/core/game";
import { defineText, grouped, plural } from "../../platform/text";
import type { StudioList } from "./types";

export const useListText = defineText({
  en: {
    lead: "Turn a spreadsheet into a daily puzzle, and look after the lists.",
    sections: {
      lists: "Lists",
      reports: "Reports",
      players: "Players",
      admins: "Admins",
      log: "Audit log",
    },
    tabs: {
      words: "Words",
      import: "Import",
      publish: "Publish",
      schedule: "Schedule",
      requests: "Requests",
      results: "Results",
      settings: "Settings",
    },
    allLists: "All lists",
    newList: "New list",
    create: "Create and add words",
    name: "Name",
    language: "Language",
    fixed: "The language and the length can’t be changed later.",
    rulesHelp: "These two are part of the draft, and take effect when you publish.",
    visibility: "Who can find it",
    visibilities: { link: "Only with the link", public: "Everyone" },
    address: "Address (optional)",
    addressHelp:
      "Small letters, digits and hyphens. Left empty, it is random and can’t be guessed.",
    shape: (length: ListLength, guesses: number | null) =>
      `${length === "any" ? "Any length" : `${length} letters`}${guesses ? ` · ${guesses} guesses` : ""}`,
    published: (version: number, answers: number) =>
      `Version ${version} · ${plural(answers, "answer")}`,
    notPublished: "Not published yet",
    edited: "Unpublished changes",
    builtIn: "Built in",
    retired: "Retired",
    requests: (count: number) => plural(count, "request"),
    play: "Play",
    save: "Save",
    saved: "Saved.",
    theirs: ({ name, visibility, maxGuesses, anyLetters }: Partial<StudioList>) =>
      `Theirs: ${[
        name && `the name “${name}”`,
        visibility && (visibility === "public" ? "public" : "open by link"),
        maxGuesses !== undefined && (maxGuesses ? `${maxGuesses} guesses` : "guesses by length"),
        anyLetters !== undefined && (anyLetters ? "any letters" : "real words only"),
      ]
        .filter(Boolean)
        .join(", ")}.`,
    retire: "Retire this list",
    retireHelp:
      "Nobody can start a game on a retired list. Its words and everyone’s stats are kept, streaks stand still, and you can bring it back.",
    retireVerb: "Retire",
    retireEffect:
      "Players whose home page opens this list get the default list, and a note. A group that plays it has no new puzzles until its owner picks another.",
    restore: "Bring this list back",
    imported: (count: number) =>
      `${plural(count, "word")} went into the draft. Players get them once you publish.`,
    seeWords: "See the words",
  },
  ja: {
    lead: "単語の表からリストを作り、毎日の出題を管理します。",
    sections: {
      lists: "リスト",
      reports: "通報",
      players: "プレイヤー",
      admins: "管理者",
      log: "操作履歴",
    },
    tabs: {
      words: "単語",
      import: "取り込み",
      publish: "公開",
      schedule: "出題予定",
      requests: "要望",
      results: "成績",
      settings: "設定",
    },
    allLists: "リスト一覧",
    newList: "新しいリスト",
    create: "作成して単語を入れる",
    name: "名前",
    language: "言語",
    fixed: "言語と文字数は、あとから変更できません。",
    rulesHelp: "この2つは下書きに入り、次に公開したときに反映されます。",
    visibility: "公開範囲",
    visibilities: { link: "リンクを知る人のみ", public: "全員に公開" },
    address: "URLに使う名前（任意）",
    addressHelp: "半角の小文字・数字・ハイフンが使えます。空欄なら、推測されにくいURLになります。",
    shape: (length, guesses) =>
      `${length === "any" ? "文字数は自由" : `${length}文字`}${guesses ? `・${guesses}回まで` : ""}`,
    published: (version, answers) => `第${version}版・出題${grouped(answers)}語`,
    notPublished: "未公開",
    edited: "未公開の変更あり",
    builtIn: "標準",
    retired: "終了",
    requests: (count) => `要望${count}件`,
    play: "遊ぶ",
    save: "保存",
    saved: "保存しました。",
    theirs: ({ name, visibility, maxGuesses, anyLetters }) =>
      `現在の設定：${[
        name && `名前は「${name}」`,
        visibility && (visibility === "public" ? "全員に公開" : "リンクを知っている人に公開"),
        maxGuesses !== undefined &&
          (maxGuesses ? `回答は${maxGuesses}回` : "回数は文字数に合わせる"),
        anyLetters !== undefined &&
          (anyLetters ? "どんな文字の並びでも回答できる" : "実在することばだけ回答できる"),
      ]
        .filter(Boolean)
        .join("、")}`,
    retire: "このリストを終了する",
    retireHelp:
      "終了すると新しいゲームを始められなくなります。単語と成績は残り、連続記録も途切れません。いつでも再開できます。",
    retireVerb: "終了する",
    retireEffect:
      "トップページでこのリストを遊んでいる人には、お知らせとともに標準のリストが開きます。このリストを使うグループでは、別のリストを選ぶまで出題が止まります。",
    restore: "このリストを再開する",
    imported: (count) =>
      `${grouped(count)}語を下書きに取り込みました。公開すると遊べるようになります。`,
    seeWords: "単語を見る",
  },
});
