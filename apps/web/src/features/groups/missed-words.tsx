"use client";

import { useQuery } from "@tanstack/react-query";
import { Eye } from "lucide-react";
import { useState } from "react";
import { type Outputs, trpc } from "../../platform/api";
import { useSettings } from "../../platform/settings";
import { defineText, formatDay, plural } from "../../platform/text";
import { Button } from "../../ui/button";
import { DownloadLink } from "../../ui/download-link";
import { Choice } from "../../ui/fields";
import { Section } from "../../ui/page";
import { Empty, Pending } from "../../ui/states";
import { WordDetails } from "../../ui/word";
import { type Group, useGroupReasons } from "./group";

const useText = defineText({
  en: {
    title: "Most missed first",
    period: "Period",
    periods: { 1: "Today", 7: "7 days", 30: "30 days", all: "All" },
    none: "No member has played in this period.",
    counted: (games: number, words: number) =>
      `${plural(games, "game")} of ${plural(words, "word")}. Practice counts on class lists only.`,
    reveal: "Show today’s word",
    hidden: (date: string) => `The word of ${date}. Finish that puzzle to see it.`,
    missed: (count: number, players: number) => `${count} of ${players} missed`,
    mean: (guesses: string) => `Solved in ${guesses} on average`,
    missedBy: "Missed by: ",
    unfinishedBy: "Unfinished: ",
    rest: "The export has the other words too.",
    comma: ", ",
  },
  ja: {
    title: "間違えた人が多い順",
    period: "期間",
    periods: { 1: "今日", 7: "7日間", 30: "30日間", all: "すべて" },
    none: "この期間に解いたメンバーはいません。",
    counted: (games, words) =>
      `${words}語・${games}ゲーム。練習は、クラスの単語リストの分だけを含みます。`,
    reveal: "今日の答えを表示",
    hidden: (date) => `${date}のことば。自分が解き終わると表示されます。`,
    missed: (count, players) => `${players}人中${count}人が不正解`,
    mean: (guesses) => `平均${guesses}回で正解`,
    missedBy: "不正解：",
    unfinishedBy: "途中：",
    rest: "残りのことばはCSVで確認できます。",
    comma: "、",
  },
});

type Entry = Outputs["groups"]["missedWords"]["words"][number];

function WordEntry({ entry, isToday }: { entry: Entry; isToday: boolean }) {
  const text = useText();
  const { locale } = useSettings();
  // The teacher's screen may be on the projector while the class is still playing.
  const [isRevealed, setRevealed] = useState(false);
  const { word, language, day, players, missedBy, unfinishedBy, meanGuesses } = entry;
  const names = (label: string, nicknames: string[]) =>
    nicknames.length > 0 && (
      <p className="text-sm [overflow-wrap:anywhere]">
        <span className="text-soft">{label}</span>
        {nicknames.join(text.comma)}
      </p>
    );
  return (
    <li className="grid gap-x-6 gap-y-2 py-3 sm:grid-cols-2">
      <div aria-live="polite" className="min-w-0">
        {!word ? (
          <p className="text-sm text-soft">{text.hidden(day ? formatDay(day, locale) : "")}</p>
        ) : isToday && !isRevealed ? (
          <Button small onClick={() => setRevealed(true)}>
            <Eye aria-hidden />
            {text.reveal}
          </Button>
        ) : (
          <WordDetails info={word} language={language} />
        )}
      </div>
      <div className="flex min-w-0 flex-col gap-1">
        <p className="flex flex-wrap items-baseline justify-between gap-x-3 text-sm">
          <strong>{text.missed(missedBy.length, players)}</strong>
          {meanGuesses && (
            <span className="text-soft text-xs">{text.mean(meanGuesses.toFixed(1))}</span>
          )}
        </p>
        <div aria-hidden className="h-1.5 overflow-hidden rounded-full bg-wash">
          <div
            className="h-full bg-accent"
            style={{ width: `${(100 * missedBy.length) / players}%` }}
          />
        </div>
        {names(text.missedBy, missedBy)}
        {names(text.unfinishedBy, unfinishedBy)}
      </div>
    </li>
  );
}

/** For the owner: which words the members missed, and all their results as a file. */
export function MissedWords({ group }: { group: Group }) {
  const text = useText();
  const reasons = useGroupReasons();
  const { locale } = useSettings();
  const [period, setPeriod] = useState<`${keyof typeof text.periods}`>("30");
  const input = { groupId: group.id, days: period === "all" ? undefined : Number(period) };
  const { data, error, refetch } = useQuery(trpc.groups.missedWords.queryOptions(input));

  const csv = `/api/groups/${group.id}/results.csv?locale=${locale}${input.days ? `&days=${input.days}` : ""}`;
  return (
    <Section title={text.title} actions={<DownloadLink href={csv} />}>
      <Choice
        hideLabel
        label={text.period}
        value={period}
        onChange={setPeriod}
        options={text.periods}
      />
      {!data && <Pending error={error} reasons={reasons} retry={refetch} />}
      {data?.games === 0 && <Empty>{text.none}</Empty>}
      {data && data.games > 0 && (
        <>
          <ol className="divide-y">
            {data.words.map((entry) => (
              <WordEntry key={entry.key} entry={entry} isToday={entry.day === group.today} />
            ))}
          </ol>
          <p className="text-soft text-xs">
            {text.counted(data.games, data.wordCount)}{" "}
            {data.wordCount > data.words.length && text.rest}
          </p>
        </>
      )}
    </Section>
  );
}
