import { hashKey, type InvalidateQueryFilters, type QueryKey } from "@tanstack/react-query";
import { queryClient, trpc } from "../../platform/api";
import { gone } from "../../platform/forget-player";
import { oneAtATime } from "../../platform/one-at-a-time";
import { sendAll } from "../../platform/outbox";
import { expectSettings } from "../../platform/outbox/settings";
import { confirmOwner } from "../../platform/owner";
import { onPlayerChange } from "../../platform/player-event";
import { storedAccount } from "../../platform/stored-account";
import { followLive } from "./live";

const ME = trpc.account.me.queryKey();

/** No game changes these, and every guess would otherwise fetch them again on every device. */
const UNCHANGED_BY_PLAY = [ME, trpc.lists.all.queryKey()];

/** A round's host and a challenge's maker are signalled at everyone's guesses. */
const PAUSE_MS = { rounds: 200, challenges: 2000 };

/** Midnight changes a streak and a calendar with no signal, and a page may stay in view across it. */
const REFETCH_EVERY_MS = 600_000;

const refetchAllBut = (keys: readonly QueryKey[]) => () =>
  queryClient.invalidateQueries({
    predicate: ({ queryHash }) => keys.every((key) => hashKey(key) !== queryHash),
  });

/** Starts following what the player does elsewhere, and returns the function that stops it. */
export function keepInStep(): () => void {
  const stop = new AbortController();
  /** Undefined until the server has said, and null for someone who has not played. */
  let playerId: string | null | undefined;
  let unfollow = () => {};

  const refetch = oneAtATime(refetchAllBut([ME]), stop.signal);
  const refetchGames = oneAtATime(refetchAllBut(UNCHANGED_BY_PLAY), stop.signal);
  const paced = (filter: InvalidateQueryFilters, pauseMs: number) =>
    oneAtATime(async () => {
      await queryClient.invalidateQueries(filter);
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }, stop.signal);
  const refetchRounds = paced(trpc.rounds.pathFilter(), PAUSE_MS.rounds);
  const refetchChallenges = paced(trpc.challenges.pathFilter(), PAUSE_MS.challenges);

  /** Fetches what shows these groups: their own queries, and the list of the player's groups. */
  const changedGroups = new Set<string | undefined>();
  const refetchGroups = oneAtATime(() => {
    const ids = new Set(changedGroups);
    changedGroups.clear();
    return queryClient.invalidateQueries({
      ...trpc.groups.pathFilter(),
      predicate({ queryKey }) {
        const { input } = queryKey[1] as { input?: { groupId?: string } };
        return !input || ids.has(input.groupId);
      },
    });
  }, stop.signal);

  function follow(id: string | null) {
    if (playerId !== undefined) void refetch();
    playerId = id;
    unfollow();
    if (!id) return;
    unfollow = followLive({
      onOpen() {
        void refetchGames();
        void catchUp();
      },
      onChange(signal) {
        const [what, subject = ""] = signal.split(" ");
        if (what === "group") {
          changedGroups.add(subject);
          return void refetchGroups();
        }
        if (what === "games" || what === "groups") return void refetchGames();
        if (what === "rounds") return void refetchRounds();
        if (what === "challenges") return void refetchChallenges();
        if (what === "account") void refetch();
        void catchUp();
      },
      onRefused: catchUp,
      // A round's pages find out by this fetch whether the server has gone, and say so.
      onLost: refetchRounds,
    });
  }

  const catchUp = oneAtATime(async () => {
    const me = await confirmOwner();
    if (stop.signal.aborted) return;
    if (me.user && playerId === undefined) {
      // This extends the session and its cookie, at most once a day.
      fetch("/api/auth/get-session").catch(() => {});
    }
    if (me.playerId !== playerId) follow(me.playerId);
    expectSettings();
    void sendAll();
  }, stop.signal);

  // Another tab may sign in.
  let account = storedAccount.get();
  const unsubscribe = storedAccount.subscribe(() => {
    if (storedAccount.get() === account) return;
    account = storedAccount.get();
    void catchUp();
  });
  onPlayerChange(catchUp, stop.signal);
  addEventListener("online", catchUp, stop);
  void catchUp();
  const timer = setInterval(() => document.hidden || refetchGames(), REFETCH_EVERY_MS);

  function end() {
    clearInterval(timer);
    stop.abort();
    unfollow();
    unsubscribe();
  }
  gone.addEventListener("abort", end, stop);
  return end;
}
