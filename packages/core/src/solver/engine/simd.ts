import { WASM } from "../../generated/wasm";
import { type BoardsPosition, hasBoards, MAX_BOARDS, unitsOf } from "../boards/position";
import { type Lexicon, SLOTS } from "../lexicon";
import { joinCost, splitCost } from "../optimal/cost";
import type { Position } from "../position";
import { Clock, type Limit } from "./clock";
import type { Engine, Outcome, Task } from "./engine";

/** What ../../../assembly/index.ts exports. */
interface Exports {
  memory: WebAssembly.Memory;
  reserveLexicon(words: number, length: number, letters: number, hints: number): number;
  start(): number;
  weigh(): void;
  inform(): void;
  search(): void;
  strategy(): void;
  survey(): void;
  weightedSearch(): void;
  weightedStrategy(): void;
  boardsSearch(): void;
  boardsRivals(): void;
  mark(): number;
  nodes(): number;
}

/** All that a thread needs to start an engine of its own. */
export interface Blueprint {
  readonly module: WebAssembly.Module;
  /** The arguments of `reserveLexicon`, and the bytes that go where it says. */
  readonly shape: Parameters<Exports["reserveLexicon"]>;
  readonly bytes: Uint8Array;
}

/** What to write into the exchange, and which export to call on it. */
export interface Request {
  readonly name: Extract<
    keyof Exports,
    "search" | "strategy" | `${"weighted" | "boards"}${string}`
  >;
  readonly request: Float64Array;
}

type Cell = keyof typeof WASM;
const TILE_BYTES = 64;
/** Eight 16-bit letters are one vector. */
const VECTOR_SLOTS = 8;
const modules = new Map<Cell, WebAssembly.Module>();

/** The fewest bytes that hold any pattern, and any letter. Hints are multiplied, and bytes cannot be. */
function cellFor({ hints, length, alphabet }: Lexicon): Cell {
  const largest = Math.max((hints ? 9 : 3) ** length - 1, alphabet.size);
  return largest <= 0xff && !hints ? 1 : largest <= 0xffff ? 2 : 4;
}

/** The SIMD engine, unless words are too long for it, or the platform lacks it or forbids it. */
export function simdEngine(lexicon: Lexicon): SimdEngine | undefined {
  if (lexicon.length > VECTOR_SLOTS) return undefined;
  const cell = cellFor(lexicon);
  try {
    let module = modules.get(cell);
    if (!module) {
      const text = atob(WASM[cell]);
      const binary = new Uint8Array(text.length);
      for (let i = 0; i < text.length; i++) binary[i] = text.charCodeAt(i);
      module = new WebAssembly.Module(binary);
      modules.set(cell, module);
    }
    return new SimdEngine(lexicon, module);
  } catch {
    return undefined;
  }
}

export class SimdEngine implements Engine {
  readonly blueprint: Blueprint;
  readonly clock = new Clock();
  private readonly lexicon: Lexicon;
  private readonly wasm: Exports;
  private readonly exchange: number;
  private emitted: number[] = [];

  constructor(lexicon: Lexicon, module: WebAssembly.Module) {
    const { words, length, alphabet, letters, hints = new Uint8Array() } = lexicon;
    const bytes = new Uint8Array(2 * VECTOR_SLOTS * words.length + hints.length);
    const vectors = new Uint16Array(bytes.buffer);
    for (let id = 0; id < words.length; id++) {
      for (let i = 0; i < length; i++) {
        vectors[id * VECTOR_SLOTS + i] = letters[id * SLOTS + i] as number;
      }
    }
    bytes.set(hints, bytes.length - hints.length);
    const shape: Blueprint["shape"] = [words.length, length, alphabet.size, hints.length && 1];
    const host = {
      tick: (count: number) => this.clock.tick(count),
      emit: (value: number) => this.emitted.push(value),
    };
    this.lexicon = lexicon;
    this.blueprint = { module, shape, bytes };
    this.wasm = new WebAssembly.Instance(module, { host }).exports as unknown as Exports;
    const at = this.wasm.reserveLexicon(...shape);
    new Uint8Array(this.wasm.memory.buffer).set(bytes, at);
    this.exchange = this.wasm.start();
  }

  get nodes(): number {
    return this.wasm.nodes();
  }

  weigh(
    candidates: readonly number[],
    weights: Float64Array,
    guesses: readonly number[] = [],
  ): Float64Array {
    this.write(
      encode({ candidates, left: 0, demands: undefined }, weights, [guesses.length], guesses),
    );
    this.wasm.weigh();
    return this.readSums(guesses);
  }

  inform(position: Position, guesses: readonly number[] = []): Float64Array {
    this.write(encode(position, [guesses.length], guesses));
    this.wasm.inform();
    return this.readSums(guesses);
  }

  survey(position: Position): Float64Array {
    this.write(encode(position));
    this.wasm.survey();
    return new Float64Array(this.wasm.memory.buffer, this.exchange, 2 * this.lexicon.words.length);
  }

  rivals(position: BoardsPosition, top: number, guesses: readonly number[] = []): number[] {
    const request = encodeBoards(position, [top, guesses.length], guesses);
    return this.run({ name: "boardsRivals", request });
  }

  search(position: Position, tasks: readonly Task[], limit: Limit): Outcome[] {
    this.clock.run(limit, () => this.run(searchRequest(position, tasks)));
    return readOutcomes(this.emitted);
  }

  strategy(position: Position, proved: boolean): number[] {
    return this.run(strategyRequest(position, proved));
  }

  /** Marks every word against each answer. The result can be read until the next call. */
  mark(answers: readonly number[]): (guess: number, row: number) => number {
    this.write(encode({ candidates: answers, left: 0, demands: undefined }));
    const at = this.wasm.mark() >>> 0;
    const cell = cellFor(this.lexicon);
    const Cells = { 1: Uint8Array, 2: Uint16Array, 4: Uint32Array }[cell];
    const table = new Cells(this.wasm.memory.buffer, at);
    const across = TILE_BYTES / cell;
    return (guess, row) =>
      table[(Math.floor(guess / across) * answers.length + row) * across + (guess % across)] ?? -1;
  }

  private readSums(guesses: readonly number[]): Float64Array {
    const count = guesses.length || this.lexicon.words.length;
    return new Float64Array(this.wasm.memory.buffer, this.exchange, count);
  }

  private run({ name, request }: Request): number[] {
    this.write(request);
    this.wasm[name]();
    return this.emitted;
  }

  private write(request: Float64Array): void {
    new Float64Array(this.wasm.memory.buffer, this.exchange, request.length).set(request);
    this.emitted = [];
  }
}

function encode(
  { candidates, left, demands, weights, price }: Position,
  ...rest: ArrayLike<number>[]
): Float64Array {
  const head = [candidates.length, left, demands ? 1 : 0];
  if (demands) {
    head.push(...demands.placed.slice(0, VECTOR_SLOTS));
    for (let i = 0; i < VECTOR_SLOTS; i++) head.push(demands.required[i] ?? 0);
  }
  const parts = [
    head,
    candidates,
    weights ? [price?.guess ?? 0, price?.loss ?? 0] : [],
    weights ? candidates.map((id) => weights[id] as number) : [],
    ...rest,
  ];
  const request = new Float64Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    request.set(part, at);
    at += part.length;
  }
  return request;
}

/** Every word has a weight here, and a bit for each board that it may be the answer on. */
function encodeBoards(position: BoardsPosition, ...rest: ArrayLike<number>[]): Float64Array {
  const { candidates, boards, weights, price, left } = position;
  const marked = new Map(candidates.map((id) => [id, id << MAX_BOARDS]));
  for (const [b, board] of boards.entries()) {
    for (const id of board) marked.set(id, (marked.get(id) as number) | (1 << b));
  }
  return encode(
    { candidates, left, demands: undefined },
    [price?.guess ?? 0, price?.loss ?? 0],
    candidates.map((id) => weights?.[id] ?? 1),
    [boards.length, ...marked.values()],
    ...rest,
  );
}

export function searchRequest(position: Position, tasks: readonly Task[]): Request {
  const fields = tasks.flatMap(({ guess = -1, bar, width }) => [guess, ...splitCost(bar), width]);
  if (hasBoards(position)) {
    const { probes = [] } = position;
    const head = [unitsOf(position), probes.length, ...probes];
    const request = encodeBoards(position, head, [tasks.length, ...fields]);
    return { name: "boardsSearch", request };
  }
  const request = encode(position, [tasks.length, ...fields]);
  return { name: position.weights ? "weightedSearch" : "search", request };
}

export function strategyRequest(position: Position, proved: boolean): Request {
  const request = encode(position, [Number(proved)]);
  return { name: position.weights ? "weightedStrategy" : "strategy", request };
}

export function readOutcomes(emitted: readonly number[]): Outcome[] {
  return Array.from({ length: emitted.length / 3 }, (_, i) => ({
    cost: joinCost(emitted[3 * i] as number, emitted[3 * i + 1] as number),
    exact: emitted[3 * i + 2] === 1,
  }));
}
