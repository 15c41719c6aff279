import type { WordInfo } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import { Gloss, TileWord } from "../../ui/word-list";

interface NamedWordProps {
  /** `choice` or `best`, as the coach gives them. */
  part: "choice" | "best";
  label: string;
  word: string;
  info: WordInfo | undefined;
  language: LanguageId;
}

/** A word that the coach names, with its meaning. */
export function NamedWord({ part, label, word, info, language }: NamedWordProps) {
  return (
    <p {...{ [`data-${part}`]: word }} className="flex flex-wrap items-baseline gap-x-2">
      <span className="text-soft text-xs">{label}</span>
      <TileWord word={word} language={language} />
      <Gloss links info={info} language={language} />
    </p>
  );
}
