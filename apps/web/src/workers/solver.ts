import type { PuzzleWords } from "@itsumoji/core/game";
import { type Remote, wrap } from "comlink";
import type { PoolWords } from "./pool";
import type { SolverService } from "./solver.worker";

/** The words that the solver works on. */
export interface SolverWords
  extends Omit<PuzzleWords, "id" | "version">,
    Pick<PoolWords, "pool" | "blocked" | "weights" | "locale"> {
  /** Differs whenever the words do. */
  readonly key: string;
  /** Absent for a player's own files. */
  readonly list?: { readonly id: string; readonly version: number };
}

interface Thread {
  readonly service: Remote<SolverService>;
  /** Rejects if the worker cannot start or crashes, of which Comlink says nothing. */
  readonly failure: Promise<never>;
  loaded?: string;
}

let thread: Thread | undefined;

function start(): Thread {
  const worker = new Worker(new URL("./solver.worker.ts", import.meta.url));
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () => {
      worker.terminate();
      thread = undefined;
      reject(new Error("The solver could not be started."));
    });
  });
  failure.catch(() => undefined);
  return { service: wrap(worker), failure };
}

/** Starts the thread ahead of the first question, so that it loads while the list does. */
export function wakeSolver(): void {
  thread ??= start();
}

/** Asks the tab's one solver thread about these words. `call` must send its message at once. */
export function askSolver<T>(
  words: SolverWords,
  call: (service: Remote<SolverService>) => Promise<T>,
): Promise<T> {
  thread ??= start();
  if (thread.loaded !== words.key) {
    thread.loaded = words.key;
    const { pool, blocked, weights, locale } = words;
    const guesses = words.guesses.join("\n");
    const answers = words.answers.map(({ word }) => word).join("\n");
    void thread.service.load({ pool, guesses, answers, blocked, weights, locale });
  }
  return Promise.race([call(thread.service), thread.failure]);
}

export function readListFile(file: Blob, encoding?: string) {
  thread ??= start();
  return Promise.race([thread.service.read(file, encoding), thread.failure]);
}

export function stopSolver(questionId: number): void {
  void thread?.service.stop(questionId);
}
