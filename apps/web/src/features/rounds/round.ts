import { queryOptions } from "@tanstack/react-query";
import {
  api,
  isTemporary,
  type Outputs,
  queryClient,
  type ReasonText,
  trpc,
} from "../../platform/api";
import { keepBoard } from "../../platform/boards";
import { patiently } from "../../platform/patience";
import { defineText } from "../../platform/text";

export type Rounds = Outputs["rounds"];

export const refetchRounds = () => queryClient.invalidateQueries(trpc.rounds.pathFilter());

const RETRY_MS = 2000;

/** Changes come as signals. Only a fetch that failed is made again by the clock. */
export const followed = {
  refetchInterval: ({ state }: { state: { error: unknown } }) =>
    state.error && isTemporary(state.error) ? RETRY_MS : (false as const),
};

/** Attending is a mutation, since it opens a live round's word, but is safe to repeat. */
export const attendance = (roundId: string) =>
  queryOptions({
    queryKey: [...trpc.rounds.pathKey(), "attend", roundId],
    async queryFn() {
      const round = await patiently((signal) => api.rounds.attend.mutate({ roundId }, { signal }));
      if (round.board) keepBoard(round.board);
      return round;
    },
    ...followed,
  });

export const useRoundReasons = defineText<ReasonText<"rounds">>({
  en: {
    "no-such-round":
      "You aren’t in this round’s group on this device, or the round has been deleted. Ask its host for a code.",
    "no-such-group": "You aren’t in this group, or it has been deleted.",
    "no-such-member": "That player has left the group.",
    "no-such-list": "The group’s word list is no longer offered. Pick another under Settings.",
    "owner-only": "Only the group’s owner can do that.",
    "not-in-list": "One of these words is no longer in the list. Reload, and pick again.",
    "no-words-to-choose": "There are no such words in the list. Choose them another way.",
    "bad-closing-time": "Choose a closing time in the future, within a year.",
    "too-many-rounds": "The group has 500 rounds. Delete one first.",
    "opens-too-late": "It must open before it closes.",
    "already-open": "This round has opened already.",
    "not-later": "Choose a time after the round closes for everyone else.",
    "not-assigned": "A live round starts when you start it, for everyone at once.",
    "still-playing": "You are playing this round. Copy it once it is over.",
    "not-a-class": "Your own words can be copied only to a class.",
    "no-words-yet": "This class has no words yet. Import some first.",
    "class-archived": "This class is archived. Bring it back under Settings first.",
    "not-live": "This round is played at each player’s own pace.",
    "round-not-started": "This round has not started yet.",
    "round-over": "This round is over.",
    "word-closed": "This word is over. Wait for the next.",
    "knows-the-words": "You chose these words, so you can’t play them.",
    "removed-from-round": "The host has taken you out of this round.",
    "no-flash-cards": "The cards are put away once you have started.",
  },
  ja: {
    "no-such-round":
      "この端末ではグループに参加していないか、ラウンドが削除されました。出題した人にコードを聞いてください。",
    "no-such-group": "このグループに参加していないか、グループが削除されました。",
    "no-such-member": "この人はグループを退会しています。",
    "no-such-list": "この単語リストは公開を終了しました。「設定」で別のリストを選んでください。",
    "owner-only": "この操作ができるのは、グループのオーナーだけです。",
    "not-in-list": "リストから削除された単語があります。再読み込みして、選び直してください。",
    "no-words-to-choose": "当てはまる単語がありません。別の選び方をお試しください。",
    "bad-closing-time": "締め切りは、これから1年以内の日時にしてください。",
    "too-many-rounds": "ラウンドは500個までです。どれかを削除してください。",
    "opens-too-late": "開始日時は、締め切りより前にしてください。",
    "already-open": "このラウンドは、すでに始まっています。",
    "not-later": "全員の締め切りより後の日時にしてください。",
    "not-assigned": "ライブは、スタートを押したときに全員で始まります。",
    "still-playing": "自分が参加しているラウンドは、終わってからコピーしてください。",
    "not-a-class": "自分の単語のラウンドは、クラスにだけコピーできます。",
    "no-words-yet": "このクラスには、まだ単語がありません。先に取り込んでください。",
    "class-archived": "このクラスは終了しています。先に「設定」で再開してください。",
    "not-live": "このラウンドは、それぞれのペースで進めます。",
    "round-not-started": "まだ始まっていません。",
    "round-over": "このラウンドは終了しました。",
    "word-closed": "この問題は終わりました。次の問題を待ちましょう。",
    "knows-the-words": "出題した人は回答できません。",
    "removed-from-round": "このラウンドの参加者から外されました。",
    "no-flash-cards": "問題を始めたあとは、単語カードを見られません。",
  },
});
