"use client";

import { addDays, type Day, dayIn } from "@itsumoji/core/calendar";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { deviceTimeZone, type Outputs, trpc } from "../../platform/api";
import { useListName } from "../../platform/lists";
import { useSettings } from "../../platform/settings";
import { formatDay } from "../../platform/text";
import { Button, ButtonLink } from "../../ui/button";
import { PlayedGame, PlayedGames } from "../../ui/played-game";
import { Empty, Notice, Pending } from "../../ui/states";
import { DateStepper } from "./date-stepper";
import { type Group, useGroupReasons } from "./group";
import { useStandingsText } from "./standings-text";

/** A whole class, but not the fifteen thousand tiles of a full group. */
const SHOWN_AT_FIRST = 60;

type Board = Outputs["groups"]["board"];

function NextStep({ group, board }: { group: Group; board: Board }) {
  const text = useStandingsText();
  const nameOf = useListName();
  const { id: list, retired } = group.list;
  if (board.void) return <Notice>{text.void}</Notice>;
  if (board.list.id !== list) return <Notice>{text.earlierList(nameOf(board.list))}</Notice>;
  if (retired || group.isArchived) return null;
  if (board.revealed) {
    return <ButtonLink href={`/play/${list}/practice`}>{text.practise}</ButtonLink>;
  }
  const isToday = board.day === group.today;
  if (isToday && dayIn(deviceTimeZone(), Date.now()) < dayIn(group.timeZone, Date.now())) {
    return <Notice>{text.notBegun}</Notice>;
  }
  const hasBegun = board.games.some(({ member, otherList }) => member.isYou && !otherList);
  return (
    <div className="flex flex-col gap-1.5">
      <ButtonLink variant="primary" href={`/groups/${group.id}/play/${list}?day=${board.day}`}>
        {hasBegun ? text.resume : isToday ? text.playToday : text.play}
      </ButtonLink>
      {board.games.length > 0 && <p className="text-center text-soft text-xs">{text.hidden}</p>}
    </div>
  );
}

function Games({ group, board }: { group: Group; board: Board }) {
  const text = useStandingsText();
  const nameOf = useListName();
  const [showsAll, setShowsAll] = useState(false);
  if (board.games.length === 0) return <Empty>{text.nobody}</Empty>;
  const shown = board.games.filter((it, i) => showsAll || i < SHOWN_AT_FIRST || it.member.isYou);
  // A teacher is not waited for.
  const teachers = new Set(group.members.flatMap(({ id, isTeacher }) => (isTeacher ? id : [])));
  const absent = board.absent.filter(({ id }) => !teachers.has(id));
  return (
    <>
      <PlayedGames>
        {shown.map((game) => (
          <PlayedGame
            key={game.member.id}
            name={game.member.nickname}
            game={game}
            language={(game.otherList ?? board.list).language}
            highlighted={game.member.isYou}
            lead={
              game.rank && <span className="shrink-0 text-accent">{text.place(game.rank)}</span>
            }
            note={
              game.unranked
                ? text.unranked[game.unranked]
                : game.otherList && nameOf(game.otherList)
            }
          />
        ))}
      </PlayedGames>
      {shown.length < board.games.length && (
        <Button onClick={() => setShowsAll(true)}>{text.showAll(board.games.length)}</Button>
      )}
      {absent.length > 0 && (
        <div className="text-sm">
          <h3 className="font-medium">{text.absent(absent.length)}</h3>
          <p className="text-soft [overflow-wrap:anywhere]">
            {absent.map(({ nickname }) => nickname).join(text.comma)}
          </p>
        </div>
      )}
    </>
  );
}

/** Everyone's game of one date. */
export function DayBoard({ group, day, onDay }: { group: Group; day: Day; onDay(day: Day): void }) {
  const text = useStandingsText();
  const reasons = useGroupReasons();
  const { locale } = useSettings();
  const { data, error, refetch } = useQuery(
    trpc.groups.board.queryOptions(
      { groupId: group.id, day },
      // Not kept, or coming back from the game would first show the board as it was before.
      { gcTime: 0 },
    ),
  );
  return (
    <>
      <DateStepper
        title={formatDay(day, locale, { weekday: "short", month: "long", day: "numeric" })}
        back={{ label: text.previousDay, to: day > group.firstDay ? addDays(day, -1) : undefined }}
        forward={{ label: text.nextDay, to: day < group.today ? addDays(day, 1) : undefined }}
        onDay={onDay}
      />
      {!data && <Pending error={error} reasons={reasons} retry={refetch} />}
      {data && <NextStep group={group} board={data} />}
      {data && <Games group={group} board={data} />}
    </>
  );
}
