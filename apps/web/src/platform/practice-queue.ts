import type { Inputs } from "./api";
import { stored } from "./storage";

export type FinishedPractice = Inputs["game"]["uploadPractice"];

/** Finished practice games that the server has not yet acknowledged. */
export const practiceQueue = stored<FinishedPractice[]>("practice-queue", Array.isArray);

export function queuePractice(game: FinishedPractice): void {
  const others = (practiceQueue.get() ?? []).filter(({ id }) => id !== game.id);
  practiceQueue.set([...others, game]);
}
