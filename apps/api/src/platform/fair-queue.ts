import { LRUCache } from "lru-cache";
import { refuse } from "./refusal";
import type { Sender } from "./sender";

const WAITING_PER_PLACE = 32;
const MOST_FOR_A_PLAYER = 8;
/** Whoever has had no turn for this long starts again with no time used. */
const REMEMBER_MS = 60_000;

interface Turn {
  readonly by: Sender | undefined;
  begin(): void;
}

/**
 * Shares a few places between players. A player holds one at a time. A free place goes to the
 * address, and within it the player, that has lately used them least, since guests cost nothing to
 * make. Work with no sender goes in order.
 */
export class FairQueue {
  readonly #waiting = new Set<Turn>();
  readonly #running = new Set<Turn>();
  readonly #usedMs = new LRUCache<string, number>({ max: 10_000, ttl: REMEMBER_MS });

  constructor(private readonly places: number) {}

  /** Work that is running or waiting. */
  get pending(): number {
    return this.#waiting.size + this.#running.size;
  }

  /** Refuses with `busy` past the sender's share of the queue. `signal` gives up the wait. */
  async run<T>(by: Sender | undefined, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    if (this.#isFull(by)) refuse("TOO_MANY_REQUESTS", "busy");
    const turn: Turn = { by, begin() {} };
    let began: number | undefined;
    try {
      await new Promise<void>((resolve, reject) => {
        turn.begin = resolve;
        signal.addEventListener("abort", () => reject(signal.reason));
        this.#waiting.add(turn);
        this.#advance();
      });
      began = performance.now();
      return await work();
    } finally {
      for (const key of by && began ? [by.address, by.playerId] : []) {
        this.#usedMs.set(key, this.#used(key) + performance.now() - (began ?? 0));
      }
      this.#waiting.delete(turn);
      this.#running.delete(turn);
      this.#advance();
    }
  }

  #used(key: string | undefined): number {
    return (key && this.#usedMs.get(key)) || 0;
  }

  #isFull(by: Sender | undefined): boolean {
    const most = this.places * (1 + WAITING_PER_PLACE);
    const turns = [...this.#running, ...this.#waiting];
    if (turns.length >= most) return true;
    if (!by) return false;
    const sharing = (key: keyof Sender) => turns.filter((it) => it.by?.[key] === by[key]).length;
    return sharing("playerId") >= MOST_FOR_A_PLAYER || sharing("address") >= most / 2;
  }

  #advance(): void {
    while (this.#running.size < this.places) {
      const holds = ({ by }: Turn, key: keyof Sender) =>
        [...this.#running].filter((it) => by && it.by?.[key] === by[key]).length;
      const [next] = [...this.#waiting]
        .filter((turn) => holds(turn, "playerId") === 0)
        .sort(
          (a, b) =>
            holds(a, "address") - holds(b, "address") ||
            this.#used(a.by?.address) - this.#used(b.by?.address) ||
            this.#used(a.by?.playerId) - this.#used(b.by?.playerId),
        );
      if (!next) return;
      this.#waiting.delete(next);
      this.#running.add(next);
      next.begin();
    }
  }
}
