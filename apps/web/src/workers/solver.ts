import type { PuzzleWords } from "@itsumoji/core/game";
import { type Remote, wrap } from "comlink";
import type { SolverService } from "./solver.worker";

/** The words that the solver works on. */
export interface SolverWords extends Pick<PuzzleWords, "guesses" | "answers"> {
  /** Differs whenever the words do. */
  readonly key: string;
}

/** A blocked word can be no puzzle's answer, so it is no candidate. */
export function wordsOf(file: PuzzleWords, blocked: readonly string[] = []): SolverWords {
  const key = [file.id, file.version, file.length, ...blocked].join(" ");
  const left = blocked.length > 0 ? file.answers.filter(({ word }) => !blocked.includes(word)) : [];
  return { key, guesses: file.guesses, answers: left.length > 0 ? left : file.answers };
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
    const answers = words.answers.map(({ word }) => word);
    void thread.service.load(words.guesses.join("\n"), answers.join("\n"));
  }
  return Promise.race([call(thread.service), thread.failure]);
}

export function readListFile(file: Blob) {
  thread ??= start();
  return Promise.race([thread.service.read(file), thread.failure]);
}

export function stopSolver(questionId: number): void {
  void thread?.service.stop(questionId);
}
