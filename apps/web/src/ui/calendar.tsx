"use client";

import { addDays, type Day, dayRange, weekStart } from "@itsumoji/core/calendar";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useSettings } from "../platform/settings";
import { defineText, formatDay } from "../platform/text";
import { Link } from "./button";

const useText = defineText({
  en: { month: "Month", previous: "Previous month", next: "Next month", comma: ", " },
  ja: { month: "表示する月", previous: "前の月", next: "次の月", comma: "、" },
});

/** A result is a shape as well as a colour, as on the board. */
const LOOKS = {
  won: "rounded-lg border-correct bg-correct text-on-correct",
  playing: "rounded-full border-edge bg-present text-on-present",
  lost: "rounded-lg border-absent bg-absent text-on-absent",
  void: "rounded-lg border-edge border-dashed text-soft",
  open: "rounded-lg bg-paper",
};

interface DayView {
  /** What became of the date, in words. It is read after the date itself. */
  label: string;
  look?: Exclude<keyof typeof LOOKS, "open">;
  /** A sign or two under the number, such as the count of guesses. */
  note?: ReactNode;
  href?: string;
}

interface CalendarProps {
  /** As `YYYY-MM`. */
  month: string;
  onMonth(month: string): void;
  first: Day;
  /** Today. */
  last: Day;
  /** Called for the dates from `first` to `last`. */
  dayOf(day: Day): DayView;
}

const monthOf = (day: Day) => day.slice(0, 7);
const monthAfter = (month: string) => monthOf(addDays(`${month}-01`, 31));

function weeksOf(month: string): Day[][] {
  const days = dayRange(weekStart(`${month}-01`), addDays(`${monthAfter(month)}-01`, -1));
  return days.filter((_, i) => i % 7 === 0).map((monday) => dayRange(monday, addDays(monday, 6)));
}

function DayCell({ day, view, isToday }: { day: Day; view: DayView; isToday: boolean }) {
  const { locale } = useSettings();
  const label = [formatDay(day, locale), view.label].filter(Boolean).join(useText().comma);
  const look = `mx-auto flex aspect-square max-w-14 flex-col items-center justify-center border leading-none aria-[current]:ring-2 aria-[current]:ring-accent ${LOOKS[view.look ?? "open"]}`;
  const shared = { title: label, "aria-current": isToday ? ("date" as const) : undefined };
  const content = (
    <>
      <span className="sr-only">{label}</span>
      <span aria-hidden className="font-bold">
        {Number(day.slice(8))}
      </span>
      {view.note && (
        <span aria-hidden className="text-[0.8em]">
          {view.note}
        </span>
      )}
    </>
  );
  return view.href ? (
    <Link href={view.href} className={`${look} hover:border-accent`} {...shared}>
      {content}
    </Link>
  ) : (
    <span className={look} {...shared}>
      {content}
    </span>
  );
}

/** A month of puzzles, Monday first, with a way to every other month that has some. */
export function Calendar({ month, onMonth, first, last, dayOf }: CalendarProps) {
  const text = useText();
  const { locale } = useSettings();
  const nameOf = (it: string) => formatDay(`${it}-01`, locale, { year: "numeric", month: "long" });
  const months = [monthOf(first)];
  for (let it = monthAfter(monthOf(first)); it <= monthOf(last); it = monthAfter(it)) {
    months.push(it);
  }
  const nearest = months.find((it) => it >= month) ?? months.at(-1);
  const show = useEffectEvent(onMonth);
  useEffect(() => {
    if (nearest && nearest !== month) show(nearest);
  }, [month, nearest]);
  const weeks = weeksOf(month);
  const step = (by: number, label: string, Icon: typeof ChevronLeft) => {
    const target = months[months.indexOf(month) + by];
    // Not `disabled`, which would drop the keyboard's focus at either end.
    return (
      <button
        type="button"
        className="icon-button aria-disabled:opacity-30"
        aria-label={label}
        aria-disabled={!target}
        onClick={() => target && onMonth(target)}
      >
        <Icon aria-hidden />
      </button>
    );
  };

  return (
    <div className="mx-auto flex w-full max-w-md flex-col gap-1">
      <div className="flex items-center justify-between">
        {step(-1, text.previous, ChevronLeft)}
        <select
          aria-label={text.month}
          className="min-h-10 min-w-0 rounded-lg bg-card px-2 font-bold text-[length:min(1rem,6.5vw)]"
          value={month}
          onChange={(event) => onMonth(event.target.value)}
        >
          {months.toReversed().map((it) => (
            <option key={it} value={it}>
              {nameOf(it)}
            </option>
          ))}
        </select>
        {step(1, text.next, ChevronRight)}
      </div>
      <table className="w-full table-fixed text-center text-[length:min(0.875rem,6vw)] tabular-nums">
        <caption className="sr-only">{nameOf(month)}</caption>
        <thead>
          <tr>
            {weeks[0]?.map((day) => (
              <th key={day} scope="col" className="pb-1 font-medium text-[0.85em] text-soft">
                {formatDay(day, locale, { weekday: "short" })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((day) => (
                <td key={day} className="relative p-0.5">
                  {monthOf(day) !== month ? null : day < first || day > last ? (
                    <span className="mx-auto grid aspect-square max-w-14 place-items-center text-soft">
                      {Number(day.slice(8))}
                    </span>
                  ) : (
                    <DayCell day={day} view={dayOf(day)} isToday={day === last} />
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
