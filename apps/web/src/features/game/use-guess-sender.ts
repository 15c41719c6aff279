import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { api, isTemporary, type Outputs } from "../../platform/api";
import { stored } from "../../platform/storage";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 10_000;
/** A request that hangs, as on a train, is given up and sent again. */
const TIMEOUT_MS = 10_000;

interface Unsent {
  turn: number;
  word: string;
}

interface Outcomes {
  onScored(board: Outputs["game"]["guess"]): void;
  onRefused(word: string, error: unknown): void;
}

const isUnsent = (guess: Unsent) => Number.isInteger(guess.turn) && typeof guess.word === "string";

/**
 * Sends a guess until the server answers. The same turn and word may be sent any number of times,
 * so retrying is safe, and the guess is stored so that it outlives a reload.
 */
export function useGuessSender(gameId: string | undefined, outcomes: Outcomes) {
  const store = useMemo(() => stored<Unsent>(`unsent.${gameId}`, isUnsent), [gameId]);
  const [own, setOwn] = useState<Unsent & { gameId: string }>();
  const [isWaiting, setWaiting] = useState(false);
  const onScored = useEffectEvent(outcomes.onScored);
  const onRefused = useEffectEvent(outcomes.onRefused);

  // Read once, not followed: another tab's guess is that tab's to send.
  useEffect(() => {
    const left = store.get();
    setOwn(gameId && left ? { ...left, gameId } : undefined);
  }, [gameId, store]);

  useEffect(() => {
    if (!own) return;
    const stop = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const settle = () => {
      stop.abort();
      store.set(undefined);
      setOwn(undefined);
      setWaiting(false);
    };
    const attempt = async (delay: number) => {
      clearTimeout(timer);
      try {
        const board = await api.game.guess.mutate(own, { signal: AbortSignal.timeout(TIMEOUT_MS) });
        if (stop.signal.aborted) return;
        settle();
        onScored(board);
      } catch (error) {
        if (stop.signal.aborted) return;
        if (isTemporary(error)) {
          setWaiting(true);
          clearTimeout(timer);
          timer = setTimeout(() => attempt(Math.min(2 * delay, LONGEST_RETRY_MS)), delay);
        } else {
          settle();
          onRefused(own.word, error);
        }
      }
    };
    addEventListener("online", () => attempt(FIRST_RETRY_MS), stop);
    void attempt(FIRST_RETRY_MS);
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [own, store]);

  return {
    unsent: own,
    isWaiting,
    send(guess: Unsent) {
      if (!gameId) return;
      store.set(guess);
      setOwn({ ...guess, gameId });
    },
  };
}
