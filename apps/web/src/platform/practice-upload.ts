import { api, failureOf } from "./api";
import { practiceQueue } from "./practice-queue";

/** The server has judged the game itself, so sending it again would change nothing. */
const FINAL_REFUSALS = ["BAD_REQUEST", "NOT_FOUND", "CONFLICT"];

/**
 * Sends the queued practice games, oldest first, and throws if some must wait. A game leaves the
 * queue only once it is acknowledged, and its id makes the server ignore a second copy.
 */
export async function uploadPractice(): Promise<void> {
  for (const game of practiceQueue.get() ?? []) {
    try {
      await api.game.uploadPractice.mutate(game);
    } catch (error) {
      if (!FINAL_REFUSALS.includes(failureOf(error).code ?? "")) throw error;
    }
    const rest = practiceQueue.get()?.filter((queued) => queued?.id !== game?.id);
    practiceQueue.set(rest?.length ? rest : undefined);
  }
}
