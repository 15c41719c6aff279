"use client";

import { GAME_KINDS, type GameKind, hasFourBoards } from "@itsumoji/core/game";
import type { Tally } from "@itsumoji/core/stats";
import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { type ComponentType, type PropsWithChildren, useEffect, useState } from "react";
import { queryClient, trpc } from "../../platform/api";
import { useListName } from "../../platform/lists";
import { useSettings } from "../../platform/settings";
import { Choice } from "../../ui/fields";
import { Distribution, RecordFigures } from "../../ui/figures";
import { Page, Section } from "../../ui/page";
import { Pending } from "../../ui/states";
import { useIsPast } from "../../ui/use-is-past";
import { BaselineSection } from "./baseline-section";
import { History } from "./history";
import { ResultsCalendar } from "./results-calendar";
import { useStatsText } from "./text";
import { TrendSection } from "./trend-section";

const KINDS = {
  one: ["daily", "practice", "archive", "challenge", "round"],
  four: ["fourDaily", "four"],
} as const;

interface Slots {
  /** A section from another feature, shown after the trend. */
  Skill: ComponentType<{ list: string; kind: GameKind }>;
}

function commonest({ distribution }: Tally): number | undefined {
  const wins = Object.values(distribution);
  return wins.some(Boolean)
    ? Number(Object.keys(distribution)[wins.indexOf(Math.max(...wins))])
    : undefined;
}

function KindStats({ list, kind, Skill }: Slots & { list: string; kind: GameKind }) {
  const text = useStatsText();
  const { data, dataUpdatedAt, error, refetch } = useQuery(
    trpc.stats.overview.queryOptions({ list, kind }),
  );
  // Midnight may end a streak, and sends no signal.
  const isNewDay = useIsPast(dataUpdatedAt + (data?.dayEndsIn ?? Number.POSITIVE_INFINITY));
  useEffect(() => {
    if (isNewDay) void queryClient.invalidateQueries(trpc.stats.pathFilter());
  }, [isNewDay]);
  if (!data) return <Pending error={error} retry={refetch} />;

  const { daily } = data;
  const shown = daily?.combined ?? data;
  const label = daily?.baseline && <span className="badge">{text.withBaseline}</span>;
  return (
    <>
      {shown.played > 0 && (
        <Section title={text.record} actions={label}>
          <RecordFigures {...shown} />
          {shown.won > 0 && (
            <>
              <h3 className="mt-1 text-sm text-soft">{text.distribution}</h3>
              <Distribution distribution={shown.distribution} highlight={commonest(shown)} />
            </>
          )}
        </Section>
      )}
      {kind === "daily" && data.played > 0 && <ResultsCalendar key={list} list={list} />}
      <TrendSection figures={data} />
      {data.played > 0 && <Skill list={list} kind={kind} />}
      {/* A newcomer meets the way to a first game first. A long history goes last. */}
      {data.played === 0 && <History list={list} kind={kind} />}
      {kind === "daily" && daily && <BaselineSection list={list} record={daily} />}
      {data.played > 0 && <History list={list} kind={kind} />}
    </>
  );
}

export function StatsPage({ Skill, children }: Slots & PropsWithChildren) {
  const text = useStatsText();
  const nameOf = useListName();
  const settings = useSettings();
  const address = useSearchParams();
  // The address follows a moment late, and the controls must not.
  const [ahead, setAhead] = useState<{ of: object; query: URLSearchParams }>();
  const query = ahead?.of === address ? ahead.query : address;
  const list = query.get("list") || settings.list;
  const kind = GAME_KINDS.find((it) => it === query.get("kind")) ?? "daily";
  const boards = hasFourBoards(kind) ? "four" : "one";
  // The address holds the view, so that Back from a reopened game returns to it.
  const show = (view: { list?: string; kind?: GameKind }) => {
    const next = new URLSearchParams({ list, kind, ...view });
    setAhead({ of: address, query: next });
    history.replaceState(null, "", `?${next}`);
  };

  const known = useQuery(trpc.stats.lists.queryOptions({ list })).data ?? [];
  const lists = known.some(({ id }) => id === list) ? known : [{ id: list }, ...known];
  const picker = (
    <select
      aria-label={text.list}
      className="input w-48"
      value={list}
      onChange={(event) => show({ list: event.target.value })}
    >
      {lists.map((it) => (
        <option key={it.id} value={it.id}>
          {nameOf(it)}
        </option>
      ))}
    </select>
  );
  return (
    <Page title={text.title} actions={picker}>
      <Choice
        label={text.boards}
        hideLabel
        value={boards}
        options={{ one: text.one, four: text.four }}
        onChange={(chosen) => show({ kind: KINDS[chosen][0] })}
      />
      <Choice
        label={text.kind}
        hideLabel
        value={kind}
        options={text.kinds}
        only={KINDS[boards]}
        onChange={(chosen) => show({ kind: chosen })}
      />
      <KindStats list={list} kind={kind} Skill={Skill} />
      {children}
    </Page>
  );
}
