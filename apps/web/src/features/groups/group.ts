import { type Outputs, queryClient, type ReasonText, trpc } from "../../platform/api";
import { defineText } from "../../platform/text";

export type Group = Outputs["groups"]["get"];

export const refetchGroups = () => queryClient.invalidateQueries(trpc.groups.pathFilter());

/** Often enough to watch a class play. A large group has more watchers, and each costs more. */
export const refetchInterval = (group?: Group) =>
  group && group.members.length > 60 ? 30_000 : 5000;

/** Why the server refused something, for every screen of a group. */
export const useGroupReasons = defineText<ReasonText<"groups">>({
  en: {
    "no-such-group":
      "You aren’t in this group, or it has been deleted. To join, ask its owner for the link.",
    "no-such-invite": "This link or code doesn’t work. Check it, or ask for the new one.",
    "no-such-member": "That member has already left.",
    "no-such-list": "That word list is no longer offered. Pick another.",
    "no-such-puzzle": "The group has no puzzle on this date.",
    "nickname-taken": "Someone in the group has that name. Pick another.",
    "group-full": "This group is full: it has 500 members.",
    "too-many-groups": "You are in 50 groups. Leave one first.",
    "too-many-lists": "You have 50 class lists. Delete one first, under Settings.",
    "list-in-use": "A group is playing this list. Give it another list first.",
    "owner-only": "Only the group’s owner can do that.",
    "is-owner": "The owner can’t be removed.",
    "not-a-class": "Codes are for the pupils of a class.",
    "no-such-pass":
      "This code is wrong, used or too old. Check it, or ask your teacher for a new one.",
    "sign-out-first": "Someone is signed in on this device. Sign out first, on the Account page.",
    "device-in-use":
      "Someone else in the class is using this device. Press “I’m done”, and enter the code again.",
    "owns-a-group":
      "This device owns a group, which would be lost. Make an account first, and then sign out.",
    "not-your-list": "That is another teacher’s list. Pick one of your own.",
  },
  ja: {
    "no-such-group":
      "このグループに参加していないか、グループが削除されました。参加するには、オーナーからリンクをもらってください。",
    "no-such-invite":
      "このリンクやコードは使えません。入力を確かめるか、新しいものを教えてもらってください。",
    "no-such-member": "このメンバーはすでに退会しています。",
    "no-such-list": "この単語リストは公開を終了しました。別のリストを選んでください。",
    "no-such-puzzle": "この日の問題はありません。",
    "nickname-taken": "同じ名前の人がいます。別の名前にしてください。",
    "group-full": "このグループは定員（500人）に達しています。",
    "too-many-groups": "参加できるグループは50個までです。どれかのグループを退会してください。",
    "too-many-lists": "クラスの単語リストは50個までです。「設定」でどれかを削除してください。",
    "list-in-use": "このリストを使っているグループがあります。先に別のリストに変えてください。",
    "owner-only": "この操作ができるのは、グループのオーナーだけです。",
    "is-owner": "オーナーはグループから外せません。",
    "not-a-class": "復帰コードは、クラスの生徒用です。",
    "no-such-pass":
      "このコードは間違っているか、使用済みか、期限切れです。入力を確かめるか、先生に新しいコードをもらってください。",
    "sign-out-first": "この端末はログイン中です。先に「アカウント」でログアウトしてください。",
    "device-in-use":
      "クラスのほかの人がこの端末を使っています。「使い終わった」を押してから、もう一度入力してください。",
    "owns-a-group":
      "この端末の記録を消すと、オーナーをしているグループに戻れなくなります。アカウントを作ってから、ログアウトしてください。",
    "not-your-list": "ほかの先生のリストです。自分のリストを選んでください。",
  },
});
