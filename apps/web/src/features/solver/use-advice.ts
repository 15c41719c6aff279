import type { Rules } from "@itsumoji/core/game";
import type { Clue, Likely, Strategy } from "@itsumoji/core/solver";
import { proxy } from "comlink";
import { startTransition, useCallback, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Report } from "../../workers/advise";
import { askSolver, type SolverWords, stopSolver } from "../../workers/solver";

/** A search ends by itself after this long, for the battery's sake. It can then be continued. */
const SEARCH_SECONDS = 30;

let lastId = 0;

interface Answer {
  /** The question that it answers. */
  readonly key: string;
  readonly id: number;
  readonly likely: readonly Likely[];
  readonly report?: Report;
  readonly error?: unknown;
}

/** Follows the solver's advice on a position as it improves. The last advice stays meanwhile. */
export function useAdvice(
  words: SolverWords,
  question: { rules: Rules; clues: readonly Clue[]; strategy: Strategy },
) {
  const [answer, setAnswer] = useState<Answer>();
  const [round, setRound] = useState(0);
  const [stoppedId, setStoppedId] = useState<number>();
  const running = useRef(0);
  const key = JSON.stringify([words.key, question, round]);

  const ask = useEffectEvent((id: number, key: string) => {
    const show = (found: Pick<Answer, "report" | "error">) => {
      if (running.current !== id) return;
      startTransition(() =>
        setAnswer((last) => {
          const likely = found.report?.likely ?? last?.likely ?? [];
          return { ...found, key, id, likely };
        }),
      );
    };
    const { rules, clues, strategy } = question;
    const asked = { clues, strategy, seconds: SEARCH_SECONDS };
    const onReport = proxy((report: Report) => show({ report }));
    askSolver(words, (solver) => solver.advise(id, rules, asked, onReport)).catch((error) =>
      show({ error }),
    );
  });
  useEffect(() => {
    const id = ++lastId;
    running.current = id;
    ask(id, key);
    return () => stopSolver(id);
  }, [key]);

  const isCurrent = answer?.key === key;
  return {
    report: answer?.report,
    likely: answer?.likely ?? [],
    error: isCurrent ? answer.error : undefined,
    isCurrent,
    isSearching: answer?.report?.progress !== undefined && answer.id !== stoppedId,
    stop: useCallback(() => {
      stopSolver(running.current);
      setStoppedId(running.current);
    }, []),
    again: useCallback(() => setRound((count) => count + 1), []),
  };
}
