"use client";

import type { Day } from "@itsumoji/core/calendar";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useRouter, useSearchParams } from "next/navigation";
import { deviceTimeZone, type Outputs, trpc } from "../../platform/api";
import { listOptions } from "../../platform/lists";
import { defineText } from "../../platform/text";
import { ButtonLink, Link } from "../../ui/button";
import { Calendar } from "../../ui/calendar";
import { RecordFigures } from "../../ui/figures";
import { ListSelect } from "../../ui/list-select";
import { Page, Section } from "../../ui/page";
import { Empty, Pending } from "../../ui/states";

const useText = defineText({
  en: {
    title: "Archive",
    lead: "Play any past puzzle. These games are counted apart, and never touch your streak.",
    won: (turns: number) => `solved in ${turns}`,
    lost: () => "not solved",
    playing: () => "unfinished",
    void: "withdrawn",
    open: "not played",
    key: "A solved date shows the guesses used. × is not solved, and … unfinished.",
    young: "This list began today, so it has no past puzzles yet.",
    today: "Play today’s puzzle",
    record: "Your archive record",
    stats: "All stats",
  },
  ja: {
    title: "過去問",
    lead: "これまでの問題をいつでも解けます。成績は別に数え、連続記録には影響しません。",
    won: (turns) => `${turns}回目で正解`,
    lost: () => "不正解",
    playing: () => "途中",
    void: "取り下げ",
    open: "未プレイ",
    key: "日付の下の数字は正解までの回数、×は不正解、…は途中です。",
    young: "このリストは今日始まったばかりで、過去問はまだありません。",
    today: "今日の問題を解く",
    record: "過去問の成績",
    stats: "くわしい成績",
  },
});

const SIGNS = { lost: "×", playing: "…" };

function Month({ list, month }: { list: string; month: Outputs["stats"]["month"] }) {
  const text = useText();
  function dayOf(day: Day) {
    const href = day === month.today ? `/play/${list}` : `/play/${list}/archive/${day}`;
    // A daily comes first, as it does when the date is opened.
    const game = [...month.games, ...month.archive].find((it) => it.day === day);
    if (!game && !month.void.includes(day)) return { label: text.open, href };
    if (!game || game.status === "void") return { label: text.void, look: "void" as const };
    const { status, turns } = game;
    const note = status === "won" ? turns : SIGNS[status];
    return { label: text[status](turns), look: status, note, href };
  }
  return (
    <div className="card flex flex-col gap-2 px-2 pt-2">
      <Calendar
        month={month.month}
        // In the address, so that coming back from a game finds the same month.
        onMonth={(to) => history.replaceState(null, "", `?month=${to}`)}
        first={month.firstDay}
        last={month.today}
        dayOf={dayOf}
      />
      <p className="px-2 text-center text-soft text-xs">{text.key}</p>
    </div>
  );
}

export function ArchivePage({ list }: { list: string }) {
  const text = useText();
  const router = useRouter();
  const asked = /^\d{4}-(0[1-9]|1[0-2])$/.exec(useSearchParams().get("month") ?? "")?.[0];
  const { data, error, refetch } = useQuery(
    trpc.stats.month.queryOptions(
      { list, month: asked, timeZone: deviceTimeZone() },
      { placeholderData: keepPreviousData },
    ),
  );
  const summary = useQuery(listOptions(list)).data;
  const record = useQuery(trpc.stats.overview.queryOptions({ list, kind: "archive" })).data;

  return (
    <Page title={text.title} lead={text.lead}>
      <ListSelect
        value={list}
        others={summary && [summary]}
        onChange={(id) => router.push(`/play/${id}/archive`)}
      />
      {!data && <Pending error={error} retry={refetch} />}
      {data && data.firstDay >= data.today && (
        <Empty action={<ButtonLink href={`/play/${list}`}>{text.today}</ButtonLink>}>
          {text.young}
        </Empty>
      )}
      {data && data.firstDay < data.today && <Month list={list} month={data} />}
      {record && record.played > 0 && (
        <Section
          title={text.record}
          actions={
            <Link className="link text-sm" href={`/stats?list=${list}&kind=archive`}>
              {text.stats}
            </Link>
          }
        >
          <RecordFigures played={record.played} won={record.won} />
        </Section>
      )}
    </Page>
  );
}
