"use client";

import { lettersOf } from "@itsumoji/core/phrase";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { failureOf, type Outputs, trpc } from "../../platform/api";
import { useSettings } from "../../platform/settings";
import { useSingleMutation } from "../../platform/single-mutation";
import { defineText, plural } from "../../platform/text";
import { Button, ButtonLink } from "../../ui/button";
import { DownloadLink } from "../../ui/download-link";
import { Choice } from "../../ui/fields";
import { Section } from "../../ui/page";
import { Scroller } from "../../ui/scroller";
import { Empty, ErrorNotice, Notice, Pending } from "../../ui/states";
import { type Group, useGroupReasons } from "./group";

const useText = defineText({
  en: {
    title: "Pupils and words",
    own: "Your words",
    gradebook: "Gradebook (Excel)",
    none: "Words appear here once they have been played.",
    order: "Order",
    orders: { weak: "Most missed", newest: "Newest" },
    name: "Name",
    marks: { solved: "Solved", missed: "Missed", again: "Keeps missing", absent: "Not played" },
    latest: "Each mark is the latest try, in a round, a daily or practice.",
    showAll: (count: number) => `Show all ${plural(count, "word")}`,
    review: "Assign a review of the weak words",
    reviewHelp: "The 20 that most pupils missed, as homework for a week.",
    assigned: "The review is assigned.",
    leftOut: (words: string[]) =>
      `Left out, since they are no longer in the list: ${words.join(", ")}`,
    open: "Open it",
  },
  ja: {
    title: "生徒と単語",
    own: "あなたの単語",
    gradebook: "成績表（Excel）",
    none: "問題を解くと、ここに単語が並びます。",
    order: "並び順",
    orders: { weak: "間違いが多い順", newest: "新しい順" },
    name: "名前",
    marks: { solved: "正解", missed: "不正解", again: "くり返し不正解", absent: "未プレイ" },
    latest: "ラウンド・今日の問題・練習のうち、いちばん新しい結果です。",
    showAll: (count) => `${count}語すべてを表示`,
    review: "苦手な単語を宿題にする",
    reviewHelp: "間違えた人が多い20語までを、1週間の宿題にします。",
    assigned: "宿題を出しました。",
    leftOut: (words) => `リストから削除されたため、出題されません：${words.join("、")}`,
    open: "宿題を開く",
  },
});

/** A term's words for a whole class are ten thousand cells. */
const SHOWN_AT_FIRST = 50;

const MARKS = {
  solved: ["○", "bg-correct text-on-correct"],
  missed: ["×", "bg-wash text-accent"],
  again: ["××", "bg-accent text-on-accent"],
  absent: ["–", "text-soft"],
} as const;
type Mark = keyof typeof MARKS;

type Data = Outputs["groups"]["progress"];

function wordsOf({ words, details }: Data) {
  return words.map(({ word, solved, missed }, i) => {
    const { language, spelling = word, missedAgain = [] } = details[i] ?? {};
    const marks = new Map<string, Mark>();
    for (const name of solved) marks.set(name, "solved");
    for (const name of missed) marks.set(name, missedAgain.includes(name) ? "again" : "missed");
    return { word, language, spelling, marks, misses: missed.length };
  });
}

type Word = ReturnType<typeof wordsOf>[number];

function Sign({ mark, label }: { mark: Mark; label: string }) {
  const [sign, look] = MARKS[mark];
  return (
    <span
      role="img"
      aria-label={label}
      className={`inline-grid size-7 place-items-center rounded font-bold ${look}`}
    >
      {sign}
    </span>
  );
}

function Table({ pupils, words, shown }: { pupils: string[]; words: Word[]; shown: Word[] }) {
  const text = useText();
  return (
    <Scroller label={text.title}>
      <table className="table-plain whitespace-nowrap tabular-nums">
        <thead className="sticky top-0 z-10 bg-card">
          <tr>
            <th scope="col" className="sticky left-0 bg-card">
              {text.name}
            </th>
            <th scope="col" className="text-right">
              {text.marks.solved}
            </th>
            {shown.map(({ word, language, spelling, misses }) => (
              <th key={word} scope="col" title={word} className="px-1.5 text-center">
                <span lang={language} className="block text-ink">
                  {spelling}
                </span>
                <span className="font-normal text-xs">× {misses}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pupils.map((name) => (
            <tr key={name}>
              <th
                scope="row"
                className="sticky left-0 max-w-28 truncate bg-card text-ink sm:max-w-48"
              >
                <bdi>{name}</bdi>
              </th>
              <td className="text-right">
                {words.filter(({ marks }) => marks.get(name) === "solved").length}/{words.length}
              </td>
              {shown.map(({ word, marks }) => {
                const mark = marks.get(name) ?? "absent";
                return (
                  <td key={word} className="px-1.5 py-1 text-center">
                    <Sign mark={mark} label={text.marks[mark]} />
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function OwnWords({ name, words }: { name: string; words: Word[] }) {
  const text = useText();
  return (
    <ul className="grid grid-cols-2 gap-2 sm:grid-cols-4">
      {words.map(({ word, language, spelling, marks }) => {
        const mark = marks.get(name) ?? "absent";
        return (
          <li key={word} className="flex items-center gap-2">
            <Sign mark={mark} label={text.marks[mark]} />
            <span lang={language} className="min-w-0 flex-1 leading-tight [overflow-wrap:anywhere]">
              {spelling}
              {lettersOf(spelling).toLowerCase() !== word && (
                <span className="block text-soft text-xs">{word}</span>
              )}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

function Review({ groupId }: { groupId: string }) {
  const [text, reasons] = [useText(), useGroupReasons()];
  const { locale } = useSettings();
  const { data, error, isPending, mutate } = useSingleMutation(
    trpc.rounds.create.mutationOptions(),
  );
  const { leftOut = [] } = data ?? ((failureOf(error).detail ?? {}) as { leftOut?: string[] });
  const review = { mode: "assigned", prompt: "meaning", weak: true } as const;
  return (
    <div className="flex flex-col items-start gap-1.5">
      {data ? (
        <Notice tone="success">
          {text.assigned}{" "}
          <ButtonLink small href={`/rounds/${data.roundId}`}>
            {text.open}
          </ButtonLink>
        </Notice>
      ) : (
        <>
          <Button
            variant="primary"
            disabled={isPending}
            onClick={() => mutate({ groupId, promptLocale: locale, ...review })}
          >
            {text.review}
          </Button>
          <p className="text-soft text-xs">{text.reviewHelp}</p>
        </>
      )}
      {leftOut.length > 0 ? (
        <Notice>{text.leftOut(leftOut)}</Notice>
      ) : (
        <ErrorNotice error={error} reasons={reasons} />
      )}
    </div>
  );
}

/** The term so far: for a teacher every pupil against every word, and for a pupil their own words. */
export function Progress({ group: { id: groupId, isHost, isArchived } }: { group: Group }) {
  const [text, reasons] = [useText(), useGroupReasons()];
  const { locale } = useSettings();
  const [order, setOrder] = useState<"weak" | "newest">("weak");
  const [showsAll, setShowsAll] = useState(!isHost);
  const { data, error, refetch } = useQuery(trpc.groups.progress.queryOptions({ groupId }));
  const words = data ? wordsOf(data).reverse() : [];
  if (order === "weak") words.sort((a, b) => b.misses - a.misses);
  const shown = showsAll ? words : words.slice(0, SHOWN_AT_FIRST);
  const gradebook = isHost && (
    <DownloadLink href={`/api/groups/${groupId}/gradebook.xlsx?locale=${locale}`}>
      {text.gradebook}
    </DownloadLink>
  );
  return (
    <Section title={isHost ? text.title : text.own} actions={gradebook}>
      {!data && <Pending error={error} reasons={reasons} retry={refetch} />}
      {data && words.length === 0 && <Empty>{text.none}</Empty>}
      {data && words.length > 0 && (
        <>
          <Choice
            hideLabel
            label={text.order}
            value={order}
            onChange={setOrder}
            options={text.orders}
          />
          {isHost ? (
            <Table pupils={data.pupils} words={words} shown={shown} />
          ) : (
            <OwnWords name={data.pupils[0] ?? ""} words={shown} />
          )}
          <p className="text-soft text-xs">
            {Object.entries(MARKS).map(([mark, [sign]]) => (
              <span key={mark} className="mr-3 inline-block">
                {sign} {text.marks[mark as Mark]}
              </span>
            ))}
            {text.latest}
          </p>
          {shown.length < words.length && (
            <Button onClick={() => setShowsAll(true)}>{text.showAll(words.length)}</Button>
          )}
          {isHost && !isArchived && words.some(({ misses }) => misses > 0) && (
            <Review groupId={groupId} />
          )}
        </>
      )}
    </Section>
  );
}
