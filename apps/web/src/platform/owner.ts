import { api, queryClient, trpc } from "./api";
import { departure, forgetPlayer, gone, isLeaving, reloadAsNobody } from "./forget-player";
import { takeBack } from "./outbox/trays";
import { storedAccount } from "./stored-account";

/** The account that this page shows. Another tab that signs out empties the storage first. */
let account: string | undefined;

/** Clears this tab's screen when another has signed out, which it can do with no connection. */
export function watchOwner(): void {
  account ??= storedAccount.get();
  if (account && storedAccount.get() !== account && !isLeaving()) void reloadAsNobody();
}

/** Asks the server who is here. If the account has gone, it is forgotten, and this throws. */
export async function confirmOwner(signal?: AbortSignal) {
  watchOwner();
  const expected = account;
  const me = await api.account.me.query(undefined, { signal });
  gone.throwIfAborted();
  const signedIn = (me.user && me.playerId) ?? undefined;
  if (account && account !== signedIn) {
    // An answer from before a sign-in says nothing of it.
    if (account === expected && !isLeaving()) {
      void forgetPlayer({ account, cause: signedIn ? "replaced" : "elsewhere" });
    }
    throw new Error("The player has changed.");
  }
  if (signedIn && storedAccount.get() !== signedIn) {
    storedAccount.set(signedIn);
    departure.set(undefined);
    takeBack(signedIn);
  }
  account = signedIn;
  queryClient.setQueryData(trpc.account.me.queryKey(), me);
  return me;
}
