import type { WordInfo } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import type { Rating } from "@itsumoji/core/learning";
import type { ReactNode } from "react";

/** What the word book asks of the board on which a card is played. */
export interface RecallProps {
  card: WordInfo & { language: LanguageId; listId: string; reps: number };
  toolbar: ReactNode;
  clue: ReactNode;
  /** Called once, as the game ends. */
  onEnd(rating: Rating): void;
  /** Takes the place of the keys from then on. */
  result: ReactNode;
}
