import { patiently } from "./patience";
import { stored } from "./storage";

/** The player has signed out, and the server has yet to hear of it. Only it can remove the cookie. */
export const sessionToEnd = stored<true>("left.session", (value) => value === true);

let ending: Promise<void> | undefined;

async function tellServer(signal: AbortSignal): Promise<void> {
  const response = await fetch("/api/auth/sign-out", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: "{}",
    signal,
  });
  if (!response.ok) throw new Error(`The session was not ended (${response.status}).`);
  sessionToEnd.set(undefined);
}

/** Ends a session that was left. Every call waits for this, so none is made in that player's name. */
export async function endSession(): Promise<void> {
  if (!sessionToEnd.get()) return;
  ending ??= patiently(tellServer).finally(() => {
    ending = undefined;
  });
  await ending;
}
