"use client";

import { headwordOf } from "@itsumoji/core/phrase";
import { Meaning } from "../../ui/meaning";
import type { Rounds } from "./round";
import { useRoundText } from "./text";

const SHOWN = 5;

export const missedWordsOf = ({ words }: Rounds["results"]) =>
  words
    .flatMap(({ answer, missed }) => (answer && missed > 0 ? { ...answer, missed } : []))
    .sort((a, b) => b.missed - a.missed);

export function MostMissed({ results }: { results: Rounds["results"] }) {
  const text = useRoundText();
  const words = missedWordsOf(results).slice(0, SHOWN);
  if (words.length === 0) return <p className="text-soft">{text.noneMissed}</p>;
  return (
    <ol className="flex flex-col gap-1">
      {words.map(({ missed, ...info }) => (
        <li key={info.word} className="rounded-lg border bg-card px-3 py-1 leading-tight">
          <p className="flex flex-wrap items-baseline gap-x-2">
            <strong lang={results.language} className="text-[1.4em]">
              {headwordOf(info)}
            </strong>
            {info.spellings[0] !== headwordOf(info) && (
              <span lang={results.language}>{info.spellings[0]}</span>
            )}
            <span className="ml-auto text-accent">{text.missedBy(missed)}</span>
          </p>
          <p className="truncate text-soft">
            <Meaning info={info} language={results.language} />
          </p>
        </li>
      ))}
    </ol>
  );
}
