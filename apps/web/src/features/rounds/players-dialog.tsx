"use client";

import { useMutation } from "@tanstack/react-query";
import { trpc } from "../../platform/api";
import { defineText } from "../../platform/text";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { ReportButton } from "../../ui/report/report-button";
import { ErrorNotice } from "../../ui/states";
import { type Rounds, refetchRounds, useRoundReasons } from "./round";

const useText = defineText({
  en: {
    title: "Players",
    about: "A removed player leaves this round and its results, and stays in the group.",
    remove: "Remove",
    restore: "Let back in",
  },
  ja: {
    title: "参加者",
    about: "外した人は、このラウンドと結果から消えます。グループには残ります。",
    remove: "外す",
    restore: "戻す",
  },
});

export function PlayersDialog({ round, onClose }: { round: Rounds["watch"]; onClose(): void }) {
  const [text, reasons] = [useText(), useRoundReasons()];
  const { mutate, error } = useMutation(
    trpc.rounds.removePlayer.mutationOptions({ onSettled: refetchRounds }),
  );
  // By name, so that no row moves under the pointer when the standings change.
  const players = [
    ...round.players.filter(({ isYou }) => !isYou).map((it) => ({ ...it, isIn: true })),
    ...round.removed.map((it) => ({ ...it, isIn: false })),
  ].sort((a, b) => a.nickname.localeCompare(b.nickname, "ja", { numeric: true }));
  return (
    <Dialog title={text.title} onClose={onClose}>
      <p className="text-sm text-soft">{text.about}</p>
      <ErrorNotice error={error} reasons={reasons} />
      <ul className="divide-y">
        {players.map(({ id, nickname, isIn }) => (
          <li key={id} className="flex min-h-12 items-center justify-between gap-2">
            <bdi className={isIn ? "" : "text-soft line-through"}>{nickname}</bdi>
            <Button
              small
              className="shrink-0"
              aria-label={`${isIn ? text.remove : text.restore}: ${nickname}`}
              onClick={() => mutate({ roundId: round.id, memberId: id, removed: isIn })}
            >
              {isIn ? text.remove : text.restore}
            </Button>
          </li>
        ))}
      </ul>
      <ReportButton place={{ roundId: round.id }} className="self-end" />
    </Dialog>
  );
}
