// A live round: how soon a new word is on each player's screen, and what a killed server loses.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Pool } from "undici";
import { startPostgres } from "../apps/api/src/testing/postgres";
import { listWords } from "../packages/words/src";
import { percentile, report } from "./site/figures";
import { type Board, MISSES, Player, Refused } from "./site/player";
import { type Served, serve } from "./site/server";

const TARGET_MS = 1000;
const PATIENCE_MS = 120_000;
/** The web app's pause between two fetches of a round. */
const PAUSE_MS = 200;
/** The last is played through the kill. */
const WORDS = listWords("ja").answers.slice(0, 6);

/** A browser on a round's page. If its server fails, it goes on with the one that `route` gives. */
class Browser {
  /** By position: the game, and when its board arrived. */
  readonly boards = new Map<number, { id: string; at: number }>();
  #cookie = "";
  #isFetching = false;
  #isStale = false;
  #isClosed = false;

  constructor(
    private readonly number: number,
    private readonly route: () => Pool,
  ) {}

  get #player() {
    return new Player(this.route(), this.number, this.#cookie);
  }

  async call<T = Board>(type: "mutate" | "query", procedure: string, input: unknown): Promise<T> {
    for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(250)) {
      const player = this.#player;
      try {
        const answer = await player[type]<T>(procedure, input);
        this.#cookie = player.cookie;
        return answer;
      } catch (error) {
        if (error instanceof Refused || Date.now() > deadline) throw error;
      }
    }
  }

  /** Holds the live stream, and fetches when it opens and at each signal, one fetch at a time. */
  async follow(fetch: () => Promise<void>): Promise<void> {
    const refetch = async () => {
      this.#isStale = true;
      if (this.#isFetching) return;
      this.#isFetching = true;
      while (this.#isStale && !this.#isClosed) {
        this.#isStale = false;
        await fetch();
        await sleep(PAUSE_MS);
      }
      this.#isFetching = false;
    };
    for (; !this.#isClosed; await sleep(250)) {
      try {
        const { headers } = this.#player;
        const { body } = await this.route().request({ method: "GET", path: "/api/live", headers });
        void refetch();
        for await (const chunk of body) if (chunk.includes("rounds")) void refetch();
      } catch {
        // The server has gone.
      }
    }
  }

  async attend(roundId: string): Promise<void> {
    type Seen = { board: (Board & { position: number }) | null };
    const { board } = await this.call<Seen>("mutate", "rounds.attend", { roundId });
    if (!board || this.boards.has(board.position)) return;
    this.boards.set(board.position, { id: board.id, at: performance.now() });
  }

  close(): void {
    this.#isClosed = true;
  }
}

async function until(isDone: () => boolean | Promise<boolean>): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MS; !(await isDone()); await sleep(20)) {
    if (Date.now() > deadline) throw new Error("The round did not go on.");
  }
}

/** @param size The players, of whom the host is one more. */
async function hostRound(
  name: string,
  size: number,
  processes: number,
  settings: Record<string, string>,
) {
  const servers: Served[] = [];
  for (let i = 0; i < processes; i++) servers.push(await serve(settings));
  const pools = servers.map(({ url }) => new Pool(url));
  const browser = (number: number) => new Browser(number, () => pools[number % processes] as Pool);
  const host = browser(0);
  const players = Array.from({ length: size }, (_, i) => browser(i + 1));

  const group = { name, nickname: "Host", list: "ja", timeZone: "UTC" };
  const { groupId } = await host.call<{ groupId: string }>("mutate", "groups.create", group);
  const { inviteCode: code } = await host.call<{ inviteCode: string }>("query", "groups.get", {
    groupId,
  });
  const setup = { groupId, mode: "live", prompt: "meaning", words: WORDS };
  const round = await host.call<{ roundId: string }>("mutate", "rounds.create", setup);
  let present = 0;
  void host.follow(async () => {
    present = (await host.call<{ players: [] }>("query", "rounds.watch", round)).players.length;
  });
  for (const [i, player] of players.entries()) {
    await player.call("mutate", "groups.join", { code, nickname: `Player ${i}` });
    void player.follow(() => player.attend(round.roundId));
  }
  await until(() => present === size);

  const cpu = () => servers.reduce((sum, server) => sum + server.cpu(), 0);
  let acknowledged = 0;
  async function play(player: Browser, position: number, words: readonly string[]) {
    for (const [i, word] of words.entries()) {
      await sleep(1000 * Math.random());
      const guess = { gameId: player.boards.get(position)?.id, turn: i + 1, word };
      await player.call("mutate", "game.guess", guess);
      acknowledged++;
    }
  }
  /** Gives the milliseconds from the host's press to each board, and the servers' work for that. */
  async function giveWord(position: number) {
    await sleep(2000);
    const [pressed, before] = [performance.now(), cpu()];
    await host.call("mutate", "rounds.next", round);
    await until(() => players.every(({ boards }) => boards.has(position)));
    const delays = players.map(({ boards }) => (boards.get(position)?.at ?? 0) - pressed);
    return { p95: Math.round(percentile(delays, 0.95)), work: cpu() - before };
  }

  const given = [];
  for (const [i, word] of WORDS.slice(0, -1).entries()) {
    given.push(await giveWord(i + 1));
    await Promise.all(players.map((player) => play(player, i + 1, [word])));
    await host.call("mutate", "rounds.reveal", round);
  }
  const times = given.map(({ p95 }) => p95);
  report(
    Math.max(...times) < TARGET_MS,
    `${name}: a new word reached 95% of ${size} players in ${times.join(", ")} ms (server CPU ${given.map(({ work }) => work).join(", ")} ms)`,
  );

  await giveWord(WORDS.length);
  const last = [...MISSES.ja.slice(0, 3), ...WORDS.slice(-1)];
  acknowledged = 0;
  const playing = Promise.all(players.map((player) => play(player, WORDS.length, last)));
  await until(() => acknowledged >= size);
  const killedAfter = acknowledged;
  await servers[0]?.stop("SIGKILL");
  // One process is started again. Of two, the other takes over, as behind a proxy.
  if (processes === 1) servers[0] = await serve(settings);
  const dead = pools.splice(0, 1, new Pool(servers.at(-1)?.url ?? ""));
  await playing;
  await host.call("mutate", "rounds.next", round);

  let wrong = 0;
  for (const player of players) {
    const { rows } = await player.call("query", "game.get", {
      gameId: player.boards.get(WORDS.length)?.id,
    });
    if (rows.map(({ word }) => word).join() !== last.join()) wrong++;
  }
  const results = await host.call<{ players: { solved: number }[] }>(
    "query",
    "rounds.results",
    round,
  );
  const whole = results.players.filter(({ solved }) => solved === WORDS.length).length;
  report(
    wrong === 0 && whole === size,
    `${name}: killed after ${killedAfter} of ${acknowledged} guesses; ${wrong} games wrong, and ${whole} players with every word in the results`,
  );

  for (const it of [host, ...players]) it.close();
  await sleep(1000);
  await Promise.all([...dead, ...pools].map((pool) => pool.destroy()));
  await Promise.all(servers.map((server) => server.stop()));
}

const folder = mkdtempSync(join(tmpdir(), "itsumoji-rounds-"));
const postgres = await startPostgres();
try {
  await hostRound("PGlite", 40, 1, { DATA_DIR: folder });
  // With its host, this is a full group.
  await hostRound("PostgreSQL, two processes", 499, 2, { DATABASE_URL: postgres.url });
} finally {
  await postgres.remove();
  rmSync(folder, { recursive: true, force: true });
}
