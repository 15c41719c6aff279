import { queryClient } from "./api";
import { PREFERENCES_COOKIE } from "./settings-format";
import { clearStorage } from "./storage";

/** The service worker keeps whatever needed membership under such names. */
const PRIVATE_CACHES = "itsumoji-private";

let destination: string | undefined;

function clearTraces(): void {
  clearStorage();
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `${PREFERENCES_COOKIE}=; path=/; max-age=0`;
}

/** Removes all that this browser holds of a player, and loads the page afresh to empty its memory. */
export async function forgetPlayer(): Promise<void> {
  try {
    const names = (await caches.keys()).filter((name) => name.startsWith(PRIVATE_CACHES));
    await Promise.all(names.map((name) => caches.delete(name)));
  } catch {
    // Without HTTPS, or in some private windows, there are no caches.
  }
  // Scripts cannot remove the cookie of a session that ended elsewhere. This answer does.
  await fetch("/api/auth/get-session").catch(() => {});
  queryClient.clear();
  clearTraces();
  // Until it goes, the page may store something of the player again.
  addEventListener("pagehide", clearTraces);
  if (destination) history.replaceState(history.state, "", destination);
  location.reload();
}

/**
 * Signs out or deletes by `end`, forgets the player and goes to `path`. The path is noted first,
 * because the live connection may learn of the end before `end` returns.
 */
export async function leave(end: () => Promise<unknown>, path: string): Promise<void> {
  destination = path;
  try {
    await end();
  } catch (error) {
    destination = undefined;
    throw error;
  }
  await forgetPlayer();
}
