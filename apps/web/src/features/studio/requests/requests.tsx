"use client";

import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, type Inputs, trpc } from "../../../platform/api";
import { useSettings } from "../../../platform/settings";
import { formatDay } from "../../../platform/text";
import { Button, ButtonLink } from "../../../ui/button";
import { Section } from "../../../ui/page";
import { Notice } from "../../../ui/states";
import { useAction } from "../action";
import { Loaded } from "../loaded";
import { ConfirmBlock } from "../schedule/blocks";
import { useScheduleText } from "../schedule/text";
import { useStudioText } from "../shared-text";
import type { Admin, StudioList } from "../types";
import { Item, Queue } from "./queue";
import { useRequestsText } from "./text";

type Queues = Admin["queue"]["get"];
type Request = Queues["suggestions"][number];
type Hidden = { hiddenDay: string };
type Decision = Inputs["admin"]["queue"]["decide"]["decision"];

const wordOf = ({ word }: Request) => word;

function Lists({
  list: { id: list, language, edited },
  queues,
}: {
  list: StudioList;
  queues: Queues;
}) {
  const [text, studio, schedule] = [useRequestsText(), useStudioText(), useScheduleText()];
  const { locale } = useSettings();
  const { run, isPending, notice } = useAction();
  const [blocking, setBlocking] = useState<string>();
  const { reports, suggestions, refused, decided } = queues;

  const button = (label: string, action: () => Promise<unknown>) => (
    <Button key={label} small disabled={isPending} onClick={() => run(action)}>
      {label}
    </Button>
  );

  function waiting(request: Request, isWaiting: boolean, count: string, isReport = false) {
    const { word, meaning, offensive } = request;
    const decisions: Decision[] = isReport ? ["demote", "keep-answer"] : ["allow", "keep-refusing"];
    const made = decided.find(
      (it) => "word" in it && it.word === word && (it.kind === "report") === isReport,
    )?.decision;
    return (
      <Item
        key={word}
        title={<span lang={language}>{word}</span>}
        badges={[count, offensive && studio.offensive]}
        help={meaning}
        outcome={!isWaiting && (made ? text.outcomes[made] : text.decided)}
      >
        {isReport && (
          <Button small variant="danger" onClick={() => setBlocking(word)}>
            {schedule.block}
          </Button>
        )}
        {decisions.map((decision) =>
          button(text.decisions[decision], () =>
            api.admin.queue.decide.mutate({ list, word, decision }),
          ),
        )}
      </Item>
    );
  }

  const hidden = ({ hiddenDay: day }: Hidden, badge: string) => (
    <Item
      key={day}
      title={text.answerOf(formatDay(day, locale))}
      badges={[badge]}
      help={schedule.revealHelp}
    >
      {button(schedule.reveal, () => api.admin.schedule.reveal.mutate({ list, day }))}
    </Item>
  );

  function settled(it: Queues["decided"][number]) {
    const outcome = it.decision ? text.outcomes[it.decision] : text.decided;
    if (!("word" in it)) return hidden(it, outcome);
    const { kind, word } = it;
    return (
      <Item key={`${kind} ${word}`} title={<span lang={language}>{word}</span>} badges={[outcome]}>
        {button(text.reopen, () => api.admin.queue.reopen.mutate({ list, kind, word }))}
      </Item>
    );
  }

  return (
    <div className="flex max-w-3xl flex-col gap-4">
      {notice}
      <Queue
        title={text.reports}
        requests={reports}
        keyOf={(it) => ("word" in it ? it.word : it.hiddenDay)}
      >
        {(it, isWaiting) =>
          "word" in it
            ? waiting(it, isWaiting, schedule.playerCount(it.count), true)
            : isWaiting && hidden(it, schedule.playerCount(it.count))
        }
      </Queue>
      <Queue title={text.suggestions} requests={suggestions} keyOf={wordOf}>
        {(it, isWaiting) => waiting(it, isWaiting, schedule.playerCount(it.count))}
      </Queue>
      <Queue title={text.refused} requests={refused} keyOf={wordOf}>
        {(it, isWaiting) => waiting(it, isWaiting, text.times(it.count))}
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
      {decided.length > 0 && (
        <Section title={text.decided}>
          <p className="text-soft text-xs">{text.reopenHelp}</p>
          <ol className="divide-y">{decided.map(settled)}</ol>
        </Section>
      )}
      {blocking && (
        <ConfirmBlock list={list} typed={blocking} onClose={() => setBlocking(undefined)} />
      )}
    </div>
  );
}

/** What players suggest and report, the most asked first. */
export function Requests({ list }: { list: StudioList }) {
  const query = useQuery(trpc.admin.queue.get.queryOptions({ list: list.id }));
  return <Loaded query={query}>{(queues) => <Lists list={list} queues={queues} />}</Loaded>;
}
