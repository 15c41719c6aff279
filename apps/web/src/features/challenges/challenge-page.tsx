"use client";

import { useQuery } from "@tanstack/react-query";
import dynamic from "next/dynamic";
import { type ComponentType, type ReactNode, useState } from "react";
import { queryClient, trpc } from "../../platform/api";
import { useListName } from "../../platform/lists";
import { useSettings } from "../../platform/settings";
import { useSingleMutation } from "../../platform/single-mutation";
import { OpenRow } from "../../ui/board/tile";
import { Button, ButtonLink } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Form, TextField } from "../../ui/fields";
import { Page } from "../../ui/page";
import { ReportButton } from "../../ui/report/report-button";
import { SiteLinks } from "../../ui/site-links";
import { ErrorNotice, Pending } from "../../ui/states";
import { useChallengeText } from "./text";

const OwnChallenge = dynamic(() => import("./own-challenge").then((it) => it.OwnChallenge));

interface ChallengePageProps {
  challengeId: string;
  Game: ComponentType<{ source: { gameId: string }; banner?: ReactNode; next?: ReactNode }>;
}

/** A challenge's link: an invitation, then the game; or, for its maker, the results. */
export function ChallengePage({ challengeId, Game }: ChallengePageProps) {
  const text = useChallengeText();
  const nameOf = useListName();
  const { hard, hints } = useSettings();
  const [nickname, setNickname] = useState("");
  const [isClueOpen, setClueOpen] = useState(false);
  const described = trpc.challenges.get.queryOptions({ challengeId });
  const { data: challenge, error, refetch } = useQuery(described);
  const accept = useSingleMutation(
    trpc.challenges.accept.mutationOptions({
      onSuccess: ({ id }) =>
        queryClient.setQueryData(described.queryKey, (old) => old && { ...old, gameId: id }),
    }),
  );

  if (!challenge) {
    return (
      <Page title={text.from(null)}>
        <Pending error={error} reasons={text.reasons} retry={refetch} />
      </Page>
    );
  }
  if (challenge.isYours) return <OwnChallenge challengeId={challengeId} challenge={challenge} />;

  const { list, gameId } = challenge;
  const clue = challenge.clue && (
    <span className="[overflow-wrap:anywhere]">
      <span className="text-soft">{text.clueLabel}</span>
      {challenge.clue}
    </span>
  );
  if (gameId) {
    const next = <ButtonLink href="/challenges">{text.reply}</ButtonLink>;
    const banner = clue && (
      <div className="flex items-center justify-center gap-2">
        {/* Two lines at most, so that the board keeps its room. A tap shows the whole. */}
        <button
          type="button"
          className="min-w-0 text-xs *:line-clamp-2"
          onClick={() => setClueOpen(true)}
        >
          {clue}
        </button>
        <ReportButton place={{ challengeId }} className="-my-2" />
        {isClueOpen && (
          <Dialog title={text.from(challenge.makerName)} onClose={() => setClueOpen(false)}>
            {clue}
          </Dialog>
        )}
      </div>
    );
    return <Game source={{ gameId }} banner={banner} next={next} />;
  }
  return (
    <Page
      title={text.from(challenge.makerName)}
      lead={text.rules(list)}
      actions={<ReportButton place={{ challengeId }} />}
    >
      <Form
        className="card flex flex-col gap-4"
        onSubmit={() =>
          accept.mutate({ challengeId, hard, hints, nickname: nickname.trim() || undefined })
        }
      >
        <div className="flex flex-col items-center gap-3 text-center [--tile:min(2rem,6.5vw)]">
          <span className="badge whitespace-normal">{nameOf(list)}</span>
          <OpenRow {...list} letters={"?".repeat(list.length)} />
          {clue}
        </div>
        <TextField
          label={text.signature}
          help={text.nameHelp}
          autoComplete="nickname"
          maxLength={24}
          value={nickname}
          onChange={setNickname}
        />
        <ErrorNotice error={accept.error} reasons={text.reasons} />
        <Button type="submit" variant="primary" disabled={accept.isPending}>
          {text.accept}
        </Button>
      </Form>
      <SiteLinks target="_blank" />
    </Page>
  );
}
