import { type Outputs, queryClient, type ReasonText, trpc } from "../../platform/api";
import { defineText } from "../../platform/text";

export type Group = Outputs["groups"]["get"];

export const refetchGroups = () => queryClient.invalidateQueries(trpc.groups.pathFilter());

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
    "not-a-class": "Only a class has that.",
    "no-such-pass":
      "This code is wrong, used or too old. Check it, or ask your teacher for a new one.",
    "sign-out-first": "Someone is signed in on this device. Sign out first, on the Account page.",
    "place-in-use":
      "This place is in use on another device. Hand that one on, or ask your teacher for a code.",
    "not-on-roster": "That name isn’t on the class’s list. Pick yours, or ask your teacher.",
    "name-twice":
      "A name is there twice, or is a teacher’s. Tell the two apart, by a number for example.",
    "removed-from-class":
      "The teacher has taken you out of this class. Ask them to let you back in.",
    "already-in-class": "You are in this class already. Leave it first, or use another device.",
    "no-code-for-teacher": "A teacher who has an account signs in on the other device.",
    "no-words-yet": "This class has no words yet.",
    "class-archived": "This class is archived. Its teacher can bring it back under Settings.",
    "not-archived": "Archive the class first.",
    "rounds-still-open": "The class has rounds that are still open. End them first, under Rounds.",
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
    "not-a-class": "この機能は、クラスでだけ使えます。",
    "no-such-pass":
      "このコードは間違っているか、使用済みか、期限切れです。入力を確かめるか、先生に新しいコードをもらってください。",
    "sign-out-first": "この端末はログイン中です。先に「アカウント」でログアウトしてください。",
    "place-in-use":
      "いま別の端末で使われています。その端末で「次の人にわたす」を押すか、先生に復帰コードをもらってください。",
    "not-on-roster": "名簿にない名前です。自分の名前を選ぶか、先生に確かめてください。",
    "name-twice": "同じ名前が2つあるか、先生と同じ名前です。番号を付けるなどして区別してください。",
    "removed-from-class": "このクラスから外されています。戻るには、先生に相談してください。",
    "already-in-class":
      "すでにこのクラスに参加しています。先に退会するか、別の端末を使ってください。",
    "no-code-for-teacher": "アカウントのある先生は、別の端末でログインしてください。",
    "no-words-yet": "このクラスには、まだ単語がありません。",
    "class-archived": "このクラスは終了しています。先生は「設定」で再開できます。",
    "not-archived": "先にクラスを終了してください。",
    "rounds-still-open": "締め切り前のラウンドがあります。先に「ラウンド」で終了してください。",
    "owns-a-group":
      "この端末の記録を消すと、オーナーをしているグループに戻れなくなります。アカウントを作ってから、ログアウトしてください。",
    "not-your-list": "ほかの先生のリストです。自分のリストを選んでください。",
  },
});
