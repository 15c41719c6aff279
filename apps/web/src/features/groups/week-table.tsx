"use client";

import { addDays, type Day, weekStart } from "@itsumoji/core/calendar";
import { useQuery } from "@tanstack/react-query";
import { type Outputs, trpc } from "../../platform/api";
import { useSettings } from "../../platform/settings";
import { formatDay } from "../../platform/text";
import { useOutcomeText } from "../../ui/played-game";
import { Pending } from "../../ui/states";
import { DateStepper } from "./date-stepper";
import { type Group, useGroupReasons } from "./group";
import { useStandingsText } from "./standings-text";

type Week = Outputs["groups"]["week"];
type Result = NonNullable<Week["rows"][number]["results"][number]>;

const SQUARE =
  "relative grid size-5.5 shrink-0 place-items-center border font-bold text-xs sm:size-7";
const LOOKS = {
  won: "rounded border-correct bg-correct text-on-correct",
  lost: "rounded border-absent bg-absent text-on-absent",
  playing: "rounded-full border-edge bg-present text-on-present",
  unranked: "rounded border-edge border-dashed text-soft",
};
const SIGNS = { lost: "×", playing: "…" };
const FLAG = "rounded-sm bg-ink px-px font-bold text-[10px] text-paper leading-3";

function Square({ result }: { result: Result }) {
  const text = useStandingsText();
  const { status, turns, unranked, points, assisted, classic } = result;
  const label = [
    ...useOutcomeText()(result),
    ...(unranked ? [text.unranked[unranked]] : []),
    ...(points === null ? [] : [text.points(points)]),
  ].join(text.comma);
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      className={`mx-auto ${SQUARE} ${LOOKS[unranked ? "unranked" : status]}`}
    >
      {status === "won" ? turns : SIGNS[status]}
      {classic && <span className={`absolute -top-1.5 -right-1 ${FLAG}`}>{text.classicSign}</span>}
      {assisted && (
        <span className={`absolute -right-1 -bottom-1.5 ${FLAG}`}>{text.assistedSign}</span>
      )}
    </span>
  );
}

function Table({ group, week }: { group: Group; week: Week }) {
  const text = useStandingsText();
  const { locale } = useSettings();
  const teachers = new Set(group.members.flatMap(({ id, isTeacher }) => (isTeacher ? id : [])));
  return (
    <table className="w-full table-fixed text-center text-sm tabular-nums">
      <caption className="sr-only">{text.table}</caption>
      <thead>
        <tr className="text-soft text-xs *:pb-1.5 *:font-medium">
          <th scope="col" className="w-7">
            <span className="sr-only">{text.rank}</span>
          </th>
          <th scope="col" className="text-left">
            {text.name}
          </th>
          {week.days.map((day) => (
            <th key={day} scope="col" className="w-6 sm:w-10">
              <span aria-hidden className={day === group.today ? "font-bold text-accent" : ""}>
                {formatDay(day, locale, { weekday: "narrow" })}
              </span>
              <span className="sr-only">{formatDay(day, locale, { weekday: "long" })}</span>
            </th>
          ))}
          <th scope="col" className="w-11">
            {text.total}
          </th>
        </tr>
      </thead>
      <tbody>
        {week.rows
          .filter(({ member }) => !teachers.has(member.id))
          .map(({ member, rank, points, results }) => (
            <tr key={member.id} className={`h-10 border-t ${member.isYou ? "bg-wash" : ""}`}>
              <td className="font-bold text-accent">{rank}</td>
              <th
                scope="row"
                className="py-1 text-left font-medium leading-tight [overflow-wrap:anywhere]"
              >
                <bdi>{member.nickname}</bdi>
              </th>
              {results.map((result, i) => (
                <td key={i}>{result && <Square result={result} />}</td>
              ))}
              <td className="font-bold">{points ?? "–"}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

function Key() {
  const text = useStandingsText();
  const entries = [
    [`${SQUARE} ${LOOKS.lost}`, SIGNS.lost, text.key.lost],
    [`${SQUARE} ${LOOKS.playing}`, SIGNS.playing, text.key.playing],
    [`${SQUARE} ${LOOKS.unranked}`, "", text.key.unranked],
    [FLAG, text.classicSign, text.key.classic],
    [FLAG, text.assistedSign, text.assisted],
  ];
  return (
    <p aria-hidden className="flex flex-wrap gap-x-3 gap-y-1.5 text-soft text-xs">
      {entries.map(([look, sign, label]) => (
        <span key={label} className="flex items-center gap-1">
          <span className={look}>{sign}</span>
          {label}
        </span>
      ))}
    </p>
  );
}

/** The table of the week that holds a date. */
export function WeekTable({
  group,
  day,
  onDay,
}: {
  group: Group;
  day: Day;
  onDay(day: Day): void;
}) {
  const text = useStandingsText();
  const reasons = useGroupReasons();
  const { locale } = useSettings();
  const { data, error, refetch } = useQuery(
    trpc.groups.week.queryOptions({ groupId: group.id, day }),
  );
  const monday = weekStart(day);
  const sunday = addDays(monday, 6);
  const short = (date: Day) => formatDay(date, locale, { month: "short", day: "numeric" });
  return (
    <>
      <DateStepper
        title={`${short(monday)}${text.until}${short(sunday)}`}
        back={{
          label: text.previousWeek,
          to: monday > group.firstDay ? addDays(monday, -1) : undefined,
        }}
        forward={{
          label: text.nextWeek,
          to: sunday < group.today ? addDays(sunday, 7) : undefined,
        }}
        onDay={onDay}
      />
      {!data && <Pending error={error} reasons={reasons} retry={refetch} />}
      {data && <Table group={group} week={data} />}
      <Key />
      <p className="text-soft text-xs">{text.rules(group.timeZone)}</p>
    </>
  );
}
