"use client";

import { useQuery } from "@tanstack/react-query";
import { Users } from "lucide-react";
import { useState } from "react";
import { trpc } from "../../platform/api";
import { defineText } from "../../platform/text";
import { Button, ButtonLink } from "../../ui/button";
import { Credited } from "../../ui/credit";
import { groupedCode } from "../../ui/invitation";
import { DocumentTitle } from "../../ui/page";
import { Clock, skewOf } from "./clock";
import { HostControls } from "./host-controls";
import { Loaded } from "./loaded";
import { PlayersDialog } from "./players-dialog";
import { followed, type Rounds } from "./round";
import { Answer, Finale, Lobby, WordInPlay } from "./scenes";
import { useRoundText } from "./text";

const useText = defineText({
  en: { play: "Your board", code: "Code" },
  ja: { play: "自分の画面へ", code: "参加コード" },
});

/** A network that fails silently ends no stream, so the host's screen asks after this long a quiet. */
const QUIET_MS = 10_000;

export const useWatch = (roundId: string) =>
  useQuery(
    trpc.rounds.watch.queryOptions(
      { roundId },
      { refetchInterval: (query) => followed.refetchInterval(query) || QUIET_MS },
    ),
  );

function Screen({
  round,
  skew,
  isStale,
}: {
  round: Rounds["watch"];
  skew: number;
  isStale: boolean;
}) {
  const [text, own] = [useRoundText(), useText()];
  const [showsPlayers, setShowsPlayers] = useState(false);
  const { phase, word } = round;
  const isOn = phase === "word" || phase === "answer";
  return (
    // It covers the site's header, which is no use on a wall.
    <main data-covers-page className="fixed inset-0 z-30 flex flex-col overflow-auto bg-paper">
      <DocumentTitle>{`${round.groupName} · ${text.round}`}</DocumentTitle>
      <div className="flex flex-1 flex-col gap-3 px-5 pt-2 text-(length:--em) [--em:max(13px,min(3.3dvh,1.9vw))] [--spacing:0.25em] landscape:min-h-0">
        <div className="flex min-h-[2.6em] flex-wrap items-center justify-between gap-x-4">
          <h1 className="min-w-0 truncate font-bold font-serif text-[1.4em]">
            {isOn ? text.position(round.position, round.wordCount) : round.groupName}
          </h1>
          {isOn && (
            <p className="text-soft">
              {own.code} <b className="font-mono">{groupedCode(round.inviteCode)}</b>
            </p>
          )}
          {phase === "word" && (
            <Clock
              until={word?.closesAt}
              since={word?.openedAt}
              skew={skew}
              className="text-[2.6em] leading-none"
            />
          )}
          {phase === "lobby" && (
            <p role="status" className="font-bold text-[1.4em]">
              {text.players(round.players.length)}
            </p>
          )}
        </div>
        {isStale && (
          <p role="alert" className="rounded-lg bg-accent px-3 py-1 font-bold text-on-accent">
            {text.stale}
          </p>
        )}
        {phase === "lobby" && <Lobby round={round} />}
        {phase === "word" && word && <WordInPlay round={round} word={word} />}
        <Credited>
          {phase === "answer" && word && <Answer round={round} word={word} />}
          {!isOn && phase !== "lobby" && <Finale round={round} />}
        </Credited>
      </div>
      <div className="sticky bottom-0 flex flex-wrap items-center gap-2 bg-paper px-4 py-2">
        <ButtonLink variant="quiet" href={`/groups/${round.groupId}?tab=rounds`}>
          {text.toGroup}
        </ButtonLink>
        <Button variant="quiet" onClick={() => setShowsPlayers(true)}>
          <Users aria-hidden />
          {text.players(round.players.length)}
        </Button>
        {round.hostPlays && isOn && (
          <ButtonLink href={`/rounds/${round.id}`}>{own.play}</ButtonLink>
        )}
        <div className="flex flex-auto justify-end">
          {isOn || phase === "lobby" ? (
            <HostControls round={round} />
          ) : (
            <ButtonLink
              variant="primary"
              href={`/rounds/${round.id}/results`}
              // It takes the place of the button that shows the podium, which may be clicked twice.
              onClick={(event) => event.detail > 1 && event.preventDefault()}
            >
              {text.results}
            </ButtonLink>
          )}
        </div>
      </div>
      {showsPlayers && <PlayersDialog round={round} onClose={() => setShowsPlayers(false)} />}
    </main>
  );
}

/** A live round as the room sees it, with the host's buttons. */
export function Projector({ roundId }: { roundId: string }) {
  const query = useWatch(roundId);
  return (
    <Loaded query={query}>
      {(round) => (
        <Screen
          round={round}
          skew={skewOf(round.now, query.dataUpdatedAt)}
          isStale={query.isError || query.failureCount > 0}
        />
      )}
    </Loaded>
  );
}
