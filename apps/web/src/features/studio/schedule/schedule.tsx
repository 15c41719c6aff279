"use client";

import { addDays, type Day, dayIn, dayRange, weekStart } from "@itsumoji/core/calendar";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Ban, ChevronLeft, ChevronRight, Eye, EyeOff, Pin } from "lucide-react";
import { useState } from "react";
import { deviceTimeZone, trpc } from "../../../platform/api";
import { useSettings } from "../../../platform/settings";
import { formatDay } from "../../../platform/text";
import { IconButton } from "../../../ui/button";
import { Loaded } from "../loaded";
import type { Admin, StudioList } from "../types";
import { Blocks } from "./blocks";
import { DayDialog } from "./day-dialog";
import { useScheduleText } from "./text";

const DAYS_SHOWN = 28;

type Calendar = Admin["schedule"]["calendar"];

interface DayCellProps {
  day: Day;
  isToday: boolean;
  calendar: Calendar;
  lang: string;
  onOpen(): void;
}

function DayCell({ day, isToday, calendar, lang, onOpen }: DayCellProps) {
  const text = useScheduleText();
  const { locale } = useSettings();
  const puzzle = calendar.puzzles.find((it) => it.day === day);
  const date = formatDay(
    day,
    locale,
    day.endsWith("-01") ? { month: "numeric", day: "numeric" } : { day: "numeric" },
  ).replace("日", "");
  const box =
    "flex min-h-14 min-w-0 flex-col items-center justify-center gap-1 rounded-lg border text-sm sm:min-h-20";
  if (!puzzle && day <= calendar.lastFrozenDay) {
    return (
      <span aria-hidden className={`${box} border-transparent text-soft`}>
        {date}
      </span>
    );
  }
  const states = [
    formatDay(day, locale),
    puzzle ? (puzzle.answer ?? text.hidden) : text.open,
    puzzle?.void ? text.void : puzzle?.frozen && text.frozen,
    puzzle?.pinned && text.pinned,
  ];
  const Icon = puzzle?.void ? Ban : puzzle?.pinned ? Pin : puzzle?.answer ? Eye : EyeOff;
  return (
    <button
      type="button"
      aria-current={isToday ? "date" : undefined}
      className={`${box} relative hover:border-accent aria-[current]:ring-2 aria-[current]:ring-accent ${!puzzle ? "border-dashed text-soft" : puzzle.frozen ? "bg-wash" : "border-edge bg-card"}`}
      onClick={onOpen}
    >
      <span className="sr-only">{states.filter(Boolean).join(", ")}</span>
      <span aria-hidden className="font-bold tabular-nums">
        {date}
      </span>
      {puzzle && (
        <span aria-hidden className="flex max-w-full flex-wrap items-center justify-center gap-x-1">
          <Icon className={`size-4 ${Icon === EyeOff ? "text-soft" : "text-accent"}`} />
          <span lang={lang} className="truncate max-sm:hidden">
            {puzzle.answer}
          </span>
        </span>
      )}
    </button>
  );
}

export function Schedule({ list }: { list: StudioList }) {
  const text = useScheduleText();
  const { locale } = useSettings();
  const [today] = useState(() => dayIn(deviceTimeZone(), new Date()));
  const [from, setFrom] = useState(weekStart(today));
  const [open, setOpen] = useState<Day>();
  const query = useQuery(
    trpc.admin.schedule.calendar.queryOptions(
      { list: list.id, from },
      { placeholderData: keepPreviousData },
    ),
  );
  const last = addDays(from, DAYS_SHOWN - 1);
  const days = dayRange(from, last);
  const legend = [
    [EyeOff, text.hidden],
    [Pin, text.pinned],
    [Ban, text.void],
  ] as const;
  return (
    <Loaded query={query}>
      {(calendar) => (
        <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[5fr_2fr]">
          <div className="flex min-w-0 flex-col gap-2">
            <p className="text-sm text-soft">{text.lead}</p>
            <div className="flex items-center justify-between">
              <IconButton
                icon={ChevronLeft}
                label={text.earlier}
                onClick={() => setFrom(addDays(from, -DAYS_SHOWN))}
              />
              <p role="status" className="text-center font-bold text-sm sm:text-base">
                {`${formatDay(from, locale, { dateStyle: "medium" })} – ${formatDay(last, locale, { dateStyle: "medium" })}`}
              </p>
              <IconButton
                icon={ChevronRight}
                label={text.later}
                onClick={() => setFrom(addDays(from, DAYS_SHOWN))}
              />
            </div>
            <div className="grid grid-cols-7 gap-1">
              {days.slice(0, 7).map((day) => (
                <span key={day} aria-hidden className="text-center text-soft text-xs">
                  {formatDay(day, locale, { weekday: "short" })}
                </span>
              ))}
              {days.map((day) => (
                <DayCell
                  key={day}
                  day={day}
                  calendar={calendar}
                  isToday={day === today}
                  lang={list.language}
                  onOpen={() => setOpen(day)}
                />
              ))}
            </div>
            <p aria-hidden className="flex flex-wrap gap-x-4 text-soft text-xs">
              {legend.map(([Icon, label]) => (
                <span key={label} className="flex items-center gap-1">
                  <Icon className="size-3.5" />
                  {label}
                </span>
              ))}
            </p>
          </div>
          <Blocks list={list} blocked={calendar.blocked} />
          {open && (
            <DayDialog
              list={list}
              day={open}
              calendar={calendar}
              onClose={() => setOpen(undefined)}
            />
          )}
        </div>
      )}
    </Loaded>
  );
}
