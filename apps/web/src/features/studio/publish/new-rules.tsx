"use client";

import type { ListRules } from "@itsumoji/core/game";
import { usePublishText } from "./text";

export const rulesDiffer = (from: ListRules, to: ListRules) =>
  from.maxGuesses !== to.maxGuesses || from.anyLetters !== to.anyLetters;

/** How publishing or a rollback would change a list's rules. */
export function NewRules({ from, to }: Record<"from" | "to", ListRules>) {
  const text = usePublishText();
  return (
    <>
      {from.maxGuesses !== to.maxGuesses && (
        <p className="text-sm">{text.guessLimit(from.maxGuesses, to.maxGuesses)}</p>
      )}
      {from.anyLetters !== to.anyLetters && (
        <p className="text-sm">{text.anyLetters(to.anyLetters === true)}</p>
      )}
    </>
  );
}
