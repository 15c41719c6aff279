"use client";

import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { api, trpc } from "../../platform/api";
import { useSettings } from "../../platform/settings";
import { sharedLink } from "../../platform/shared-link";
import { defineText } from "../../platform/text";
import { ButtonLink } from "../../ui/button";
import { ConfirmButton } from "../../ui/confirm";
import { DownloadLink } from "../../ui/download-link";
import { Page, Section } from "../../ui/page";
import { ReportButton } from "../../ui/report/report-button";
import { ShareButton } from "../../ui/share-button";
import { Notice } from "../../ui/states";
import { WordDetails } from "../../ui/word";
import { DeadlineButton } from "./deadline-dialog";
import { GroupRounds } from "./group-rounds";
import { EndRoundButton } from "./host-controls";
import { Loaded } from "./loaded";
import { MostMissed, missedWordsOf } from "./most-missed";
import { ResultMark, ResultsLegend, ResultsTable } from "./results-table";
import { followed, type Rounds, useRoundReasons } from "./round";
import { Podium, Standings } from "./standings";
import { useRoundText } from "./text";

const useText = defineText({
  en: {
    soFar: "Results so far",
    scoring: (cost: number) =>
      `A solved word earns 1,000 points, less ${cost} for each guess after the first. Time breaks ties.`,
    yours: (solved: number) => `Your words: ${solved} solved`,
    toBook: "The words that you missed are in your word book",
    byWord: "Word by word",
    assign: "Assign the missed words",
    again: "Run again or copy",
    share: "Share its link",
    remove: "Delete the round",
    removeQuestion: "Delete this round?",
    removeConsequence:
      "Its results are gone for everyone. Players keep their own games and word books.",
  },
  ja: {
    soFar: "ここまでの結果",
    scoring: (cost) =>
      `1回目で正解すると1,000点。1回増えるごとに${cost}点減ります。同点なら速い人が上位です。`,
    yours: (solved) => `あなたの結果：${solved}問正解`,
    toBook: "間違えたことばを単語帳で復習する",
    byWord: "問題ごとの結果",
    assign: "間違えたことばを宿題にする",
    again: "もう一度出す・コピー",
    share: "リンクを送る",
    remove: "ラウンドを削除",
    removeQuestion: "このラウンドを削除しますか？",
    removeConsequence: "結果はだれも見られなくなります。各自のプレイ記録と単語帳は残ります。",
  },
});

const LEADERS = 10;

type Results = Rounds["results"];

function ForHost({ results }: { results: Results }) {
  const [text, round, reasons] = [useText(), useRoundText(), useRoundReasons()];
  const { locale } = useSettings();
  const router = useRouter();
  const { id: roundId, groupId, groupName } = results;
  const csv = `/api/rounds/${roundId}/results.csv?locale=${locale}`;
  return (
    <>
      <Section title={text.byWord} actions={<DownloadLink href={csv} />}>
        <ResultsTable results={results} />
        <ResultsLegend />
      </Section>
      {missedWordsOf(results).length > 0 && (
        <Section title={round.mostMissed}>
          <MostMissed results={results} />
          <ButtonLink variant="primary" href={`/groups/${groupId}/round?missedIn=${roundId}`}>
            {text.assign}
          </ButtonLink>
        </Section>
      )}
      <div className="flex flex-wrap justify-end gap-2">
        {results.mode === "assigned" && <DeadlineButton results={results} />}
        <ButtonLink href={`/groups/${groupId}/round?copyOf=${roundId}`}>{text.again}</ButtonLink>
        {results.phase !== "ended" && (
          <>
            <ShareButton text={() => `${groupName}\n${sharedLink(`/rounds/${roundId}`)}`}>
              {text.share}
            </ShareButton>
            <EndRoundButton roundId={roundId} />
          </>
        )}
        <ConfirmButton
          variant="danger"
          question={text.removeQuestion}
          consequence={text.removeConsequence}
          reasons={reasons}
          onConfirm={async () => {
            await api.rounds.delete.mutate({ roundId });
            router.replace(`/groups/${groupId}?tab=rounds`);
          }}
        >
          {text.remove}
        </ConfirmButton>
      </div>
    </>
  );
}

function ForPlayer({ results: { players, words, language } }: { results: Results }) {
  const [text, round] = [useText(), useRoundText()];
  const own = players.find(({ isYou }) => isYou);
  const shown = players.filter((it, i) => it.isYou || (it.present && i < LEADERS));
  return (
    <>
      <Section title={round.standings}>
        <Standings players={shown} />
      </Section>
      {own?.results?.some(Boolean) && (
        <Section title={text.yours(own.solved)}>
          <ul className="divide-y">
            {words.map(
              ({ position, answer }, i) =>
                answer && (
                  <li key={position} className="flex items-center gap-3 py-2">
                    <ResultMark result={own.results?.[i]} />
                    <WordDetails info={answer} language={language} />
                  </li>
                ),
            )}
          </ul>
          <ResultsLegend />
          {own.results.some((it) => it?.status === "lost") && (
            <ButtonLink href="/words">{text.toBook}</ButtonLink>
          )}
        </Section>
      )}
    </>
  );
}

export function ResultsPage({ roundId }: { roundId: string }) {
  const [text, round] = [useText(), useRoundText()];
  const query = useQuery(trpc.rounds.results.queryOptions({ roundId }, followed));
  return (
    <Loaded query={query}>
      {(results) => {
        const isOver = results.phase === "ended";
        const when = isOver ? round.time(results.opensAt) : round.closes(results.closesAt);
        const about = [
          results.groupName,
          round.modes[results.mode],
          round.words(results.wordCount),
          ...(results.phase === "waiting" ? [round.opens(results.opensAt)] : []),
          when,
        ];
        return (
          <Page
            title={isOver ? round.results : text.soFar}
            lead={about.join(" · ")}
            actions={
              <ButtonLink small href={`/groups/${results.groupId}?tab=rounds`}>
                {round.toGroup}
              </ButtonLink>
            }
          >
            {query.isError && <Notice>{round.stale}</Notice>}
            {isOver && !results.isHost && (
              <GroupRounds isBrief groupId={results.groupId} canCreate={false} />
            )}
            {isOver && <Podium players={results.players} />}
            {results.players.some(({ isYou }) => isYou) && <ForPlayer results={results} />}
            {results.isHost && <ForHost results={results} />}
            <p className="text-soft text-xs">{text.scoring(results.guessCost)}</p>
            <ReportButton place={{ roundId }} className="self-end" />
          </Page>
        );
      }}
    </Loaded>
  );
}
