"use client";

import type { ListLength, WordInfo } from "@itsumoji/core/game";
import { localeOf } from "@itsumoji/core/gloss";
import type { LanguageId } from "@itsumoji/core/language";
import { headwordOf } from "@itsumoji/core/phrase";
import { type ReactNode, useState } from "react";
import { grouped } from "../../platform/text";
import { Choice } from "../fields";
import { Scroller } from "../scroller";
import { type Preview, useImportText } from "./text";

const KINDS = ["added", "merged", "refused"] as const;

interface LinesProps {
  label: string;
  headings: readonly string[];
  count: number;
  rows: readonly { line: number; first: ReactNode; second?: ReactNode }[];
}

function Lines({ label, headings, count, rows }: LinesProps) {
  const text = useImportText();
  if (count === 0) return <p className="py-4 text-center text-sm text-soft">{text.none}</p>;
  return (
    <Scroller label={label}>
      <table className="table-plain [overflow-wrap:anywhere]">
        <thead>
          <tr>
            {[text.line, ...headings].map((heading, at) => (
              <th key={heading} scope="col" className={at === 0 ? "w-14 whitespace-nowrap" : ""}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ line, first, second }, at) => (
            <tr key={at} className="align-top">
              <td className="whitespace-nowrap text-soft tabular-nums">{line}</td>
              <td className="min-w-28">{first}</td>
              {headings.length > 1 && <td>{second}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {count > rows.length && (
        <p className="border-t p-2 text-sm text-soft">{text.more(count - rows.length)}</p>
      )}
    </Scroller>
  );
}

/** Among words that sound alike, each meaning is shown with its spelling. */
function meaningsOf({ spellings, meanings }: Pick<WordInfo, "spellings" | "meanings">): string {
  const isPaired = spellings.length === meanings.length && new Set(spellings).size > 1;
  return meanings
    .flatMap((meaning, i) => (meaning ? (isPaired ? `${spellings[i]}: ${meaning}` : meaning) : []))
    .join("; ");
}

interface OutcomeProps {
  language: LanguageId;
  length: ListLength;
  preview: Preview;
  /** Shown under the refusals. */
  children?: ReactNode;
}

/** What is added, merged and refused, each with its line. */
export function Outcome({ language, length, preview, children }: OutcomeProps) {
  const text = useImportText();
  const [chosen, choose] = useState<(typeof KINDS)[number]>();
  const kind = chosen ?? KINDS.find((it) => preview[it].count > 0) ?? "added";
  const reasons = text.reasons(length);
  const wordRow = (
    row: Omit<Preview["added"]["rows"][number], "role" | "lookedUp">,
    note?: string,
  ) => ({
    line: row.line,
    first: (
      <span lang={language} className="flex flex-wrap gap-x-3">
        <b>{headwordOf(row)}</b>
        {[...new Set(row.spellings)].filter((it) => it !== headwordOf(row)).join("・")}
      </span>
    ),
    second: (
      <>
        <span lang={localeOf(row.meanings.join())}>{meaningsOf(row)}</span>{" "}
        {note && <span className="badge">{note}</span>}
        {row.tags && <span className="block text-soft text-xs">{row.tags.join(" · ")}</span>}
      </>
    ),
  });
  const tab = (it: typeof kind) => `${text[it]} ${grouped(preview[it].count)}`;
  const table = {
    label: text[kind],
    headings: [text.uses.word, text.uses.meaning],
    count: preview[kind].count,
  };
  return (
    <div className="flex min-w-0 flex-col gap-2">
      <h3 className="font-bold">{text.outcome}</h3>
      <Choice
        hideLabel
        label={text.outcome}
        value={kind}
        onChange={choose}
        options={{ added: tab("added"), merged: tab("merged"), refused: tab("refused") }}
      />
      {kind === "added" && (
        <Lines
          {...table}
          rows={preview.added.rows.map((row) =>
            wordRow(row, row.lookedUp ? text.lookedUp : undefined),
          )}
        />
      )}
      {kind === "merged" && (
        <Lines
          {...table}
          rows={preview.merged.rows.map((row) => wordRow(row, text.into[row.into]))}
        />
      )}
      {kind === "refused" && table.count === 0 && <Lines {...table} rows={[]} />}
      {kind === "refused" &&
        preview.refused.groups.map(({ reason, count, rows }) => (
          <details key={reason} open={count <= 10}>
            <summary className="py-2 text-sm">
              {reasons[reason]} <span className="badge">{grouped(count)}</span>
            </summary>
            <Lines
              label={reasons[reason]}
              headings={[text.text]}
              count={count}
              rows={rows.map(({ line, text }) => ({
                line,
                first: <span lang={language}>{text}</span>,
              }))}
            />
          </details>
        ))}
      {kind === "refused" && table.count > 0 && children}
    </div>
  );
}
