import type { GameKind, GameStatus, Row, Rules, WordInfo } from "@itsumoji/core/game";
import type { Outputs } from "./api";

/** A step of help, and the turn, from 1, before which it was taken. */
export type HelpTaken = Outputs["coach"]["helpGiven"]["steps"][number];

/** A game as every screen sees it, whether the server or the browser scores it. */
export interface GameView {
  readonly id: string;
  readonly kind: GameKind;
  readonly list: { readonly id: string; readonly name: string; readonly version: number };
  readonly rules: Rules;
  /** With four boards, those of one that has taken every guess. */
  readonly rows: readonly Row[];
  readonly status: GameStatus | "void";
  readonly assisted: boolean;
  /** Of a daily or archive puzzle. */
  readonly day?: string | null;
  readonly number?: number | null;
  /** Only once a game of one board is over. */
  readonly answer?: WordInfo;
  /** Only with four boards. */
  readonly boards?: readonly Pick<GameView, "rows" | "answer">[];
  /** Only in a game that the browser scores, where help is given without the server. */
  readonly practice?: {
    readonly answer: WordInfo;
    readonly help: readonly HelpTaken[];
    takeHelp(taken: HelpTaken): void;
  };
}

export const boardsOf = (game: GameView) => game.boards ?? [game];

/** Each board's word, or none while the game is on. */
export const answersOf = (game: GameView) => boardsOf(game).flatMap(({ answer }) => answer ?? []);
