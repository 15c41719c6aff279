import type { LanguageId } from "@itsumoji/core/language";
import { type ComponentType, createContext, use } from "react";
import type { GameView } from "../../platform/game-view";

/** What other features add to a game. The app provides them, since features never import each other. */
export interface GameExtras {
  /** An icon button in the toolbar while the game is on. */
  Help?: ComponentType<{ game: GameView }>;
  /** A button once the game is over, `primary` where there is nothing else to do next. */
  Review?: ComponentType<{ game: GameView; primary?: boolean }>;
  /** Under the countdown to the next daily. */
  Reminder?: ComponentType<{ list: string }>;
  /** Small controls under the revealed answer. */
  AnswerActions?: ComponentType<{ game: GameView }>;
  /** A small button at the foot of the result. */
  ReportAnswer?: ComponentType<{ game: GameView }>;
  /** The body of the dialog that opens when a guess is tapped. */
  WordCard?: ComponentType<{ word: string; language: LanguageId; list: GameView["list"] }>;
  /** A small button in the message for an unknown word. */
  SuggestWord?: ComponentType<{ list: string; word: string }>;
}

export const GameExtrasContext = createContext<GameExtras>({});

export const useGameExtras = () => use(GameExtrasContext);
