"use client";

import { useMutation } from "@tanstack/react-query";
import { useEffect } from "react";
import { api, isTemporary } from "../../platform/api";
import { defineText } from "../../platform/text";
import { useSettled } from "../../platform/use-settled";
import { Button } from "../../ui/button";
import { ConfirmButton } from "../../ui/confirm";
import { Notice, useErrorText } from "../../ui/states";
import { type Rounds, refetchRounds, useRoundReasons } from "./round";
import { useRoundText } from "./text";

const useText = defineText({
  en: {
    start: "Start",
    reveal: "Show the answer",
    next: "Next word",
    finish: "Show the podium",
    skip: "Skip",
    skipQuestion: "Skip this word?",
    skipConsequence: "It counts for nobody, also for those who have solved it.",
    notMoved: "That didn’t get through. Try again.",
  },
  ja: {
    start: "スタート",
    reveal: "答えを見せる",
    next: "次の問題へ",
    finish: "結果発表",
    skip: "スキップ",
    skipQuestion: "この問題をスキップしますか？",
    skipConsequence: "正解した人も含めて、だれの得点にもなりません。",
    notMoved: "操作が届きませんでした。もう一度お試しください。",
  },
});

/** Long enough to see the last tiles turn. */
const PAUSE_MS = 1500;
/** A press this soon after the round has moved, by itself or by a first press, was not meant. */
const SETTLE_MS = 800;

const useIsSettled = (step: string) => useSettled(step, SETTLE_MS) === step;

export function EndRoundButton({ roundId }: { roundId: string }) {
  const text = useRoundText();
  return (
    <ConfirmButton
      question={text.endQuestion}
      consequence={text.endConsequence}
      reasons={useRoundReasons()}
      onConfirm={() => api.rounds.end.mutate({ roundId }).then(refetchRounds)}
    >
      {text.end}
    </ConfirmButton>
  );
}

/** Moves a live round on. Once everyone there has finished a word, its answer follows by itself. */
export function HostControls({ round }: { round: Rounds["watch"] }) {
  const [text, errorText, reasons] = [useText(), useErrorText(), useRoundReasons()];
  const { id: roundId, phase, position: from, word, players } = round;
  const step = `${from} ${phase}`;
  const { mutate, isPending, error, variables } = useMutation({
    mutationFn: ({ move }: { move: "next" | "reveal"; step: string }) =>
      api.rounds[move].mutate({ roundId, from }),
    onSettled: refetchRounds,
  });
  const isReady = useIsSettled(step) && !isPending;
  const finished = word ? word.solved + word.missed : 0;
  const isAllDone = phase === "word" && finished > 0 && finished === players.length;
  useEffect(() => {
    if (!isAllDone) return;
    const timer = setTimeout(() => mutate({ move: "reveal", step }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isAllDone, mutate, step]);

  const onward = from === 0 ? text.start : from < round.wordCount ? text.next : text.finish;
  return (
    <div className="flex flex-wrap items-center justify-end gap-2">
      {error && variables.step === step && (
        <Notice tone="error">
          {isTemporary(error) ? text.notMoved : errorText(error, reasons)}
        </Notice>
      )}
      <EndRoundButton roundId={roundId} />
      {phase === "word" && (
        <ConfirmButton
          key={from}
          question={text.skipQuestion}
          consequence={text.skipConsequence}
          reasons={reasons}
          onConfirm={() => api.rounds.skip.mutate({ roundId, from }).then(refetchRounds)}
        >
          {text.skip}
        </ConfirmButton>
      )}
      {/* Never `disabled`, which would take the focus from a host who uses the keyboard. */}
      <Button
        variant="primary"
        className="min-w-[10rem] max-sm:flex-1"
        aria-disabled={!isReady}
        onClick={() => isReady && mutate({ move: phase === "word" ? "reveal" : "next", step })}
      >
        {phase === "word" ? text.reveal : onward}
      </Button>
    </div>
  );
}
