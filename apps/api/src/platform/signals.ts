/** Carries signals to the other processes that share the database. */
export interface Relay {
  send(topic: string): void;
  close(): Promise<void>;
}

/**
 * Says "this changed, fetch it again" by topic, such as `player:<id>`, in every process. A signal
 * carries no data, and may come when nothing changed: after a lost connection every topic fires.
 */
export class Signals {
  readonly #listeners = new Map<string, Set<() => void>>();
  relay: Relay | undefined;

  /** Call this after the change is committed, or listeners will fetch the old state. */
  publish(topic: string): void {
    this.deliver(topic);
    this.relay?.send(topic);
  }

  /** Returns the function that unsubscribes. */
  subscribe(topic: string, listener: () => void): () => void {
    const listeners = this.#listeners.get(topic) ?? new Set();
    this.#listeners.set(topic, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(topic);
    };
  }

  deliver(topic: string): void {
    for (const listener of [...(this.#listeners.get(topic) ?? [])]) listener();
  }

  deliverAll(): void {
    for (const topic of [...this.#listeners.keys()]) this.deliver(topic);
  }
}
