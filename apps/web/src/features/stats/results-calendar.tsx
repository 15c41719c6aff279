import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ComponentProps, useState } from "react";
import { trpc } from "../../platform/api";
import { Calendar } from "../../ui/calendar";
import { Section } from "../../ui/page";
import { Pending } from "../../ui/states";
import { useStatsText } from "./text";

export function ResultsCalendar({ list }: { list: string }) {
  const text = useStatsText();
  const [month, setMonth] = useState<string>();
  const { data, error, refetch } = useQuery(
    trpc.stats.month.queryOptions({ list, month }, { placeholderData: keepPreviousData }),
  );

  const dayOf: ComponentProps<typeof Calendar>["dayOf"] = (day) => {
    const game = data?.games.find((it) => it.day === day);
    const href = game && `/game/${game.id}`;
    if (game?.status === "won") {
      const label = game.late ? `${text.won(game.turns)} (${text.late})` : text.won(game.turns);
      return { label, href, look: "won", note: game.late ? `(${game.turns})` : game.turns };
    }
    if (data?.void.includes(day)) return { label: text.voidDay, look: "void", note: "–" };
    if (game?.status === "lost")
      return { label: text.statuses.lost, href, look: "lost", note: "×" };
    if (game) return { label: text.statuses.playing, href, look: "playing", note: "…" };
    if (data?.skipped.includes(day)) return { label: text.skippedDay, look: "void", note: "–" };
    const path = `/play/${encodeURIComponent(list)}`;
    return { label: text.notPlayed, href: day === data?.today ? path : `${path}/archive/${day}` };
  };

  return (
    <Section title={text.calendar}>
      {data ? (
        <Calendar
          month={data.month}
          onMonth={setMonth}
          first={data.firstDay}
          last={data.today}
          dayOf={dayOf}
        />
      ) : (
        <Pending error={error} retry={refetch} />
      )}
      <p className="text-soft text-xs">{text.legend}</p>
    </Section>
  );
}
