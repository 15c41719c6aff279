"use client";

import { addDays, type Day, dayRange } from "@itsumoji/core/calendar";
import { Eye, Shuffle } from "lucide-react";
import { useState } from "react";
import { api } from "../../../platform/api";
import { useSettings } from "../../../platform/settings";
import { formatDay } from "../../../platform/text";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Form, SelectField, TextField } from "../../../ui/fields";
import { Notice } from "../../../ui/states";
import { useAction } from "../action";
import type { Admin, StudioList } from "../types";
import { ConfirmBlock } from "./blocks";
import { useScheduleText } from "./text";

const FORM = "grid grid-cols-[1fr_auto] items-end gap-x-2 gap-y-1";

interface DayDialogProps {
  list: StudioList;
  day: Day;
  calendar: Admin["schedule"]["calendar"];
  onClose(): void;
}

export function DayDialog({ list, day, calendar, onClose }: DayDialogProps) {
  const text = useScheduleText();
  const { locale } = useSettings();
  const action = useAction();
  const { lastFrozenDay, lastDrawnDay, puzzles } = calendar;
  const puzzle = puzzles.find((it) => it.day === day);
  const coming = [
    ...dayRange(addDays(lastFrozenDay, 1), lastDrawnDay),
    ...puzzles.map((it) => it.day),
  ];
  const others = [...new Set(coming)].filter((it) => it > lastFrozenDay && it !== day);
  const [word, setWord] = useState("");
  const [otherDay, setOtherDay] = useState(others[0] ?? "");
  const [done, setDone] = useState("");
  const [isBlocking, setBlocking] = useState(false);
  const calls = api.admin.schedule;
  // The calendar may be fetched again behind the curator's typing. That does not count as seeing it.
  const [seen, setSeen] = useState<string | undefined>(calendar.seen);
  if (seen === undefined && !action.isPending) setSeen(calendar.seen);
  const onDay = { list: list.id, day, seen };

  const perform =
    (call: () => Promise<unknown>, message = "") =>
    async () => {
      setDone("");
      if (await action.run(call)) setDone(message);
      setSeen(undefined);
    };

  return (
    <Dialog title={formatDay(day, locale, { dateStyle: "full" })} onClose={onClose}>
      {puzzle && (
        <div className="card flex flex-col items-center gap-2 text-center" aria-live="polite">
          <p className="text-sm text-soft">
            {text.number(puzzle.number)}{" "}
            {puzzle.pinned && <span className="badge">{text.pinned}</span>}
          </p>
          {puzzle.answer === null ? (
            <>
              <Button onClick={perform(() => calls.reveal.mutate(onDay))}>
                <Eye aria-hidden />
                {text.reveal}
              </Button>
              <p className="text-soft text-xs">{text.revealHelp}</p>
            </>
          ) : (
            <>
              <p lang={list.language} className="font-bold font-serif text-3xl">
                {puzzle.answer}
              </p>
              {!puzzle.void && (
                <Button small variant="danger" onClick={() => setBlocking(true)}>
                  {text.block}
                </Button>
              )}
            </>
          )}
        </div>
      )}
      {action.notice ?? (done && <Notice tone="success">{done}</Notice>)}
      {day <= lastFrozenDay ? (
        <p className="text-sm text-soft">{puzzle?.void ? text.voidHelp : text.frozenHelp}</p>
      ) : (
        <Form className={FORM} onSubmit={perform(() => calls.pin.mutate({ ...onDay, word }))}>
          <TextField
            label={text.pinWord}
            required
            maxLength={64}
            autoCapitalize="none"
            value={word}
            onChange={setWord}
          />
          <Button type="submit">{text.pin}</Button>
          <p className="col-span-2 text-soft text-xs">{text.pinHelp}</p>
        </Form>
      )}
      {puzzle && !puzzle.frozen && (
        <>
          <Form
            className={FORM}
            onSubmit={perform(() => calls.swap.mutate({ ...onDay, otherDay }), text.swapped)}
          >
            <SelectField
              label={text.swapWith}
              value={otherDay}
              onChange={setOtherDay}
              options={others.map((it) => [
                it,
                formatDay(it, locale, { weekday: "short", month: "long", day: "numeric" }),
              ])}
            />
            <Button type="submit">{text.swap}</Button>
          </Form>
          <Button onClick={perform(() => calls.redraw.mutate(onDay), text.redrawn)}>
            <Shuffle aria-hidden />
            {text.redraw}
          </Button>
        </>
      )}
      {isBlocking && puzzle?.answer && (
        <ConfirmBlock list={list.id} typed={puzzle.answer} onClose={onClose} />
      )}
    </Dialog>
  );
}
