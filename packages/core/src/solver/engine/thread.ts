import type { Worker } from "node:worker_threads";
import type { Position } from "../position";
import { type Limit, WIND_DOWN_MS } from "./clock";
import type { Lane, Outcome, Task } from "./engine";
import { type Blueprint, type Request, readOutcomes, searchRequest, strategyRequest } from "./simd";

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
  const CUT_OFF = new Error();
  let ticks = 0;
  let until, lastTick, cutoff, emitted;
  const host = {
    tick(count) {
      const now = performance.now();
      if (until < Infinity && until > now && Atomics.load(aborted, 0)) {
        until = now;
        cutoff = now + ${WIND_DOWN_MS};
      }
      if (now >= cutoff) throw CUT_OFF;
      ticks += count;
      return now >= until || ticks >= lastTick;
    },
    emit: (value) => emitted.push(value),
  };
  const wasm = new WebAssembly.Instance(module, { host }).exports;
  const at = wasm.reserveLexicon(...shape);
  new Uint8Array(wasm.memory.buffer).set(bytes, at);
  const exchange = wasm.start();
  parentPort.on("message", ({ name, request, allowed }) => {
    new Float64Array(wasm.memory.buffer, exchange, request.length).set(request);
    until = performance.now() + allowed.until;
    cutoff = performance.now() + allowed.cutoff;
    lastTick = ticks + allowed.ticks;
    emitted = [];
    let isCutOff = false;
    try {
      wasm[name]();
    } catch (error) {
      if (error !== CUT_OFF) throw error;
      isCutOff = true;
    }
    parentPort.postMessage({ emitted, isCutOff, ticks, nodes: wasm.nodes() });
  });
  parentPort.postMessage({});
`;

interface Reply {
  readonly emitted: number[];
  readonly isCutOff: boolean;
  readonly ticks: number;
  readonly nodes: number;
}

/** A SIMD engine on a worker thread. It has its own cache, and takes one request at a time. */
export class ThreadLane implements Lane {
  /** Resolves once the thread can take a request. */
  readonly ready: Promise<unknown>;
  ticks = 0;
  nodes = 0;
  private readonly worker: Worker;
  private readonly aborted = new Int32Array(new SharedArrayBuffer(4));
  private waiting: { resolve(reply: Reply): void; reject(error: Error): void } | undefined;

  constructor(blueprint: Blueprint) {
    const workerData = { ...blueprint, aborted: this.aborted };
    // With no `execArgv`, the thread skips the parent's loaders, which it has no use for.
    this.worker = new (threads().Worker)(PROGRAM, { eval: true, execArgv: [], workerData });
    this.worker.on("message", (reply) => this.waiting?.resolve(reply));
    this.worker.on("error", (error) => this.waiting?.reject(error));
    this.ready = this.reply();
  }

  async search(position: Position, tasks: readonly Task[], limit: Limit): Promise<Outcome[]> {
    // A finite time is what lets an abort end the request.
    const until = Math.min(limit.until ?? Infinity, Number.MAX_SAFE_INTEGER);
    const { emitted } = await this.ask(searchRequest(position, tasks), { ...limit, until });
    return readOutcomes(emitted);
  }

  async strategy(position: Position, proved: boolean, cutoff: number) {
    const { emitted, isCutOff } = await this.ask(strategyRequest(position, proved), { cutoff });
    return isCutOff ? undefined : emitted;
  }

  abort(): void {
    Atomics.store(this.aborted, 0, 1);
  }

  close(): void {
    void this.worker.terminate();
  }

  private async ask(request: Request, limit: Limit): Promise<Reply> {
    const { until = Infinity, ticks = Infinity, cutoff = until + WIND_DOWN_MS } = limit;
    const now = performance.now();
    const allowed = { until: until - now, cutoff: cutoff - now, ticks };
    this.worker.postMessage({ ...request, allowed });
    const reply = await this.reply();
    [this.ticks, this.nodes] = [reply.ticks, reply.nodes];
    return reply;
  }

  private reply(): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
    });
  }
}
