import { gone } from "../forget-player";
import { confirmOwner, watchOwner } from "../owner";
import { subscribeToStorage } from "../storage";
import { adoptGuesses, guesses } from "./guesses";
import { createQueue } from "./queue";
import { parcels } from "./trays";

/** The one way out for guesses, settings, practice and ratings. Storing work in a tray is what sends it. */
export const outbox = createQueue({ parcels, confirmOwner, stop: gone });

/** Tries all that waits in this browser, whichever tab left it. */
export function sendAll(): Promise<void> {
  adoptGuesses();
  return outbox.flush();
}

/** A game must not be opened before its guess arrives: yesterday's would seem not to have begun. */
export async function sendGuessesFirst(): Promise<void> {
  adoptGuesses();
  if (guesses.parcels().length > 0) await outbox.flush();
}

/** Starts sending, on any page, and returns the function that stops it. */
export function runOutbox(): () => void {
  const stop = new AbortController();
  const unsubscribe = subscribeToStorage(() => {
    watchOwner();
    outbox.notice();
  });
  addEventListener("online", sendAll, stop);
  document.addEventListener("visibilitychange", sendAll, stop);
  void sendAll();
  return () => {
    stop.abort();
    unsubscribe();
  };
}
