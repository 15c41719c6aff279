"use client";

import { shareGrid } from "@itsumoji/core/game";
import { givesHints } from "@itsumoji/core/language";
import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { trpc } from "../../platform/api";
import type { GameView } from "../../platform/game-view";
import { useListName } from "../../platform/lists";
import { MODES } from "../../platform/modes";
import { useSettings } from "../../platform/settings";
import { sharedLink } from "../../platform/shared-link";
import { Credited } from "../../ui/credit";
import { Distribution, RecordFigures } from "../../ui/figures";
import { useProductName } from "../../ui/page";
import { ShareButton } from "../../ui/share-button";
import { WordDetails } from "../../ui/word";
import { useGameExtras } from "./extras";
import { useGameText } from "./text";

/** The frame of any mode's ending. */
export function Ending({
  headline,
  aside,
  children,
}: {
  headline: string;
  aside?: ReactNode;
  children: ReactNode;
}) {
  return (
    <section data-result className="flex flex-col gap-2.5 px-2 pb-8">
      <div className="flex flex-wrap items-center justify-between gap-x-2">
        <h2
          tabIndex={-1}
          // The keys have just gone, and the focus with them.
          ref={focusIfLost}
          className="font-bold outline-none"
        >
          {headline}
        </h2>
        {aside}
      </div>
      <Credited>{children}</Credited>
    </section>
  );
}

function focusIfLost(element: HTMLElement | null) {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}

function DailyRecord({ game }: { game: GameView }) {
  const text = useGameText();
  const record = useQuery(trpc.stats.record.queryOptions({ list: game.list.id })).data;
  if (!record) return null;
  return (
    <section aria-label={text.stats} className="flex flex-col gap-3 border-t pt-2">
      <RecordFigures {...record.combined} />
      <Distribution
        distribution={record.combined.distribution}
        highlight={game.status === "won" ? game.rows.length : undefined}
      />
      <p className="flex justify-between gap-2 text-sm text-soft">
        <span>{record.baseline && text.withBaseline}</span>
        <Link prefetch={false} className="link" href={`/stats?list=${game.list.id}`}>
          {text.allStats}
        </Link>
      </p>
    </section>
  );
}

/** The word, the share button and the player's record, where the keys were. */
export function Result({ game, next }: { game: GameView; next?: ReactNode }) {
  const text = useGameText();
  const product = useProductName();
  const nameOf = useListName();
  const { locale } = useSettings();
  const { Review, AnswerActions } = useGameExtras();
  const { rules, rows, status } = game;
  const isOfRound = game.kind === "round";
  const isClassic = !rules.hints && givesHints(rules.language);
  const labels = [
    rules.hard && text.hard,
    isClassic && text.classic,
    game.assisted && text.assisted,
  ].filter((label) => label !== false);

  const shareText = () => {
    const heading = [
      product,
      nameOf(game.list),
      game.kind !== "daily" && MODES[game.kind].names[locale],
      game.number && `#${game.number}`,
      `${status === "won" ? rows.length : "X"}/${rules.maxGuesses}`,
      labels.length > 0 && `(${labels.join(", ")})`,
    ];
    const address = sharedLink(game.kind === "challenge" ? "/" : `/play/${game.list.id}`);
    return `${heading.filter(Boolean).join(" ")}\n${shareGrid(rows)}\n${address}`;
  };

  if (status === "void") return <Ending headline={text.void}>{next}</Ending>;
  return (
    <Ending
      headline={status === "won" ? text.won(rows.length) : text.lost}
      aside={
        <span className="flex gap-1">
          {labels.map((label) => (
            <span key={label} className="badge">
              {label}
            </span>
          ))}
        </span>
      }
    >
      {game.answer && (
        <div className="flex items-start justify-between gap-2 rounded-xl border bg-card px-3 py-2">
          <WordDetails info={game.answer} language={rules.language} />
          {AnswerActions && <AnswerActions game={game} />}
        </div>
      )}
      {isOfRound && next}
      <div className="grid auto-cols-fr grid-flow-col gap-2">
        {!isOfRound && <ShareButton text={shareText} />}
        {Review && rows.length > 0 && <Review game={game} />}
      </div>
      {!isOfRound && next}
      {game.kind === "daily" && <DailyRecord game={game} />}
    </Ending>
  );
}
