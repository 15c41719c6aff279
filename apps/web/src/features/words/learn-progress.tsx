"use client";

import { STAGES, stageOf } from "@itsumoji/core/learning";
import { LEVELS } from "@itsumoji/core/lesson";
import { grouped } from "../../platform/text";
import { useLevelName } from "../../ui/lesson";
import { Section } from "../../ui/page";
import type { Course } from "./course";
import { useLearnText } from "./learn-text";

const FILLS = { known: "bg-correct", learning: "bg-present", new: "bg-absent" };

/** For each level of the list, how many words are known, being learnt and new. */
export function LearnProgress({ course: { words, byWord, language } }: { course: Course }) {
  const text = useLearnText();
  const levelName = useLevelName(language);
  const levels = [...LEVELS, undefined].map((level) => ({
    name: level ? levelName(level) : text.noLevel,
    stages: words.flatMap((it) => (it.level === level ? stageOf(byWord.get(it.info.word)) : [])),
  }));
  return (
    <Section title={text.progress}>
      {levels.map(({ name, stages }) => {
        const counts = STAGES.map(
          (it) => [it, stages.filter((stage) => stage === it).length] as const,
        );
        return (
          stages.length > 0 && (
            <div key={name} data-level className="flex flex-col gap-1 text-sm">
              <h3 className="font-medium">{name}</h3>
              <div aria-hidden className="flex h-3 overflow-hidden rounded-full">
                {counts.map(([stage, count]) => (
                  <span
                    key={stage}
                    className={FILLS[stage]}
                    style={{ flexGrow: count, minWidth: count && 4 }}
                  />
                ))}
              </div>
              <p className="flex flex-wrap gap-x-4 text-soft">
                {counts.map(([stage, count]) => (
                  <span key={stage} className="flex items-center gap-1">
                    <span className={`size-2.5 rounded-full ${FILLS[stage]}`} />
                    {text.stages[stage]} {grouped(count)}
                  </span>
                ))}
              </p>
            </div>
          )
        );
      })}
      <p className="text-soft text-xs">{text.levels}</p>
    </Section>
  );
}
