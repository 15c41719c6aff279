import type { LanguageId } from "@itsumoji/core/language";
import { Button } from "../button";

interface WordChoicesProps {
  words: readonly string[];
  language: LanguageId;
  onChoose(word: string): void;
}

/** A button for each word that ambiguous typing may have meant. */
export function WordChoices({ words, language, onChoose }: WordChoicesProps) {
  return (
    <span lang={language} translate="no" className="flex flex-wrap justify-center gap-2">
      {words.map((word) => (
        <Button key={word} small onClick={() => onChoose(word)}>
          {word}
        </Button>
      ))}
    </span>
  );
}
