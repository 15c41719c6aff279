import type { GameKind, Mark } from "@itsumoji/core/game";
import { useInfiniteQuery } from "@tanstack/react-query";
import { ChevronRight } from "lucide-react";
import { type Outputs, trpc } from "../../platform/api";
import { dailyPath, practicePath } from "../../platform/modes";
import { useSettings } from "../../platform/settings";
import { formatDay } from "../../platform/text";
import { Badges } from "../../ui/badges";
import { Button, ButtonLink, Link } from "../../ui/button";
import { Section } from "../../ui/page";
import { Empty, Failed, Loading } from "../../ui/states";
import { useStatsText } from "./text";

type PastGame = Outputs["stats"]["history"]["games"][number];

const SQUARES: Record<Mark, string> = {
  correct: "bg-correct",
  present: "rounded-full bg-present ring-1 ring-edge ring-inset",
  absent: "bg-absent",
};

function Grid({ marks }: Pick<PastGame, "marks">) {
  const columns = { gridTemplateColumns: `repeat(${marks[0]?.length}, 1fr)` };
  return (
    <span aria-hidden className="grid w-11 shrink-0 gap-px" style={columns}>
      {marks.flat().map((mark, i) => (
        <span key={i} className={`aspect-square ${SQUARES[mark]}`} />
      ))}
    </span>
  );
}

/** The turn on which each board was solved. */
function Turns({ boards }: { boards: NonNullable<PastGame["boards"]> }) {
  return (
    <span aria-hidden className="grid w-11 shrink-0 grid-cols-2 gap-px font-bold text-xs">
      {boards.map(({ solvedIn }, i) => (
        <span
          key={i}
          className={`grid aspect-square place-items-center ${solvedIn ? "bg-correct text-on-correct" : "bg-absent"}`}
        >
          {solvedIn}
        </span>
      ))}
    </span>
  );
}

function GameLink({ game, language }: { game: PastGame; language: string }) {
  const text = useStatsText();
  const { locale } = useSettings();
  const date = game.day
    ? formatDay(game.day, locale, { dateStyle: "medium" })
    : new Date(game.playedAt).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  const words = (game.boards ?? [game]).flatMap(({ answer }) =>
    answer ? (answer.spellings[0] ?? answer.word) : [],
  );
  const badges = [
    game.hard && text.hard,
    game.assisted && text.assisted,
    game.late && text.late,
    !game.counts && text.spare,
  ];
  return (
    <Link
      href={`/game/${game.id}`}
      className="-mx-2 flex min-h-16 items-center gap-3 rounded-lg px-2 py-2 hover:bg-paper"
    >
      {game.boards ? <Turns boards={game.boards} /> : <Grid marks={game.marks} />}
      <span className="flex min-w-0 flex-1 flex-col gap-0.5">
        <span className="flex flex-wrap items-baseline justify-between gap-x-3">
          {words.length > 0 && (
            <strong lang={language} className="[overflow-wrap:anywhere]">
              {words.join(" · ")}
            </strong>
          )}
          <span className="text-sm">
            {game.status === "won" ? text.won(game.marks.length) : text.statuses[game.status]}
          </span>
        </span>
        <span className="flex flex-wrap items-center gap-x-2 gap-y-1 text-soft text-xs">
          <span>{date}</span>
          {game.number !== null && <span>{text.number(game.number)}</span>}
          <Badges items={badges} />
        </span>
      </span>
      <ChevronRight aria-hidden className="size-4 shrink-0 text-soft" />
    </Link>
  );
}

function FirstGame({ list, kind }: { list: string; kind: GameKind }) {
  const text = useStatsText();
  const id = encodeURIComponent(list);
  const href = {
    daily: dailyPath(id),
    practice: practicePath(id),
    four: practicePath(id, true),
    fourDaily: dailyPath(id, true),
    archive: `/play/${id}/archive`,
    challenge: "/challenges",
    round: "/groups",
  }[kind];
  const action = (
    <ButtonLink href={href} variant="primary">
      {text.play[kind]}
    </ButtonLink>
  );
  return <Empty action={action}>{text.empty[kind]}</Empty>;
}

export function History({ list, kind }: { list: string; kind: GameKind }) {
  const text = useStatsText();
  const { data, error, refetch, hasNextPage, fetchNextPage, isFetchingNextPage } = useInfiniteQuery(
    trpc.stats.history.infiniteQueryOptions(
      { list, kind },
      { getNextPageParam: (page) => page.nextCursor },
    ),
  );
  if (data?.pages[0]?.games.length === 0) return <FirstGame list={list} kind={kind} />;
  return (
    <Section title={text.history}>
      <ol className="divide-y">
        {data?.pages.flatMap(({ games, language }) =>
          games.map((game) => (
            <li key={game.id}>
              <GameLink game={game} language={language} />
            </li>
          )),
        )}
      </ol>
      {error ? <Failed error={error} retry={refetch} /> : !data && <Loading />}
      {hasNextPage && !error && (
        <Button
          aria-busy={isFetchingNextPage}
          onClick={() => fetchNextPage({ cancelRefetch: false })}
        >
          {text.more}
        </Button>
      )}
    </Section>
  );
}
