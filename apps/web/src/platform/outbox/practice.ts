import { api, queryClient, trpc } from "../api";
import { type FinishedPractice, practiceQueue, queuePractice } from "../practice-queue";
import type { Tray } from "./queue";

/** Without any entry that is damaged. */
const queued = () => (practiceQueue.get() ?? []).filter((game) => typeof game?.id === "string");

function remove(game: FinishedPractice): void {
  const rest = queued().filter(({ id }) => id !== game.id);
  practiceQueue.set(rest.length > 0 ? rest : undefined);
}

/** A game's id makes the server ignore a second copy. */
export const practice: Tray<FinishedPractice[]> = {
  parcels: () =>
    queued().map((game) => ({
      id: game.id,
      async send(signal) {
        // Become a guest first. Were the upload to do it and its answer be lost, so would the game be.
        if (!queryClient.getQueryData(trpc.account.me.queryKey())?.playerId) {
          await api.player.saveSettings.mutate({}, { signal });
        }
        await api.game.uploadPractice.mutate(game, { signal });
        remove(game);
      },
      drop: () => remove(game),
    })),
  pack: () => (queued().length > 0 ? queued() : undefined),
  unpack(games) {
    for (const game of games) queuePractice(game);
  },
};
