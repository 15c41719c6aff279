"use client";

import { Check, Flag } from "lucide-react";
import { type ReasonText, trpc } from "../../platform/api";
import type { GameView } from "../../platform/game-view";
import { useSettings } from "../../platform/settings";
import { useSingleMutation } from "../../platform/single-mutation";
import { defineText, formatDay } from "../../platform/text";
import { ReportButton } from "../../ui/report/report-button";
import { useErrorText } from "../../ui/states";

const useText = defineText({
  en: {
    suggest: "Suggest it",
    outcomes: {
      sent: "Sent. Thank you!",
      coming: "A curator has allowed it, for the list’s next version.",
      decided: "A curator has already seen your suggestion.",
    },
    accepted: (day: string) => `It has been added, for new practice games and puzzles from ${day}.`,
    report: "Report this answer as unsuitable or wrong",
    reported: "Reported",
    toTeacher: "Your teacher will check it",
    toAdmins: "Tell the site too",
    again: "Not sent. Try again",
    reasons: {
      "no-curator": "Tell your teacher about this word.",
      "not-letters": "That word has a letter that this list doesn’t use.",
      "wrong-length": "That word is not this list’s length.",
    } satisfies ReasonText<"feedback">,
  },
  ja: {
    suggest: "追加を提案",
    outcomes: {
      sent: "提案しました",
      coming: "追加が決まっています。リストの次の版から使えます。",
      decided: "この提案は、管理者がすでに確認しています。",
    },
    accepted: (day) => `追加済みです。これから始める練習と、${day}以降の問題で使えます。`,
    report: "この答えを不適切・間違いとして報告",
    reported: "報告しました",
    toTeacher: "先生に報告しました",
    toAdmins: "管理者にも通報",
    again: "送れませんでした。再送する",
    reasons: {
      "no-curator": "このことばについては、先生に伝えてください。",
      "not-letters": "このリストでは使えない文字が入っています。",
      "wrong-length": "文字数がこのリストと違います。",
    },
  },
});

/** Goes inside the message that a word is not in the list. */
export function SuggestWord({ list, word }: { list: string; word: string }) {
  const text = useText();
  const errorText = useErrorText();
  const { locale } = useSettings();
  const { mutate, status, data, error } = useSingleMutation(
    trpc.feedback.suggest.mutationOptions(),
  );
  if (data) {
    return (
      <span className="ml-2">
        {data.status === "accepted"
          ? text.accepted(formatDay(data.from, locale))
          : text.outcomes[data.status]}
      </span>
    );
  }
  if (error?.data?.reason === "no-curator")
    return <span className="ml-2">{errorText(error, text.reasons)}</span>;
  return (
    <button
      type="button"
      className="-my-2 ml-2 py-2 font-bold underline underline-offset-2"
      disabled={status === "pending"}
      onClick={() => mutate({ list, word })}
    >
      {error ? text.again : text.suggest}
    </button>
  );
}

export function ReportAnswer({ game }: { game: GameView }) {
  const text = useText();
  const errorText = useErrorText();
  const { mutate, isSuccess, data, error } = useSingleMutation(
    trpc.feedback.report.mutationOptions(),
  );
  const word = game.answer?.word;
  // A challenge's word is its maker's choice, not the curators'.
  if (!word || game.kind === "challenge") return null;
  const isClassWord = data && "toTeacher" in data;
  return (
    <div className="flex flex-wrap items-center gap-x-2 text-soft text-xs">
      <button
        type="button"
        className="flex min-h-9 items-center gap-1 underline underline-offset-2"
        onClick={() => isSuccess || mutate({ list: game.list.id, word })}
      >
        {isSuccess ? <Check aria-hidden size={14} /> : <Flag aria-hidden size={14} />}
        <span aria-live="polite">
          {isClassWord ? text.toTeacher : isSuccess ? text.reported : text.report}
        </span>
      </button>
      <span role="status">{error && errorText(error, text.reasons)}</span>
      {isClassWord && <ReportButton place={{ list: game.list.id, word }} label={text.toAdmins} />}
    </div>
  );
}
