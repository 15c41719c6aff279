import { createContext, use } from "react";
import { queryClient, trpc } from "../../platform/api";
import { announcePlayerChange } from "../../platform/player-event";
import { useSingleMutation } from "../../platform/single-mutation";
import { needsFreshSession } from "./failure-text";

/** Asks the player to sign in again, and says whether they did. */
export const ConfirmIdentityContext = createContext(async () => false);

/** A change to the account. If it needs a recent sign-in, that is asked for and it is tried again. */
export function useAction<Input = void>(
  work: (input: Input) => Promise<unknown>,
  onDone?: () => void,
  subjectOf?: (input: Input) => unknown,
) {
  const confirmIdentity = use(ConfirmIdentityContext);
  return useSingleMutation(
    {
      async mutationFn(input: Input) {
        try {
          await work(input);
        } catch (error) {
          if (!needsFreshSession(error) || !(await confirmIdentity())) throw error;
          await work(input);
        }
        announcePlayerChange();
        await queryClient.invalidateQueries(trpc.account.pathFilter());
      },
      onSuccess: onDone,
      // The input may be a password.
      gcTime: 0,
    },
    subjectOf,
  );
}
