import { type UseMutationOptions, useMutation } from "@tanstack/react-query";
import { useRef } from "react";

/**
 * A mutation that is not started while it runs. `isPending` comes a task later, so a button that it
 * disables still takes a quick second press, and from a stranger that would make a second guest.
 */
export function useSingleMutation<Data, Failure = Error, Input = void, Context = unknown>(
  options: UseMutationOptions<Data, Failure, Input, Context>,
) {
  const { mutateAsync, ...mutation } = useMutation(options);
  const isRunning = useRef(false);
  function mutate(...call: Parameters<typeof mutateAsync>): void {
    if (isRunning.current) return;
    isRunning.current = true;
    const end = () => {
      isRunning.current = false;
    };
    mutateAsync(...call).then(end, end);
  }
  return { ...mutation, mutate };
}
