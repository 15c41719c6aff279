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

/**
 * A search can hold its thread for a second at a time, and cannot be stopped meanwhile. It has one
 * to itself, so that the next position's first suggestions do not wait for it.
 */
type Role = "quick" | "search";

const threads: Partial<Record<Role, Thread>> = {};

function threadFor(role: Role): Thread {
  if (threads[role]) return threads[role];
  const worker = new Worker(new URL("./solver.worker.ts", import.meta.url));
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () => {
      worker.terminate();
      delete threads[role];
      reject(new Error("The solver could not be started."));
    });
  });
  failure.catch(() => undefined);
  threads[role] = { service: wrap(worker), failure };
  return threads[role];
}

/** Starts a thread ahead of the first question, so that it loads while the list does. */
export function wakeSolver(): void {
  threadFor("quick");
}

export type Ask<T> = (service: Remote<SolverService>) => Promise<T>;

/** Asks one of the tab's solver threads about these words. `call` must send its message at once. */
export function askSolver<T>(words: SolverWords, call: Ask<T>, role: Role = "quick"): Promise<T> {
  const thread = threadFor(role);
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
  const { service, failure } = threadFor("quick");
  return Promise.race([service.read(file, encoding), failure]);
}

export function stopSolver(questionId: number): void {
  for (const { service } of Object.values(threads)) void service.stop(questionId);
}
