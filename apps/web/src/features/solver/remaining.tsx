"use client";

import { WEIGHTS } from "@itsumoji/core/likelihood";
import type { Likely } from "@itsumoji/core/solver";
import { memo, useMemo, useState } from "react";
import { formatChance } from "../../platform/text";
import { useFrameLater } from "../../ui/frames";
import { Section } from "../../ui/page";
import { WordList } from "../../ui/word-list";
import { useSolverText } from "./text";
import type { Source } from "./use-source";

const columns = (likely: readonly Likely[]) => ({
  words: likely.map(({ word }) => word),
  chances: likely.map(({ chance }) => chance),
});

/** Words are rare beside the likeliest that fits, so some are always shown. */
function divide(likely: readonly Likely[]) {
  const least = ((likely[0]?.chance ?? 0) * WEIGHTS.rare) / WEIGHTS.most;
  return {
    usual: columns(likely.filter(({ chance }) => chance >= least)),
    rare: columns(likely.filter(({ chance }) => chance < least)),
  };
}

function Candidates({ likely, source }: { likely: readonly Likely[]; source: Source }) {
  const text = useSolverText();
  const [isOpen, setOpen] = useState(false);
  const { usual, rare } = useMemo(() => divide(likely), [likely]);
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
}

/** The words that fit, with their chances: the likeliest first, and rare ones folded away. */
export const Remaining = memo(
  ({ likely, source }: { likely: readonly Likely[]; source: Source }) => {
    const text = useSolverText();
    // The suggestions are drawn first, and this longer list in a later frame.
    const shown = useFrameLater(likely);
    return (
      <Section title={<span role="status">{text.remaining(shown.length)}</span>}>
        <Candidates key={shown.length} likely={shown} source={source} />
      </Section>
    );
  },
);
