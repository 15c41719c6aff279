"use client";

import { WEIGHTS } from "@itsumoji/core/likelihood";
import { memo, useMemo, useState } from "react";
import { formatChance } from "../../platform/text";
import { useFrameLater } from "../../ui/frames";
import { Section } from "../../ui/page";
import type { Scope } from "../../ui/scope-text";
import { WordList } from "../../ui/word-list";
import type { Fitting } from "../../workers/advise";
import { useSolverText } from "./text";
import type { Source } from "./use-source";

/** Words are rare beside the likeliest that fits, so some are always shown. */
function divide(fitting: Fitting) {
  const [words, chances] = [fitting.words.split("\n"), [...fitting.chances]];
  const least = ((chances[0] ?? 0) * WEIGHTS.rare) / WEIGHTS.most;
  const count = chances.findLastIndex((chance) => chance >= least) + 1;
  return {
    usual: { words: words.slice(0, count), chances: chances.slice(0, count) },
    rare: { words: words.slice(count), chances: chances.slice(count) },
  };
}

interface RemainingProps {
  fitting: Fitting;
  source: Source;
}

const Candidates = memo(({ fitting, source }: RemainingProps) => {
  const text = useSolverText();
  const [isOpen, setOpen] = useState(false);
  const { usual, rare } = useMemo(() => divide(fitting), [fitting]);
  const rareChance = rare.chances.reduce((sum, chance) => sum + chance, 0);
  return (
    <>
      <WordList {...usual} glossary={source} />
      {rare.words.length > 0 && (
        <details data-rare onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary className="py-2 text-sm">
            {text.rare(rare.words.length, formatChance(rareChance))}
          </summary>
          {isOpen && <WordList {...rare} glossary={source} />}
        </details>
      )}
    </>
  );
});

/** The words that fit, with their chances: the likeliest first, and rare ones folded away. */
export const Remaining = memo(({ fitting, source, scope }: RemainingProps & { scope: Scope }) => {
  const text = useSolverText();
  // The suggestions are drawn first, and this longer list in a later frame.
  const shown = useFrameLater(fitting);
  const { boards } = shown;
  return (boards ?? [shown]).map((board, i) => {
    const { length } = board.chances;
    const left = text.remaining(length, scope.of !== "allowed");
    const title = <span role="status">{boards ? text.onBoard(i + 1, left) : left}</span>;
    return (
      length > 0 && (
        <Section key={i} title={title}>
          <Candidates key={length} fitting={board} source={source} />
        </Section>
      )
    );
  });
});
