"use client";

import { useQuery } from "@tanstack/react-query";
import { ChevronRight, Plus } from "lucide-react";
import { trpc } from "../../platform/api";
import { defineText } from "../../platform/text";
import { ButtonLink, Link } from "../../ui/button";
import { Empty, Pending } from "../../ui/states";
import { followed, type Rounds, useRoundReasons } from "./round";
import { useRoundText } from "./text";

const useText = defineText({
  en: {
    none: "No rounds yet. A round is a set of words that the group plays together, live or by a deadline.",
    now: "On now",
    prompts: { meaning: "By meaning", spelling: "By kanji", none: "No prompt" },
    done: (finished: number, count: number) => `${finished} of ${count} done`,
  },
  ja: {
    none: "ラウンドはまだありません。ラウンドでは、同じ問題をみんなで同時に解いたり、宿題にしたりできます。",
    now: "開催中",
    prompts: { meaning: "意味で出題", spelling: "漢字で出題", none: "手がかりなし" },
    done: (finished, count) => `${count}問中${finished}問に回答済み`,
  },
});

function RoundLink({ round }: { round: Rounds["all"][number] }) {
  const [text, own] = [useRoundText(), useText()];
  const isOver = round.phase === "ended";
  const notes = [
    round.phase === "open"
      ? text.closes(round.closesAt)
      : (round.phase === "waiting" ? text.opens : text.time)(round.opensAt),
    own.prompts[round.promptKind],
    round.mode === "assigned" && round.plays && own.done(round.finished, round.wordCount),
  ];
  return (
    <li>
      <Link
        href={`/rounds/${round.id}${isOver ? "/results" : ""}`}
        className={`card flex items-center gap-2 py-3 hover:bg-wash ${isOver ? "" : "border-accent"}`}
      >
        <span className="min-w-0 flex-1">
          <span className="block font-bold">
            {text.modes[round.mode]} · {text.words(round.wordCount)}
          </span>
          <span className="text-sm text-soft">{notes.filter(Boolean).join(" · ")}</span>
        </span>
        {round.mode === "live" && !isOver && (
          <span className="badge bg-accent font-bold text-on-accent">{own.now}</span>
        )}
        <ChevronRight aria-hidden className="size-5 shrink-0 text-soft" />
      </Link>
    </li>
  );
}

interface GroupRoundsProps {
  groupId: string;
  canCreate: boolean;
  /** Only the rounds that wait for this player, to stand above another tab or a round's results. */
  isBrief: boolean;
}

export function GroupRounds({ groupId, canCreate, isBrief }: GroupRoundsProps) {
  const [text, own, reasons] = [useRoundText(), useText(), useRoundReasons()];
  const { data, error, refetch } = useQuery(trpc.rounds.all.queryOptions({ groupId }, followed));
  const rounds = data?.filter(
    ({ phase, mode, plays, finished, wordCount }) =>
      !isBrief ||
      (phase !== "ended" &&
        phase !== "waiting" &&
        (mode === "live" || (plays && finished < wordCount))),
  );
  const list = rounds && rounds.length > 0 && (
    <ul className="flex flex-col gap-2">
      {rounds.map((round) => (
        <RoundLink key={round.id} round={round} />
      ))}
    </ul>
  );
  if (isBrief) return list;
  return (
    <>
      {canCreate && (
        <ButtonLink variant="primary" href={`/groups/${groupId}/round`}>
          <Plus aria-hidden />
          {text.create}
        </ButtonLink>
      )}
      {!rounds && <Pending error={error} reasons={reasons} retry={refetch} />}
      {rounds && (list || <Empty>{own.none}</Empty>)}
    </>
  );
}
