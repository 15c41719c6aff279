import type { Rules } from "@itsumoji/core/game";
import type { Clue, Strategy } from "@itsumoji/core/solver";
import { proxy } from "comlink";
import { startTransition, useCallback, useEffect, useEffectEvent, useRef, useState } from "react";
import { afterFrame } from "../../ui/frames";
import type { Fitting, Report } from "../../workers/advise";
import { askSolver, type SolverWords, stopSolver } from "../../workers/solver";

/** A search ends by itself after this long, for the battery's sake. It can then be continued. */
const SEARCH_SECONDS = 30;

let lastId = 0;

interface Answer {
  /** The question that it answers. */
  readonly key: string;
  readonly id: number;
  readonly fitting: Fitting | undefined;
  readonly report?: Report;
  readonly error?: unknown;
}

/** Follows the solver's advice on a position as it improves. The last advice stays meanwhile. */
export function useAdvice(
  words: SolverWords,
  question: { rules: Rules; clues: readonly Clue[]; strategy: Strategy; boards: number },
) {
  const [answer, setAnswer] = useState<Answer>();
  const [round, setRound] = useState(0);
  const [stoppedId, setStoppedId] = useState<number>();
  const running = useRef(0);
  /** The question that is being asked, until it is stopped. */
  const wanted = useRef(0);
  const key = JSON.stringify([words.key, question, round]);

  const ask = useEffectEvent((id: number, key: string) => {
    const show = (found: Pick<Answer, "report" | "error">) => {
      if (running.current !== id) return;
      setAnswer((last) => ({ ...found, key, id, fitting: found.report?.fitting ?? last?.fitting }));
    };
    const { rules, ...position } = question;
    const asked = { ...position, seconds: SEARCH_SECONDS };
    async function onReport(report: Report) {
      if (!report.fitting) return startTransition(() => show({ report }));
      show({ report });
      await new Promise<void>(afterFrame);
    }
    const advise = (isSearch: boolean) =>
      askSolver(
        words,
        (solver) => solver.advise(id, rules, { ...asked, isSearch }, proxy(onReport)),
        isSearch ? "search" : "quick",
      );
    advise(false)
      .then((needsSearch) => needsSearch && wanted.current === id && advise(true))
      .catch((error) => show({ error }));
  });
  useEffect(() => {
    const id = ++lastId;
    running.current = id;
    wanted.current = id;
    ask(id, key);
    return () => {
      wanted.current = 0;
      stopSolver(id);
    };
  }, [key]);

  const isCurrent = answer?.key === key;
  return {
    report: answer?.report,
    fitting: answer?.fitting,
    error: isCurrent ? answer.error : undefined,
    isCurrent,
    isSearching: answer?.report?.progress !== undefined && answer.id !== stoppedId,
    stop: useCallback(() => {
      wanted.current = 0;
      stopSolver(running.current);
      setStoppedId(running.current);
    }, []),
    again: useCallback(() => setRound((count) => count + 1), []),
  };
}
