"use client";

import type { ComponentProps } from "react";
import { queryClient, trpc } from "../../platform/api";
import { useSingleMutation } from "../../platform/single-mutation";
import { Confirm } from "../../ui/confirm";
import { ErrorNotice } from "../../ui/states";
import { useReasons } from "./shared-text";

export const refreshStudio = () =>
  Promise.all(
    [trpc.admin.pathFilter(), trpc.classWords.pathFilter()].map((it) =>
      queryClient.invalidateQueries(it),
    ),
  );

function dropRepeatedClick(event: MouseEvent) {
  if (event.detail < 2) return removeEventListener("click", dropRepeatedClick, true);
  event.preventDefault();
  event.stopPropagation();
}

/** A change moves the screen, so the rest of a double click would land on another row's button. */
function perform(action: () => Promise<unknown>) {
  addEventListener("click", dropRepeatedClick, true);
  return action();
}

interface Call {
  action(): Promise<unknown>;
  subject: unknown;
}

/** Runs a curator's changes. The screen is refreshed after each, also after a refusal. */
export function useAction() {
  const reasons = useReasons();
  const { mutate, isPending, error, reset } = useSingleMutation(
    { mutationFn: ({ action }: Call) => perform(action), onSettled: refreshStudio },
    ({ subject }) => subject,
  );
  return {
    /** Resolves with whether it worked. It is dropped while another of the same `subject` runs. */
    run: (action: Call["action"], subject?: unknown) => mutate({ action, subject }),
    isPending,
    reset,
    notice: error && <ErrorNotice error={error} reasons={reasons(error)} />,
  };
}

/** The same for a change that players feel at once, after asking. */
export function ConfirmAction({ action, ...dialog }: ComponentProps<typeof Confirm>) {
  return (
    <Confirm
      {...dialog}
      reasons={useReasons()}
      action={() => perform(action).finally(refreshStudio)}
    />
  );
}
