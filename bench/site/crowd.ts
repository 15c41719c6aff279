import { setTimeout as sleep } from "node:timers/promises";
import { Pool } from "undici";
import { type Board, MISSES, Player, Refused } from "./player";

const CLIENTS = 10;
const PATIENCE_MS = 180_000;

/** Guests who keep playing through a fault. Like the web app, they send a failed request again. */
export function gatherCrowd(url: string) {
  const http = new Pool(url, { connections: CLIENTS, headersTimeout: 60_000 });
  const games: { player: Player; id: string; acknowledged: string[] }[] = [];
  const failures = new Map<string, number>();
  const wrong: string[] = [];
  let acknowledged = 0;
  let players = 0;
  let leaving = false;

  async function insist(call: () => Promise<Board>): Promise<Board> {
    for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(100)) {
      try {
        return await call();
      } catch (error) {
        const kind = error instanceof Refused ? error.message : "no answer";
        failures.set(kind, (failures.get(kind) ?? 0) + 1);
        if ((error instanceof Refused && error.status < 500) || Date.now() > deadline) throw error;
      }
    }
  }

  async function playGame(): Promise<void> {
    const player = new Player(http, players++);
    const { id } = await insist(() => player.mutate("game.start", { list: "ja", timeZone: "UTC" }));
    const game = { player, id, acknowledged: [] as string[] };
    games.push(game);
    for (const [index, word] of MISSES.ja.entries()) {
      await insist(() => player.mutate("game.guess", { gameId: id, turn: index + 1, word }));
      game.acknowledged.push(word);
      acknowledged++;
    }
  }

  const clients = Array.from({ length: CLIENTS }, async () => {
    // A lost guess shows here too: the next turn is then refused as being ahead.
    while (!leaving && wrong.length < 100)
      await playGame().catch((error) => wrong.push(error.message));
  });

  return {
    failures: () => [...failures.values()].reduce((sum, count) => sum + count, 0),

    /** Waits for this many more acknowledged guesses. Gives the seconds until the first. */
    async progress(guesses: number): Promise<number> {
      const [from, start] = [acknowledged, Date.now()];
      let first: number | undefined;
      while (acknowledged < from + guesses) {
        if (Date.now() - start > PATIENCE_MS) throw new Error("Service did not resume");
        await sleep(5);
        if (acknowledged > from) first ??= Date.now() - start;
      }
      return (first ?? 0) / 1000;
    },

    /** Ends the play, and compares every game on the server with what its player was told. */
    async audit() {
      leaving = true;
      await Promise.all(clients);
      for (const game of games) {
        const board = await game.player
          .query("game.get", { gameId: game.id })
          .catch(() => undefined);
        const stored = board?.rows.map(({ word }) => word).join();
        if (stored !== game.acknowledged.join()) wrong.push(`game ${game.id} holds ${stored}`);
      }
      await http.close();
      const seen = [...failures].map(([kind, count]) => `${count} x ${kind}`).join(", ") || "none";
      return {
        sound: wrong.length === 0 && ![...failures.keys()].some((kind) => kind.startsWith("500")),
        text: `${acknowledged} guesses acknowledged, ${wrong.length} games wrong ${wrong[0] ?? ""}(failed requests: ${seen})`,
      };
    },
  };
}
