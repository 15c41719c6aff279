"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import { trpc } from "../../../platform/api";
import { useSettings } from "../../../platform/settings";
import { formatDay, grouped } from "../../../platform/text";
import { Button } from "../../../ui/button";
import { Distribution, Figures, winRate } from "../../../ui/figures";
import { Section } from "../../../ui/page";
import { Loaded } from "../loaded";
import { useStudioText } from "../shared-text";
import type { Admin, StudioList } from "../types";
import { useScheduleText } from "./text";

type Puzzle = Admin["schedule"]["results"]["puzzles"][number];

function PlayersChart({ puzzles }: { puzzles: readonly Puzzle[] }) {
  const text = useScheduleText();
  const { locale } = useSettings();
  const most = Math.max(1, ...puzzles.map(({ players }) => players));
  return (
    <Section title={text.perDay}>
      <ol className="flex h-36 items-end gap-1 text-center text-xs tabular-nums">
        {puzzles.toReversed().map(({ day, players }) => (
          <li key={day} className="relative flex min-w-0 max-w-16 flex-1 flex-col">
            <span className="sr-only">{`${formatDay(day, locale)}: ${text.playerCount(players)}`}</span>
            <span aria-hidden className="text-[0.625rem] sm:text-xs">
              {players.toLocaleString(locale, { notation: "compact" })}
            </span>
            <span
              className="min-h-px rounded-t bg-accent"
              style={{ height: `${(6 * players) / most}rem` }}
            />
            <span aria-hidden className="text-soft">
              {Number(day.slice(8))}
            </span>
          </li>
        ))}
      </ol>
    </Section>
  );
}

function PuzzleCard({ puzzle, lang }: { puzzle: Puzzle; lang: string }) {
  const text = useScheduleText();
  const { locale } = useSettings();
  const { day, number, answer, players, won, lost, distribution } = puzzle;
  const figures = [
    { label: text.players, value: grouped(players) },
    { label: text.winRate, value: winRate(won, won + lost) },
  ];
  return (
    <li className="card flex flex-col gap-3">
      <div className="flex items-start justify-between gap-2">
        <h3 className="text-sm">
          <b>{formatDay(day, locale, { weekday: "short", month: "short", day: "numeric" })}</b>
          <span className="block text-soft">{text.number(number)}</span>
        </h3>
        <p className="text-right">
          {answer ? (
            <b lang={lang} className="font-serif text-lg">
              {answer}
            </b>
          ) : (
            <span className="badge">{text.hidden}</span>
          )}{" "}
          {puzzle.void && <span className="badge">{text.void}</span>}
        </p>
      </div>
      {players === 0 ? (
        <p className="text-sm text-soft">{text.nobody}</p>
      ) : (
        <>
          <Figures items={figures} />
          <Distribution
            distribution={Object.fromEntries(distribution.map((wins, i) => [i + 1, wins]))}
          />
        </>
      )}
    </li>
  );
}

export function Results({ list }: { list: StudioList }) {
  const { older } = useStudioText();
  const query = useInfiniteQuery(
    trpc.admin.schedule.results.infiniteQueryOptions(
      { list: list.id },
      { getNextPageParam: (page) => page.older },
    ),
  );
  return (
    <Loaded query={query}>
      {({ pages }) => (
        <>
          <PlayersChart puzzles={pages[0]?.puzzles ?? []} />
          <ol className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
            {pages
              .flatMap((page) => page.puzzles)
              .map((puzzle) => (
                <PuzzleCard key={puzzle.day} puzzle={puzzle} lang={list.language} />
              ))}
          </ol>
          {query.hasNextPage && <Button onClick={() => query.fetchNextPage()}>{older}</Button>}
        </>
      )}
    </Loaded>
  );
}
