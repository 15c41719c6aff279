import { type UseMutationOptions, useMutation } from "@tanstack/react-query";
import { useRef } from "react";

/**
 * A mutation that is not started while it runs. `isPending` comes a task later, so a button that it
 * disables still takes a quick second press, and from a stranger that would make a second guest.
 *
 * @param subjectOf Lets calls about different things, such as the rows of a list, run together.
 */
export function useSingleMutation<Data, Failure = Error, Input = void, Context = unknown>(
  options: UseMutationOptions<Data, Failure, Input, Context>,
  subjectOf?: (input: Input) => unknown,
) {
  const { mutateAsync, ...mutation } = useMutation(options);
  const running = useRef(new Set<unknown>()).current;
  /** Resolves with whether it was started and worked. */
  async function mutate(...call: Parameters<typeof mutateAsync>): Promise<boolean> {
    const subject = subjectOf?.(call[0] as Input);
    if (running.has(subject)) return false;
    running.add(subject);
    try {
      await mutateAsync(...call);
      return true;
    } catch {
      return false;
    } finally {
      running.delete(subject);
    }
  }
  return { ...mutation, mutate };
}
