import { defineText, plural } from "../../../platform/text";
import type { Admin } from "../types";

export type Player = Admin["players"]["find"]["players"][number];
type Counts = Admin["players"]["get"]["counts"];

/** Enough of an id to tell players apart, and to find one by. */
export const shortId = (id: string) => id.slice(0, 8);

export const useModerationText = defineText({
  en: {
    name: ({ id, name }: Player) => name ?? `Guest ${shortId(id)}`,
    show: "Show",
    waiting: "Waiting",
    decided: "Decided",
    noneWaiting: "No report is waiting.",
    noneDecided: "No report has been decided lately.",
    oldest: (shown: number, all: number) => `These are the oldest ${shown} of ${all}.`,
    by: "By",
    gone: "Since changed or deleted",
    outcomes: { takenDown: "Taken down", kept: "Kept" },
    keep: "Keep",
    reopen: "Reopen",
    takeDown: "Take down",
    takeDownQuestion: "Take this down?",
    effects: {
      challenge: "The challenge is deleted. Those who are playing it can finish, without its clue.",
      challenger: "The name is removed. Their game stays.",
      member: "The name is replaced by a number. Their results stay.",
      group: "The name is replaced by a number. The group and its results stay.",
      list: "The name is replaced by a number. The words stay.",
      word: "The word is blocked in that list, and its spellings and meanings are removed.",
    },
    alreadyGone: "Nothing is removed, since the text has gone already. The report is upheld.",
    final: "Its writer is told, and can’t use it again. This can’t be undone.",

    search: "Find a player",
    searchHelp:
      "By an account’s name or address, a player’s id, or a challenge’s link. Names inside groups are private, and are not searched.",
    find: "Find",
    flagged: "Suspended or reported players",
    noneFlagged: "Nobody is suspended or reported.",
    noneFound: "No player matches.",
    more: "These are the newest 50. Narrow the search to see others.",
    player: "Player",
    admin: "Admin",
    suspended: "Suspended",
    since: "Since",
    counts: (it: Counts) =>
      [
        plural(it.challenges, "challenge"),
        plural(it.nicknames, "nickname"),
        plural(it.groups, "group"),
        plural(it.lists, "class list"),
        plural(it.reported, "reported text"),
      ].join(" · "),
    private: "What is inside a group is shown only when it is reported.",
    challenges: "Challenges with a clue or a name",
    suspend: "Suspend",
    suspendQuestion: (name: string) => `Suspend ${name}?`,
    suspendEffect:
      "Their challenges’ links stop working. They can’t make or accept challenges, join or run groups, play rounds or report. They can still play alone, and you can restore them at any time.",
    guestCaveat: "A guest can begin again as a new one by clearing their cookies.",
    restore: "Restore",
    takeDownAll: "Take down everything",
    takeDownAllQuestion: (name: string) => `Take down everything by ${name}?`,
    takeDownAllEffect:
      "Their challenges are deleted. Their nicknames, and the names of their groups and class lists, are removed or replaced by numbers.",
    remove: "Delete",
    removeQuestion: (name: string) => `Delete ${name}?`,
    removeEffect:
      "Their account, games and challenges are deleted, and so are their classes, with their pupils’ games of the class lists. Other groups lose their names and pass to a member.",
  },
  ja: {
    name: ({ id, name }) => name ?? `ゲスト ${shortId(id)}`,
    show: "表示",
    waiting: "未対応",
    decided: "対応済み",
    noneWaiting: "未対応の通報はありません。",
    noneDecided: "最近対応した通報はありません。",
    oldest: (shown, all) => `全${all}件のうち、古い${shown}件を表示しています。`,
    by: "投稿者",
    gone: "変更・削除済み",
    outcomes: { takenDown: "削除", kept: "問題なし" },
    keep: "問題なし",
    reopen: "未対応に戻す",
    takeDown: "削除する",
    takeDownQuestion: "この投稿を削除しますか？",
    effects: {
      challenge: "挑戦状を削除します。挑戦中の人は、手がかりなしで最後まで遊べます。",
      challenger: "名前を消します。回答の記録は残ります。",
      member: "名前を番号に置き換えます。結果は残ります。",
      group: "名前を番号に置き換えます。グループと結果は残ります。",
      list: "名前を番号に置き換えます。単語は残ります。",
      word: "その単語をリストで出題停止にし、表記と意味を消します。",
    },
    alreadyGone: "この内容はすでに表示されていないため、通報を認めた記録だけが残ります。",
    final: "書いた人に通知され、同じ内容は使えなくなります。元には戻せません。",

    search: "プレイヤーを探す",
    searchHelp:
      "アカウントの名前かメールアドレス、プレイヤーID、挑戦状のリンクで探せます。グループ内の名前は非公開のため、検索できません。",
    find: "検索",
    flagged: "利用停止中、または通報されたプレイヤー",
    noneFlagged: "利用停止中の人も、通報された人もいません。",
    noneFound: "該当するプレイヤーはいません。",
    more: "利用開始が新しい順に50人を表示しています。条件を絞り込んでください。",
    player: "プレイヤー",
    admin: "管理者",
    suspended: "利用停止中",
    since: "利用開始",
    counts: (it) =>
      `挑戦状${it.challenges}通・グループなどでの名前${it.nicknames}件・グループ${it.groups}個・クラスの単語リスト${it.lists}個・通報された投稿${it.reported}件`,
    private: "グループ内の内容は、通報されたものだけが表示されます。",
    challenges: "手がかりか名前のある挑戦状",
    suspend: "利用停止にする",
    suspendQuestion: (name) => `「${name}」を利用停止にしますか？`,
    suspendEffect:
      "この人の挑戦状は開けなくなります。挑戦状の作成や挑戦、グループへの参加や運営、ラウンド、通報もできなくなります。ひとりで遊ぶことはでき、停止はいつでも解除できます。",
    guestCaveat: "ゲストは、Cookieを消すと別のゲストとして使い始められます。",
    restore: "停止を解除",
    takeDownAll: "投稿をすべて削除",
    takeDownAllQuestion: (name) => `「${name}」の投稿をすべて削除しますか？`,
    takeDownAllEffect:
      "挑戦状を削除します。グループなどでの名前、グループ名、クラスの単語リスト名は、消すか番号に置き換えます。",
    remove: "プレイヤーを削除",
    removeQuestion: (name) => `「${name}」を削除しますか？`,
    removeEffect:
      "アカウント、成績、挑戦状を削除します。この人のクラスと、その単語リストでの生徒の成績も消えます。ほかのグループは、名前を番号に置き換えてメンバーに引き継ぎます。",
  },
});
