import { hashKey, type QueryKey } from "@tanstack/react-query";
import { api, queryClient, trpc } from "../../platform/api";
import { forgetPlayer } from "../../platform/forget-player";
import { practiceQueue } from "../../platform/practice-queue";
import { uploadPractice } from "../../platform/practice-upload";
import { stored } from "../../platform/storage";
import { followLive } from "./live";
import { oneAtATime } from "./one-at-a-time";
import { hasUnsentSettings, syncSettings } from "./settings-sync";

/** The player id of the account whose data this browser holds. A guest's is not noted. */
const storedAccount = stored<string>("account", (id) => typeof id === "string");

const ME = trpc.account.me.queryKey();

/** No game changes these, and every guess would otherwise fetch them again on every device. */
const UNCHANGED_BY_PLAY = [ME, trpc.lists.all.queryKey()];

const refetchAllBut = (keys: readonly QueryKey[]) => () =>
  queryClient.invalidateQueries({
    predicate: ({ queryHash }) => keys.every((key) => hashKey(key) !== queryHash),
  });

const hasQueuedPractice = () => Boolean(practiceQueue.get()?.length);

/** Starts syncing, and returns the function that stops it. */
export function keepInStep(): () => void {
  const stop = new AbortController();
  /** Kept here too, since another tab that signs out first empties the storage. */
  let account = storedAccount.get();
  /** Undefined until the server has said, and null for someone who has not played. */
  let playerId: string | null | undefined;
  let unfollow = () => {};

  function end() {
    stop.abort();
    unfollow();
  }

  const refetch = oneAtATime(refetchAllBut([ME]), stop.signal);
  const refetchGames = oneAtATime(refetchAllBut(UNCHANGED_BY_PLAY), stop.signal);

  function follow(id: string | null) {
    if (playerId !== undefined) refetch();
    playerId = id;
    unfollow();
    if (!id) return;
    unfollow = followLive({
      onOpen() {
        refetchGames();
        catchUp();
      },
      onChange(what) {
        if (what === "games") return refetchGames();
        if (what === "account") refetch();
        catchUp();
      },
      onRefused: catchUp,
    });
  }

  // Who is here is always asked first, so that one player's data is never sent as another's.
  const catchUp = oneAtATime(async () => {
    const me = await api.account.me.query();
    if (stop.signal.aborted) return;
    const signedIn = (me.user && me.playerId) ?? undefined;
    if (account && account !== signedIn) {
      end();
      return forgetPlayer();
    }
    if (signedIn && playerId === undefined) {
      // This extends the session and its cookie, at most once a day.
      fetch("/api/auth/get-session").catch(() => {});
    }
    account = signedIn;
    if (me.playerId !== playerId) follow(me.playerId);
    if (storedAccount.get() !== account) storedAccount.set(account);
    queryClient.setQueryData(ME, me);

    if (account) await syncSettings();
    if (!hasQueuedPractice()) return;
    // Become a guest first. Were the upload to do it and its answer be lost, so would the game be.
    if (!playerId) await api.player.saveSettings.mutate({});
    await uploadPractice();
    if (!playerId) catchUp();
  }, stop.signal);

  let queued = practiceQueue.get()?.length ?? 0;
  const unsubscribes = [
    storedAccount.subscribe(() => {
      const grew = (practiceQueue.get()?.length ?? 0) > queued;
      queued = practiceQueue.get()?.length ?? 0;
      if (grew || storedAccount.get() !== account || (account && hasUnsentSettings())) catchUp();
    }),
    // A page's own calls may sign someone in, or make a stranger a guest.
    queryClient.getQueryCache().subscribe((event) => {
      if (event.type !== "updated" || event.action.type !== "success" || event.action.manual)
        return;
      const { queryHash, queryKey } = event.query;
      if (queryHash === hashKey(ME) || (!playerId && queryKey[0] === "game-start")) catchUp();
    }),
    queryClient.getMutationCache().subscribe(({ mutation }) => {
      if (!playerId && mutation?.state.status === "success") catchUp();
    }),
  ];
  addEventListener("online", catchUp, stop);
  catchUp();

  return () => {
    end();
    for (const unsubscribe of unsubscribes) unsubscribe();
  };
}
