"use client";

import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "../../../platform/api";
import { grouped } from "../../../platform/text";
import { Button } from "../../../ui/button";
import { Section } from "../../../ui/page";
import { useAction } from "../action";
import { useStudioText } from "../shared-text";
import type { Admin, StudioList } from "../types";
import { usePublishText } from "./text";

const FAMILY_SHOWN = 20;

interface WarningProps {
  title: string;
  help?: string;
  found: { count: number; rows: readonly unknown[] };
  children: ReactNode;
}

function Warning({ title, help, found: { count, rows }, children }: WarningProps) {
  const { more } = useStudioText();
  if (count === 0) return null;
  return (
    <details open={count <= 12} className="text-sm">
      <summary className="py-1.5 font-medium">
        <TriangleAlert aria-hidden className="mr-1 inline size-4 text-accent" />
        {title} <span className="badge">{grouped(count)}</span>
      </summary>
      <div className="flex flex-col gap-2 pb-2">
        {help && <p className="text-soft text-xs">{help}</p>}
        {children}
        {count > rows.length && <p className="text-soft">{more(count - rows.length)}</p>}
      </div>
    </details>
  );
}

export function Warnings({
  list,
  review,
}: {
  list: StudioList;
  review: Admin["versions"]["review"];
}) {
  const text = usePublishText();
  const { more } = useStudioText();
  const { run, isPending, notice } = useAction();
  const { offensive, unknown, traps } = review;
  const demote = (word: string) =>
    run(() => api.admin.draft.bulk.mutate({ list: list.id, action: "guess", words: [word] }));
  const buttons = (words: readonly string[]) => (
    <p className="flex flex-wrap gap-1.5">
      {words.map((word) => (
        <Button
          key={word}
          small
          disabled={isPending}
          title={text.demote(word)}
          onClick={() => demote(word)}
        >
          <span lang={list.language}>{word}</span>
        </Button>
      ))}
    </p>
  );
  const isClean = offensive.count + unknown.count + traps.count === 0;
  return (
    <Section title={text.warnings}>
      <p className="text-sm text-soft">{isClean ? text.noWarnings : text.demoteHelp}</p>
      {notice}
      <Warning title={text.offensive} found={offensive}>
        {buttons(offensive.rows)}
      </Warning>
      <Warning title={text.unknown} help={text.unknownHelp} found={unknown}>
        {buttons(unknown.rows)}
      </Warning>
      <Warning title={text.traps} help={text.trapsHelp} found={traps}>
        {traps.rows.map(({ pattern, words }) => (
          <div key={pattern} className="flex flex-col gap-1">
            <b lang={list.language}>{pattern.replace("?", "□")}</b>
            {buttons(words.slice(0, FAMILY_SHOWN))}
            {words.length > FAMILY_SHOWN && (
              <p className="text-soft">{more(words.length - FAMILY_SHOWN)}</p>
            )}
          </div>
        ))}
      </Warning>
    </Section>
  );
}
