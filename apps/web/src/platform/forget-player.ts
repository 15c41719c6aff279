import { BUILT_IN_LISTS } from "@itsumoji/core/site";
import { useSyncExternalStore } from "react";
import { queryClient } from "./api";
import { oneAtATime } from "./one-at-a-time";
import { setAside } from "./outbox/trays";
import { SLOW_MS, within } from "./patience";
import { unsubscribeFromPush } from "./push-subscription";
import { endSession, sessionToEnd } from "./session-end";
import { PREFERENCES_COOKIE } from "./settings-format";
import { clearStorage, sealStorage, stored } from "./storage";

/** The service worker keeps whatever needed membership under such names. */
const PRIVATE_CACHES = "itsumoji-private";

interface Leaver {
  /** The account to keep unsent work for. */
  account?: string | undefined;
  cause: "here" | "elsewhere" | "replaced" | "deleted";
}

/** What the next page is to say of a sign-out. */
export const departure = stored<{ isRemote: boolean; isWorkKept: boolean }>(
  "left.notice",
  (value) => value instanceof Object,
);

const going = new AbortController();
/** Aborts when this page has let go of its player. Nothing is sent or stored after that. */
export const gone = going.signal;

/** While there is one, the page shows nothing of the player. */
type Cover = "leaving" | "waiting-for-network";
let cover: Cover | undefined;
let isErasing = false;
const watchers = new Set<() => void>();

export function coverScreen(to: Cover = "leaving"): void {
  cover = to;
  for (const watcher of watchers) watcher();
}

function watchCover(watcher: () => void) {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

export const useCover = () =>
  useSyncExternalStore(
    watchCover,
    () => cover,
    () => undefined,
  );

/** This page is ending the session itself, so news of that end is no surprise. */
export const isLeaving = () => isErasing || cover !== undefined;

async function clearPrivateCaches(): Promise<void> {
  try {
    const names = (await caches.keys()).filter((name) => name.startsWith(PRIVATE_CACHES));
    await Promise.all(names.map((name) => caches.delete(name)));
  } catch {
    // Without HTTPS, or in some private windows, there are no caches.
  }
}

/** Loads the page afresh to empty its memory, once any session that was left has ended. */
export async function reloadAsNobody(path?: string): Promise<void> {
  coverScreen();
  going.abort();
  sealStorage();
  queryClient.clear();
  if (path) history.replaceState(history.state, "", path);
  await Promise.all([clearPrivateCaches(), unsubscribeFromPush()]);
  const finish = oneAtATime(async () => {
    await within(SLOW_MS, endSession()).catch((error) => {
      coverScreen("waiting-for-network");
      throw error;
    });
    // Scripts cannot remove the cookie of a session that ended elsewhere. This answer does.
    await within(SLOW_MS, fetch("/api/auth/get-session")).catch(() => {});
    location.reload();
  }, new AbortController().signal);
  addEventListener("online", finish);
  await finish();
}

/** Removes all that this browser holds of a player, before it first waits for anything. */
export async function forgetPlayer({ account, cause }: Leaver, path?: string): Promise<void> {
  if (gone.aborted) return;
  coverScreen();
  const isWorkKept = account !== undefined && setAside(account);
  const isRemote = cause === "elsewhere";
  if (cause === "here") sessionToEnd.set(true);
  departure.set(isRemote || isWorkKept ? { isRemote, isWorkKept } : undefined);
  // The built-in lists tell nothing of anyone, and practice needs them offline.
  clearStorage(BUILT_IN_LISTS.map(({ id }) => `list.${id}`));
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `${PREFERENCES_COOKIE}=; path=/; max-age=0`;
  // The page at `path` says that nothing is left. With work kept, the notice speaks instead.
  await reloadAsNobody(isWorkKept ? path?.split("?")[0] : path);
}

/** Deletes the player by `erase`, forgets them and goes to `path`. */
export async function leave(erase: () => Promise<unknown>, path: string): Promise<void> {
  // The live connection may learn of the end before `erase` returns.
  isErasing = true;
  try {
    await erase();
  } finally {
    isErasing = false;
  }
  await forgetPlayer({ cause: "deleted" }, path);
}
