import { failureOf, isTemporary } from "../api";
import { oneAtATime } from "../one-at-a-time";
import { patiently, SLOW_MS } from "../patience";

/** One piece of unsent work. Sending it twice must do no more than sending it once. */
export interface Parcel {
  readonly id: string;
  /** It names a game, which the server takes from its own player alone. */
  readonly isAddressed?: boolean;
  /** Makes the call, and takes the parcel out of its tray. */
  send(signal: AbortSignal): Promise<void>;
  /** Takes it out, since the server has refused it for good. */
  drop(error: unknown): void;
}

/** Where one kind of work waits, in the browser's storage. */
export interface Tray<Packed> {
  /** Oldest first. */
  parcels(): Parcel[];
  /** What is unsent, as JSON, to keep for a player who has left. Undefined if nothing is. */
  pack(): Packed | undefined;
  unpack(packed: Packed): void;
}

/** `away` if no answer came, and `busy` if one came that asks for another try. */
type HoldUp = "away" | "busy";

interface Parts {
  /** What waits, the most urgent first. It is asked again after each parcel. */
  parcels(): Parcel[];
  /** Throws unless the server still takes this browser for the player whose work it holds. */
  confirmOwner(signal: AbortSignal): Promise<unknown>;
  stop: AbortSignal;
}

/** Sends parcels one at a time, each until the server has taken or refused it. */
export function createQueue({ parcels, confirmOwner, stop }: Parts) {
  const listeners = new Set<() => void>();
  const failed = new Map<string, HoldUp>();
  let isSlow = false;

  function tell() {
    for (const listener of listeners) listener();
  }

  async function deliver(parcel: Parcel, signal: AbortSignal) {
    // Or one player's work would be stored as another's.
    if (!parcel.isAddressed) await confirmOwner(signal);
    try {
      await parcel.send(signal);
    } catch (error) {
      const { code } = failureOf(error);
      if (isTemporary(error) || code === "TOO_MANY_REQUESTS") throw error;
      // The session may have ended, and then the work is to wait for its player.
      if (code === "NOT_FOUND" || code === "UNAUTHORIZED") await confirmOwner(signal);
      parcel.drop(error);
    }
  }

  async function attempt(parcel: Parcel) {
    const timer = setTimeout(() => {
      isSlow = true;
      tell();
    }, SLOW_MS);
    try {
      await patiently((signal) => deliver(parcel, signal));
      failed.delete(parcel.id);
    } catch (error) {
      // With no answer at all, the others need not be tried.
      const why = failureOf(error).code ? "busy" : "away";
      const held = why === "busy" ? [parcel] : parcels();
      for (const { id } of held) failed.set(id, why);
      return held;
    } finally {
      clearTimeout(timer);
      isSlow = false;
      tell();
    }
    return [];
  }

  const flush = oneAtATime(async () => {
    const held = new Set<string>();
    const next = () => !stop.aborted && parcels().find(({ id }) => !held.has(id));
    for (let parcel = next(); parcel; parcel = next()) {
      for (const { id } of await attempt(parcel)) held.add(id);
    }
    if (held.size > 0) throw new Error("Some work must wait.");
  }, stop);

  return {
    /** Tries everything now. It resolves once each parcel has gone, or has failed again. */
    flush,
    /** Tries at once if there is work that has not failed. The rest keeps to its growing wait. */
    notice() {
      if (parcels().some(({ id }) => !failed.has(id))) void flush();
    },
    /** What keeps this parcel waiting, if anything does. */
    holdUpOf: (id: string): HoldUp | undefined => (isSlow ? "away" : failed.get(id)),
    subscribe(listener: () => void): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
