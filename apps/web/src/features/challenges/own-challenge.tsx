"use client";

import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { api, type Outputs, trpc } from "../../platform/api";
import { ButtonLink } from "../../ui/button";
import { ConfirmButton } from "../../ui/confirm";
import { Invitation } from "../../ui/invitation";
import { Page, Section } from "../../ui/page";
import { PlayedGame, PlayedGames } from "../../ui/played-game";
import { ReportButton } from "../../ui/report/report-button";
import { Empty, Pending } from "../../ui/states";
import { WordDetails } from "../../ui/word";
import { useChallengeText } from "./text";

interface OwnChallengeProps {
  challengeId: string;
  challenge: Outputs["challenges"]["get"];
}

/** What the maker sees at a challenge's link: the word, the link, and everyone's games. */
export function OwnChallenge({ challengeId, challenge: { list, clue } }: OwnChallengeProps) {
  const text = useChallengeText();
  const router = useRouter();
  const { data, error, refetch } = useQuery(trpc.challenges.results.queryOptions({ challengeId }));
  return (
    <Page title={text.own} lead={text.secret}>
      <div className="card flex flex-col gap-3">
        {data && <WordDetails info={data.answer} language={list.language} />}
        {clue && (
          <p className="text-sm [overflow-wrap:anywhere]">
            <span className="text-soft">{text.clueLabel}</span>
            {clue}
          </p>
        )}
        <Invitation path={`/challenges/${challengeId}`} title={text.message} />
      </div>
      <Section
        title={text.results}
        actions={
          data?.played ? <p className="text-sm">{text.tally(data.played, data.won)}</p> : undefined
        }
      >
        {!data && <Pending error={error} retry={refetch} />}
        {data?.games.length === 0 && <Empty>{text.nobody}</Empty>}
        {data && data.games.length > 0 && (
          <PlayedGames>
            {data.games.map((game, i) => (
              <PlayedGame
                key={i}
                name={game.nickname ?? text.unnamed}
                game={game}
                language={list.language}
              />
            ))}
          </PlayedGames>
        )}
        {data && data.games.length < data.played && (
          <p className="text-soft text-xs">{text.newest(data.games.length)}</p>
        )}
        {data?.games.some(({ nickname }) => nickname) && (
          <ReportButton place={{ challengeId }} className="self-end" />
        )}
      </Section>
      <div className="flex flex-wrap justify-between gap-2">
        <ButtonLink href="/challenges">{text.all}</ButtonLink>
        <ConfirmButton
          variant="danger"
          question={text.removeQuestion}
          consequence={text.removeConsequence}
          onConfirm={async () => {
            await api.challenges.delete.mutate({ challengeId });
            router.replace("/challenges");
          }}
        >
          {text.remove}
        </ConfirmButton>
      </div>
    </Page>
  );
}
