"use client";

import {
  isDailyKind,
  isWinning,
  shareGrid,
  shareGrids,
  shareTurns,
  writeGrid,
} from "@itsumoji/core/game";
import { givesHints } from "@itsumoji/core/language";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { writeSearch } from "../../platform/address";
import { type Outputs, trpc } from "../../platform/api";
import { answersOf, type GameView } from "../../platform/game-view";
import { useListName } from "../../platform/lists";
import { dailyPath, MODES, practicePath } from "../../platform/modes";
import { useSettings } from "../../platform/settings";
import { Badges } from "../../ui/badges";
import { Link } from "../../ui/button";
import { Distribution, RecordFigures } from "../../ui/figures";
import { useProductName } from "../../ui/page";
import { WordDetails } from "../../ui/word";
import { AnswerChoice } from "./answer-choice";
import { Ending } from "./ending";
import { useGameExtras } from "./extras";
import { NextStep } from "./next-step";
import { ShareRow } from "./share-row";
import { AccountOffer, StreakSeal, useStreakText } from "./streak";
import { useGameText } from "./text";

/** Fewer wins than this make no shape in a chart. */
const WINS_TO_CHART = 3;

function DailyRecord({ game, record }: { game: GameView; record: Outputs["stats"]["record"] }) {
  const text = useGameText();
  return (
    <section aria-label={text.stats} className="flex flex-col gap-3 border-t pt-2">
      <RecordFigures {...record.combined} />
      {record.combined.won >= WINS_TO_CHART && (
        <Distribution
          distribution={record.combined.distribution}
          highlight={game.status === "won" ? game.rows.length : undefined}
        />
      )}
      <p className="flex justify-between gap-2 text-sm text-soft">
        <span>{record.baseline && text.withBaseline}</span>
        <Link
          className="link"
          href={`/stats?list=${game.list.id}${game.boards ? "&kind=fourDaily" : ""}`}
        >
          {text.allStats}
        </Link>
      </p>
    </section>
  );
}

/** Where a shared result leads: to its own puzzle if it has a date, and otherwise to today's. */
function sharedPath({ kind, list, day, rows, boards }: GameView): string {
  if (boards) return (day ? dailyPath : practicePath)(list.id, true);
  if (day) return `/result${writeSearch({ list: list.id, day, marks: writeGrid(rows) })}`;
  return kind === "challenge" ? "/" : `/play/${list.id}`;
}

const bringIntoView = (card: HTMLElement | null) => void card?.scrollIntoView({ block: "nearest" });

interface ResultProps {
  game: GameView;
  next?: ReactNode;
  /** The word was found in the guesses after a loss. */
  cameRound: boolean;
}

/** The word, the streak, the ways to share and what to do next, where the keys were. */
export function Result({ game, next, cameRound }: ResultProps) {
  const text = useGameText();
  const streakText = useStreakText();
  const product = useProductName();
  const nameOf = useListName();
  const { locale } = useSettings();
  const { AnswerActions, Reminder, ReportAnswer } = useGameExtras();
  const [chosen, choose] = useState<number>();
  const { rules, rows, status } = game;
  const [isDaily, isOfRound, isWon] = [
    isDailyKind(game.kind),
    game.kind === "round",
    status === "won",
  ];
  const query = useQuery({
    ...trpc.stats.record.queryOptions({
      list: game.list.id,
      ...(game.boards && { kind: "fourDaily" }),
    }),
    enabled: isDaily,
  });
  const record = isDaily ? query.data : undefined;
  const streak = (isWon && record?.combined.currentStreak) || 0;
  if (status === "void") return <Ending headline={text.void}>{next}</Ending>;

  const labels = [
    rules.hard && text.hard,
    !rules.hints && givesHints(rules.language) && text.classic,
    game.assisted && text.assisted,
  ].filter((label) => label !== false);
  const boards = game.boards?.map((board) => board.rows);
  const heading = [
    product,
    nameOf(game.list),
    game.kind !== "daily" && MODES[game.kind].names[locale],
    game.number && `#${game.number}`,
    `${isWon ? rows.length : "X"}/${rules.maxGuesses}`,
    labels.length > 0 && `(${labels.join(", ")})`,
  ];
  const shared = [
    heading.filter(Boolean).join(" "),
    ...(streak > 1 ? [streakText.shared(streak)] : []),
    boards ? shareTurns(boards) : shareGrid(rows),
  ];
  const solved = boards?.filter((board) => board.some(isWinning)).length ?? 0;
  const [won, lost] = boards ? [text.fourWon, text.fourLost(solved)] : [text.won, text.lost];
  const firstMissed = Math.max(0, boards?.findIndex((board) => !board.some(isWinning)) ?? 0);
  /** The game as one board: with four, the one whose word is explained. */
  const one = { ...game, ...game.boards?.[chosen ?? firstMissed] };
  const card = one.answer && (
    <div
      key={`card ${one.answer.word}`}
      ref={chosen === undefined ? undefined : bringIntoView}
      className="flex items-start justify-between gap-2 rounded-xl border bg-card px-3 py-2"
    >
      <WordDetails info={one.answer} language={rules.language} />
      {AnswerActions && <AnswerActions game={one} />}
    </div>
  );

  return (
    <Ending
      headline={isWon ? won(rows.length) : cameRound ? text.cameRound : lost}
      spoken={
        isWon
          ? undefined
          : answersOf(game)
              .map(({ word }) => word)
              .join(", ")
      }
      aside={streak > 0 && <StreakSeal days={streak} />}
    >
      {boards && <AnswerChoice game={game} chosen={chosen ?? firstMissed} onChoose={choose} />}
      {!boards && card}
      {!isDaily && next}
      <NextStep game={game} />
      {!isOfRound && (
        <ShareRow lines={shared} more={boards && shareGrids(boards)} path={sharedPath(game)} />
      )}
      {boards && card}
      {streak > 0 && <AccountOffer days={streak} />}
      {isDaily && next}
      {game.kind === "daily" && Reminder && <Reminder list={game.list.id} />}
      {labels.length > 0 && (
        <p className="flex gap-1">
          <Badges items={labels} />
        </p>
      )}
      {record && <DailyRecord game={game} record={record} />}
      {ReportAnswer && <ReportAnswer key={one.answer?.word} game={one} />}
    </Ending>
  );
}
