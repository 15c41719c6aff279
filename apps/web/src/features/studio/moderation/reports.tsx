"use client";

import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, trpc } from "../../../platform/api";
import { Button } from "../../../ui/button";
import { Choice } from "../../../ui/fields";
import { useReportText } from "../../../ui/report/text";
import { Empty } from "../../../ui/states";
import { ConfirmAction, useAction } from "../action";
import { Loaded } from "../loaded";
import { Time } from "../time";
import type { Admin } from "../types";
import { PlayerDialog } from "./player-dialog";
import { useModerationText } from "./text";

type Case = Admin["reports"]["all"][number];

const POLLED = { refetchInterval: 30_000 };

/** How many reported texts wait for a decision. */
export const useWaitingReports = () =>
  useQuery(trpc.admin.reports.count.queryOptions(undefined, POLLED)).data ?? 0;

interface CaseCardProps {
  item: Case;
  isPending: boolean;
  onAuthor(): void;
  onKeep(): void;
  onReopen(): void;
  onTakeDown(): void;
}

function CaseCard({ item, isPending, onAuthor, onKeep, onReopen, onTakeDown }: CaseCardProps) {
  const [text, { subjects, reasons }] = [useModerationText(), useReportText()];
  return (
    <li className="card flex flex-col gap-2 [overflow-wrap:anywhere]">
      <p className="flex flex-wrap items-center gap-1 text-sm text-soft">
        {subjects[item.subject]}
        {item.outcome && <span className="badge">{text.outcomes[item.outcome]}</span>}
        {!item.isShown && item.outcome !== "takenDown" && (
          <span className="badge">{text.gone}</span>
        )}
      </p>
      <blockquote className="border-accent border-l-2 pl-3 font-bold">
        <bdi>{item.texts.join(" · ")}</bdi>
      </blockquote>
      <ul className="text-sm">
        {item.voices.map((voice) => (
          <li key={voice.id} className="py-1">
            <p className="text-soft text-xs">
              {reasons[voice.reason]} · <Time at={voice.at} />
            </p>
            {voice.note && <p className="whitespace-pre-line">{voice.note}</p>}
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p className="text-sm">
          <span className="text-soft">{text.by} </span>
          <button type="button" className="link min-h-9 text-left" onClick={onAuthor}>
            <bdi>{text.name(item.author)}</bdi>
          </button>{" "}
          {item.author.isSuspended && <span className="badge">{text.suspended}</span>}
        </p>
        {item.outcome === "kept" && (
          <Button small disabled={isPending} onClick={onReopen}>
            {text.reopen}
          </Button>
        )}
        {!item.outcome && (
          <div className="flex gap-2">
            <Button small disabled={isPending} onClick={onKeep}>
              {text.keep}
            </Button>
            <Button small variant="danger" onClick={onTakeDown}>
              {text.takeDown}
            </Button>
          </div>
        )}
      </div>
    </li>
  );
}

export function Reports() {
  const text = useModerationText();
  const [view, setView] = useState<"waiting" | "decided">("waiting");
  const [author, setAuthor] = useState<string>();
  const [leaving, setLeaving] = useState<Case>();
  const { run, isPending, notice } = useAction();
  const decided = view === "decided";
  const query = useQuery(trpc.admin.reports.all.queryOptions({ decided }, POLLED));
  const [shown, waiting] = [query.data?.length ?? 0, useWaitingReports()];
  const decide = api.admin.reports.decide.mutate;
  return (
    <div className="flex max-w-2xl flex-col gap-3">
      <Choice
        hideLabel
        label={text.show}
        value={view}
        onChange={setView}
        options={{ waiting: text.waiting, decided: text.decided }}
      />
      {notice}
      <Loaded query={query}>
        {(cases) =>
          cases.length === 0 ? (
            <Empty>{decided ? text.noneDecided : text.noneWaiting}</Empty>
          ) : (
            <ol className="flex flex-col gap-3">
              {cases.map((item) => (
                <CaseCard
                  key={`${item.key} ${item.decidedAt} ${item.outcome}`}
                  item={item}
                  isPending={isPending}
                  onAuthor={() => setAuthor(item.author.id)}
                  onKeep={() => run(() => decide({ key: item.key, outcome: "kept" }))}
                  onReopen={() => run(() => api.admin.reports.reopen.mutate({ key: item.key }))}
                  onTakeDown={() => setLeaving(item)}
                />
              ))}
            </ol>
          )
        }
      </Loaded>
      {!decided && shown > 0 && shown < waiting && (
        <p className="text-soft text-xs">{text.oldest(shown, waiting)}</p>
      )}
      {leaving && (
        <ConfirmAction
          title={text.takeDownQuestion}
          verb={text.takeDown}
          action={() => decide({ key: leaving.key, outcome: "takenDown" })}
          onClose={() => setLeaving(undefined)}
        >
          <p>{leaving.isShown ? text.effects[leaving.subject] : text.alreadyGone}</p>
          {leaving.isShown && <p>{text.final}</p>}
        </ConfirmAction>
      )}
      {author && <PlayerDialog playerId={author} onClose={() => setAuthor(undefined)} />}
    </div>
  );
}
