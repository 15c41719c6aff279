import type { Worker } from "node:worker_threads";
import type { Position } from "../position";
import type { Lane, Outcome, Task } from "./engine";
import { type Blueprint, readOutcomes, searchRequest, strategyRequest } from "./simd";

// Asking the process for its modules leaves no import for a browser's bundler to trip over.
const threads = () => globalThis.process?.getBuiltinModule?.("node:worker_threads");

/** Every core on Node's main thread. A worker is already someone else's share of them. */
export function usualThreads(): number {
  if (!threads()?.isMainThread) return 1;
  return globalThis.process.getBuiltinModule("node:os").availableParallelism();
}

export const canStartThreads = () => threads() !== undefined;

/** Source text, so that a thread starts alike from TypeScript, a bundle, ESM and CommonJS. */
const PROGRAM = `
  const { parentPort, workerData } = process.getBuiltinModule("node:worker_threads");
  const { module, shape, bytes, aborted } = workerData;
  let until, emitted;
  const host = {
    timeUp: () => until < Infinity && (Atomics.load(aborted, 0) || performance.now() >= until),
    emit: (value) => emitted.push(value),
  };
  const wasm = new WebAssembly.Instance(module, { host }).exports;
  const at = wasm.reserveLexicon(...shape);
  new Uint8Array(wasm.memory.buffer).set(bytes, at);
  const exchange = wasm.start();
  parentPort.on("message", ({ name, request, allowance }) => {
    new Float64Array(wasm.memory.buffer, exchange, request.length).set(request);
    until = performance.now() + allowance;
    emitted = [];
    wasm[name]();
    parentPort.postMessage(emitted);
  });
  parentPort.postMessage([]);
`;

/** A SIMD engine on a worker thread. It has its own cache, and takes one request at a time. */
export class ThreadLane implements Lane {
  /** Resolves once the thread can take a request. */
  readonly ready: Promise<unknown>;
  private readonly worker: Worker;
  private readonly aborted = new Int32Array(new SharedArrayBuffer(4));
  private waiting: { resolve(reply: number[]): void; reject(error: Error): void } | undefined;

  constructor(blueprint: Blueprint) {
    const workerData = { ...blueprint, aborted: this.aborted };
    // With no `execArgv`, the thread skips the parent's loaders, which it has no use for.
    this.worker = new (threads().Worker)(PROGRAM, { eval: true, execArgv: [], workerData });
    this.worker.on("message", (reply) => this.waiting?.resolve(reply));
    this.worker.on("error", (error) => this.waiting?.reject(error));
    this.ready = this.reply();
  }

  async search(position: Position, tasks: readonly Task[], until: number): Promise<Outcome[]> {
    // A finite allowance is what lets an abort end the request.
    const allowance = Math.min(until - performance.now(), Number.MAX_SAFE_INTEGER);
    this.worker.postMessage({ ...searchRequest(position, tasks), allowance });
    return readOutcomes(await this.reply());
  }

  strategy(position: Position, proved: boolean): Promise<number[]> {
    this.worker.postMessage({ ...strategyRequest(position, proved), allowance: Infinity });
    return this.reply();
  }

  abort(): void {
    Atomics.store(this.aborted, 0, 1);
  }

  close(): void {
    void this.worker.terminate();
  }

  private reply(): Promise<number[]> {
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
    });
  }
}
