"use client";

import { localeOf } from "@itsumoji/core/gloss";
import { useQuery } from "@tanstack/react-query";
import { type ComponentType, type ReactNode, useState } from "react";
import { trpc } from "../../platform/api";
import { useSingleMutation } from "../../platform/single-mutation";
import { defineText } from "../../platform/text";
import { Button, ButtonLink, Link } from "../../ui/button";
import { DocumentTitle, Page } from "../../ui/page";
import { ReportButton } from "../../ui/report/report-button";
import { ErrorNotice, Notice } from "../../ui/states";
import { Clock, skewOf } from "./clock";
import { FlashCards } from "./flash-cards";
import { HostControls } from "./host-controls";
import { Loaded } from "./loaded";
import { Projector, useWatch } from "./projector";
import { ResultsPage } from "./results-page";
import { attendance, type Rounds, refetchRounds, useRoundReasons } from "./round";
import { Standings } from "./standings";
import { useRoundText } from "./text";

const useText = defineText({
  en: {
    youAreIn: (name: string) => `You’re in, ${name}!`,
    waitForStart: "The first word appears here when the host starts.",
    waitForOthers: "Waiting for the others.",
    waitForNext: "The next word appears here.",
    waitForPodium: "That was the last word. The results appear here.",
    limit: (time: string) => `Each word has ${time}.`,
    ownPace: "Go at your own pace. You can stop, and carry on later.",
    studyFirst: "The cards are put away once you start.",
    study: "Study the cards first",
    start: "Start",
    next: "Next word",
    finish: "See your results",
    screen: "Host’s screen",
  },
  ja: {
    youAreIn: (name) => `${name}さん、参加できました！`,
    waitForStart: "スタートすると、ここに最初の問題が出ます。",
    waitForOthers: "みんなが終わるのを待っています。",
    waitForNext: "まもなく、ここに次の問題が出ます。",
    waitForPodium: "最後の問題でした。まもなく結果が出ます。",
    limit: (time) => `制限時間は1問${time}です。`,
    ownPace: "自分のペースで進めましょう。途中でやめても、続きから再開できます。",
    studyFirst: "スタートすると、単語カードは見られなくなります。",
    study: "先に単語カードで覚える",
    start: "スタート",
    next: "次の問題へ",
    finish: "結果を見る",
    screen: "進行画面",
  },
});

type Round = Rounds["attend"];

type GameComponent = ComponentType<{
  source: { gameId: string };
  toolbar?: ReactNode;
  banner?: ReactNode;
  next?: ReactNode;
}>;

function NextWordButton({ round, children }: { round: Round; children: string }) {
  const reasons = useRoundReasons();
  const play = useSingleMutation(trpc.rounds.play.mutationOptions({ onSettled: refetchRounds }));
  return (
    <>
      <ErrorNotice error={play.error} reasons={reasons} />
      <Button
        variant="primary"
        disabled={play.isPending}
        onClick={() => play.mutate({ roundId: round.id })}
      >
        {children}
      </Button>
    </>
  );
}

function Assignment({ round }: { round: Round }) {
  const [text, own] = [useRoundText(), useText()];
  const [isStudying, setStudying] = useState(false);
  const title = `${text.modes.assigned} · ${text.words(round.wordCount)}`;
  const lead = `${round.groupName} · ${text.closes(round.closesAt)}`;
  if (round.phase === "waiting") {
    return (
      <Page title={title} lead={lead}>
        <Notice>{text.opens(round.opensAt)}</Notice>
      </Page>
    );
  }
  return (
    <Page title={title} lead={lead}>
      <p className="text-sm">
        {own.ownPace} {round.seconds && own.limit(text.duration(round.seconds))}
      </p>
      {isStudying ? (
        <FlashCards roundId={round.id} language={round.language} />
      ) : (
        round.flashCards && <Button onClick={() => setStudying(true)}>{own.study}</Button>
      )}
      <div className="flex flex-col gap-1.5">
        <NextWordButton round={round}>{own.start}</NextWordButton>
        {round.flashCards && <p className="text-center text-soft text-xs">{own.studyFirst}</p>}
      </div>
      <ReportButton place={{ roundId: round.id }} className="self-end" />
    </Page>
  );
}

function PlayingHostControls({ roundId }: { roundId: string }) {
  const { data } = useWatch(roundId);
  return data && <HostControls round={data} />;
}

/** What a live round shows a player who has no word to play. */
function Between({ round }: { round: Round }) {
  const text = useText();
  const { phase, standings, you } = round;
  const afterWord = round.position < round.wordCount ? text.waitForNext : text.waitForPodium;
  const own = standings?.leaders.some(({ isYou }) => isYou) ? null : standings?.own;
  return (
    <div className="flex flex-col gap-2">
      {you.isHost ? (
        <PlayingHostControls roundId={round.id} />
      ) : (
        <Notice>
          {phase === "lobby"
            ? text.waitForStart
            : phase === "word"
              ? text.waitForOthers
              : afterWord}
        </Notice>
      )}
      {standings && <Standings players={[...standings.leaders, ...(own ? [own] : [])]} />}
      <ReportButton place={{ roundId: round.id }} className="self-end" />
    </div>
  );
}

interface PlayerProps {
  round: Round;
  skew: number;
  isStale: boolean;
  Game: GameComponent;
}

function Player({ round, skew, isStale, Game }: PlayerProps) {
  const [text, own] = [useRoundText(), useText()];
  const { board, you } = round;
  const isLive = round.mode === "live";
  const stale = isStale && <Notice>{text.stale}</Notice>;
  if (!board && !isLive) return <Assignment round={round} />;
  if (!board) {
    return (
      <Page
        title={own.youAreIn(you.nickname)}
        lead={`${round.groupName} · ${text.words(round.wordCount)}`}
      >
        {stale}
        <Between round={round} />
      </Page>
    );
  }
  const title = text.position(board.position, round.wordCount);
  const onward =
    board.position < round.wordCount ? (
      <NextWordButton round={round}>{own.next}</NextWordButton>
    ) : (
      <ButtonLink variant="primary" href={`/rounds/${round.id}/results`}>
        {own.finish}
      </ButtonLink>
    );
  return (
    <Game
      key={board.id}
      source={{ gameId: board.id }}
      toolbar={
        <div className="flex h-8 items-center gap-3 px-2 text-sm">
          <DocumentTitle>{title}</DocumentTitle>
          <h1 className="whitespace-nowrap font-bold">{title}</h1>
          {you.isHost && isLive ? (
            <Link className="link mr-auto" href={`/rounds/${round.id}/screen`}>
              {own.screen}
            </Link>
          ) : (
            <bdi className="min-w-0 flex-1 truncate text-soft">{you.nickname}</bdi>
          )}
          {board.closesAt && board.status === "playing" && (
            <Clock
              until={board.closesAt}
              skew={skew}
              onTimeUp={refetchRounds}
              className="text-lg"
            />
          )}
        </div>
      }
      banner={
        board.prompt && (
          <p
            data-prompt
            lang={localeOf(board.prompt)}
            className={`font-bold leading-tight ${board.prompt.length > 60 ? "text-sm" : board.prompt.length > 12 ? "text-lg" : "text-2xl"}`}
          >
            {board.prompt}
          </p>
        )
      }
      next={
        <>
          {stale}
          {isLive ? <Between round={round} /> : onward}
        </>
      }
    />
  );
}

/** A round's address: the screen that fits who is looking, and how far the round has come. */
export function RoundPage({ roundId, Game }: { roundId: string; Game: GameComponent }) {
  const query = useQuery(attendance(roundId));
  return (
    <Loaded query={query}>
      {(round) => {
        const { you, phase } = round;
        const hasBoard = you.plays && phase !== "lobby" && phase !== "ended";
        if (you.isHost && round.mode === "live" && !hasBoard)
          return <Projector roundId={roundId} />;
        if (phase === "ended" || !you.plays) return <ResultsPage roundId={roundId} />;
        const skew = skewOf(round.now, query.dataUpdatedAt);
        return <Player round={round} skew={skew} isStale={query.isError} Game={Game} />;
      }}
    </Loaded>
  );
}
