import type { GameStatus } from "../game";

/** How a game stands in its player's record. */
export type Outcome = GameStatus | "void";

/** A game of a withdrawn puzzle is void, unless it was won before the word was blocked. */
export function outcomeOf(status: GameStatus, isWithdrawn: boolean): Outcome {
  return isWithdrawn && status !== "won" ? "void" : status;
}

/** Whether a game's player may see its answer. A void game's word is blocked, and is never shown. */
export function showsAnswer(outcome: Outcome): boolean {
  return outcome === "won" || outcome === "lost";
}
