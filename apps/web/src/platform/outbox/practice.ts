import { api, failureOf, queryClient, trpc } from "../api";
import { type FinishedPractice, practiceQueue, queuePractice } from "../practice-queue";
import { stored } from "../storage";
import type { Tray } from "./queue";

/** Without any entry that is damaged. */
const queued = () => (practiceQueue.get() ?? []).filter((game) => typeof game?.id === "string");

/** Set while the server has no room for this player's practice, which therefore stays here. */
export const noRoom = stored<{ isForGuests: boolean; isDismissed?: boolean }>(
  "no-room",
  (value) => value instanceof Object,
);

function noteFullStorage(error: unknown): never {
  const { reason } = failureOf(error);
  if (reason?.endsWith("storage-full") && !noRoom.get()) {
    noRoom.set({ isForGuests: reason === "guest-storage-full" });
  }
  throw error;
}

function remove(game: FinishedPractice): void {
  const rest = queued().filter(({ id }) => id !== game.id);
  practiceQueue.set(rest.length > 0 ? rest : undefined);
  noRoom.set(undefined);
}

/** A game's id makes the server ignore a second copy. */
export const practice: Tray<FinishedPractice[]> = {
  parcels: () =>
    // With no room, one game is enough to ask with.
    queued()
      .slice(0, noRoom.get() ? 1 : undefined)
      .map((game) => ({
        id: game.id,
        async send(signal) {
          // Become a guest first. Were the upload to do it and its answer be lost, so would the game be.
          if (!queryClient.getQueryData(trpc.account.me.queryKey())?.playerId) {
            await api.player.saveSettings.mutate({}, { signal });
          }
          await api.game.uploadPractice.mutate(game, { signal }).catch(noteFullStorage);
          remove(game);
        },
        drop: () => remove(game),
      })),
  pack: () => (queued().length > 0 ? queued() : undefined),
  unpack(games) {
    for (const game of games) queuePractice(game);
  },
};
