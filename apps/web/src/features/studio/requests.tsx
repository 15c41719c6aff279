"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, type Inputs, trpc } from "../../platform/api";
import { useSettings } from "../../platform/settings";
import { defineText, formatDay, plural } from "../../platform/text";
import { Button, ButtonLink } from "../../ui/button";
import { Section } from "../../ui/page";
import { Notice } from "../../ui/states";
import { useAction } from "./action";
import { Loaded } from "./loaded";
import { ConfirmBlock } from "./schedule/blocks";
import { useScheduleText } from "./schedule/text";
import { grouped, useStudioText } from "./shared-text";
import type { Admin, StudioList } from "./types";

type Request = Admin["queue"]["get"]["suggestions"][number];
type Decision = Inputs["admin"]["queue"]["decide"]["decision"];

const useText = defineText({
  en: {
    reports: "Reported answers",
    suggestions: "Suggested words",
    refused: "Most often refused guesses",
    none: "Nothing is waiting.",
    times: (count: number) => plural(count, "time"),
    answerOf: (day: string) => `The answer of ${day}`,
    decisions: {
      allow: "Allow",
      "keep-refusing": "Dismiss",
      demote: "Make guess only",
      "keep-answer": "Keep",
    },
    inDraft: "Changes in the draft reach players once you publish.",
  },
  ja: {
    reports: "報告された答え",
    suggestions: "追加の提案",
    refused: "よく弾かれた入力",
    none: "未対応のものはありません。",
    times: (count) => `${grouped(count)}回`,
    answerOf: (day) => `${day}の答え`,
    decisions: {
      allow: "許可",
      "keep-refusing": "見送る",
      demote: "入力のみにする",
      "keep-answer": "そのまま",
    },
    inDraft: "下書きの変更は、公開するとプレイヤーに反映されます。",
  },
});

function Queue({ title, children }: { title: string; children: ReactNode[] }) {
  const { none } = useText();
  return (
    <Section title={title}>
      {children.length > 0 ? (
        <ol className="divide-y">{children}</ol>
      ) : (
        <p className="text-sm text-soft">{none}</p>
      )}
    </Section>
  );
}

function Item(props: {
  title: ReactNode;
  badges: (string | false)[];
  help: string | null;
  children: ReactNode;
}) {
  return (
    <li className="flex flex-wrap items-center justify-between gap-2 py-2">
      <div className="min-w-0 flex-1 basis-40">
        <p className="flex flex-wrap items-center gap-2">
          <b>{props.title}</b>
          {props.badges.map(
            (badge) =>
              badge && (
                <span key={badge} className="badge">
                  {badge}
                </span>
              ),
          )}
        </p>
        <p className="text-soft text-xs">{props.help}</p>
      </div>
      <div className="flex flex-wrap gap-1.5">{props.children}</div>
    </li>
  );
}

/** What players suggest and report, the most asked first. */
export function Requests({ list: { id: list, language, edited } }: { list: StudioList }) {
  const [text, studio, schedule] = [useText(), useStudioText(), useScheduleText()];
  const { locale } = useSettings();
  const query = useQuery(trpc.admin.queue.get.queryOptions({ list }));
  const { run, isPending, notice } = useAction();
  const [blocking, setBlocking] = useState<string>();

  function item(
    { word, meaning, offensive }: Request,
    count: string,
    decisions: Decision[],
    extra?: ReactNode,
  ) {
    return (
      <Item
        key={word}
        title={<span lang={language}>{word}</span>}
        badges={[count, offensive && studio.offensive]}
        help={meaning}
      >
        {extra}
        {decisions.map((decision) => (
          <Button
            key={decision}
            small
            disabled={isPending}
            onClick={() => run(() => api.admin.queue.decide.mutate({ list, word, decision }))}
          >
            {text.decisions[decision]}
          </Button>
        ))}
      </Item>
    );
  }

  function report(it: Admin["queue"]["get"]["reports"][number]) {
    const count = schedule.playerCount(it.count);
    if ("word" in it) {
      const block = (
        <Button small variant="danger" onClick={() => setBlocking(it.word)}>
          {schedule.block}
        </Button>
      );
      return item(it, count, ["demote", "keep-answer"], block);
    }
    const day = it.hiddenDay;
    return (
      <Item
        key={day}
        title={text.answerOf(formatDay(day, locale))}
        badges={[count]}
        help={schedule.revealHelp}
      >
        <Button small onClick={() => run(() => api.admin.schedule.reveal.mutate({ list, day }))}>
          {schedule.reveal}
        </Button>
      </Item>
    );
  }

  return (
    <Loaded query={query}>
      {({ reports, suggestions, refused }) => (
        <div className="flex max-w-3xl flex-col gap-4">
          {notice}
          <Queue title={text.reports}>{reports.map(report)}</Queue>
          <Queue title={text.suggestions}>
            {suggestions.map((it) =>
              item(it, schedule.playerCount(it.count), ["allow", "keep-refusing"]),
            )}
          </Queue>
          <Queue title={text.refused}>
            {refused.map((it) => item(it, text.times(it.count), ["allow", "keep-refusing"]))}
          </Queue>
          {edited && (
            <Notice>
              <span className="flex flex-wrap items-center justify-between gap-2">
                {text.inDraft}
                <ButtonLink small variant="primary" href={`/admin/lists/${list}/publish`}>
                  {studio.toPublish}
                </ButtonLink>
              </span>
            </Notice>
          )}
          {blocking && (
            <ConfirmBlock list={list} word={blocking} onClose={() => setBlocking(undefined)} />
          )}
        </div>
      )}
    </Loaded>
  );
}
