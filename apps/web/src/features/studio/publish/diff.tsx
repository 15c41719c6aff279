"use client";

import type { LanguageId } from "@itsumoji/core/language";
import { TOPIC_NAMES } from "@itsumoji/core/lesson";
import { LOCALES } from "@itsumoji/core/site";
import { useSettings } from "../../../platform/settings";
import { grouped } from "../../../platform/text";
import { Scroller } from "../../../ui/scroller";
import { useStudioText } from "../shared-text";
import type { Admin } from "../types";
import { useWordsText } from "../words/text";
import { usePublishText } from "./text";

type Differences = Admin["versions"]["diff"];
type Patch = Differences["added"]["rows"][number];

const KINDS = ["added", "removed", "changed"] as const;
const SIGNS = { added: "+", removed: "−", changed: "±" };

export const sizeOf = (diff: Differences) => KINDS.reduce((sum, kind) => sum + diff[kind].count, 0);

function PatchLine({
  patch: { word, before, after },
  language,
}: {
  patch: Patch;
  language: LanguageId;
}) {
  const [{ roles }, words, { locale }] = [useStudioText(), useWordsText(), useSettings()];
  const fields = (entry: Patch["before"]) =>
    entry
      ? [
          entry.spellings.join("・"),
          entry.meanings.join("; "),
          ...LOCALES.map((it) => entry.corrections?.[it] ?? ""),
          entry.corrections?.level ? `${words.level} ${entry.corrections.level}` : "",
          entry.corrections?.topic ? TOPIC_NAMES[entry.corrections.topic][locale] : "",
          Object.values(entry.corrections?.example ?? {}).join(" "),
          entry.tags?.join(", ") ?? "",
          roles[entry.role],
        ]
      : [];
  const [old, now] = [fields(before), fields(after)];
  const differing = (these: string[], others: string[]) =>
    these.filter((it, i) => it && it !== others[i]).join(" · ");
  return (
    <li className="flex flex-wrap gap-x-3 px-2 py-1.5 [overflow-wrap:anywhere]">
      <b lang={language}>{word}</b>
      {before && <del className="text-soft">{differing(old, now)}</del>}
      {after && <ins className="no-underline">{differing(now, old)}</ins>}
    </li>
  );
}

export function Diff({ diff, language }: { diff: Differences; language: LanguageId }) {
  const [text, studio] = [usePublishText(), useStudioText()];
  if (sizeOf(diff) === 0) return <p className="text-sm text-soft">{text.noWordChanges}</p>;
  return KINDS.filter((kind) => diff[kind].count > 0).map((kind) => {
    const { count, rows } = diff[kind];
    return (
      <details key={kind} open={count <= 10} className="text-sm">
        <summary className="py-1.5 font-medium">
          {text.kinds[kind]} <span className="badge">{SIGNS[kind] + grouped(count)}</span>
        </summary>
        <Scroller label={text.kinds[kind]}>
          <ul className="divide-y">
            {rows.map((patch) => (
              <PatchLine key={patch.word} patch={patch} language={language} />
            ))}
            {count > rows.length && (
              <li className="p-2 text-soft">{studio.more(count - rows.length)}</li>
            )}
          </ul>
        </Scroller>
      </details>
    );
  });
}
