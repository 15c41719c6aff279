import { useEffect, useEffectEvent, useSyncExternalStore } from "react";
import { outbox } from "../../platform/outbox";
import {
  guessId,
  type RefusedGuess,
  takeRefusals,
  unsentGuess,
} from "../../platform/outbox/guesses";
import { subscribeToStorage } from "../../platform/storage";

function subscribe(listener: () => void) {
  const unsubscribes = [outbox.subscribe(listener), subscribeToStorage(listener)];
  return () => {
    for (const unsubscribe of unsubscribes) unsubscribe();
  };
}

/** A game's guess in the outbox, and what holds it up. */
export function useUnsentGuess(
  gameId: string | undefined,
  onRefused: (refused: RefusedGuess) => void,
) {
  const unsent = useSyncExternalStore(
    subscribe,
    () => (gameId ? unsentGuess(gameId) : undefined),
    () => undefined,
  );
  const holdUp = useSyncExternalStore(
    subscribe,
    () => (gameId && unsent ? outbox.holdUpOf(guessId(gameId, unsent)) : undefined),
    () => undefined,
  );
  const take = useEffectEvent(onRefused);
  useEffect(
    () => (gameId ? takeRefusals(gameId, (refused) => take(refused)) : undefined),
    [gameId],
  );
  return { unsent, holdUp };
}
