import type { Stream } from "../../platform/http/streams";
import type { Platform } from "../../platform/platform";

const CHANGES = ["games", "settings", "account", "rounds"] as const;
type Change = (typeof CHANGES)[number];

const topic = (playerId: string, change: Change) => `player:${playerId}:${change}`;

/** Tells a player's open pages what to fetch again. Call it after the change is committed. */
export function notifyPlayer({ signals }: Platform, playerId: string, change: Change): void {
  signals.publish(topic(playerId, change));
}

export function followPlayer({ signals }: Platform, playerId: string, stream: Stream): void {
  const unsubscribes = CHANGES.map((change) =>
    signals.subscribe(topic(playerId, change), () => {
      stream.send("refetch", change);
      // The device may have been signed out. It reconnects, and is identified again.
      if (change === "account") stream.end();
    }),
  );
  stream.onEnd(() => {
    for (const unsubscribe of unsubscribes) unsubscribe();
  });
}
