import type { ServerResponse } from "node:http";
import type { FastifyReply } from "fastify";
import { type Platform, perPlatform } from "../platform";
import { refuse } from "../refusal";

const MOST_FOR_ONE_PLAYER = 12;
/** Shorter than the minute after which nginx ends a silent response. */
const HEARTBEAT_MS = 25_000;

/** An open stream of server-sent events. */
export interface Stream {
  send(event: string, data?: string): void;
  end(): void;
  onEnd(listener: () => void): void;
}

/** The live-update streams that this process holds open. */
class Streams {
  readonly #byPlayer = new Map<string, Set<ServerResponse>>();
  readonly #heartbeat = setInterval(() => {
    for (const response of this.#all()) write(response, ":\n\n");
  }, HEARTBEAT_MS).unref();
  #count = 0;

  constructor(private readonly platform: Platform) {}

  get count(): number {
    return this.#count;
  }

  /** Takes over the reply. Refuses with `too-many-streams` past the player's or the process's limit. */
  open(reply: FastifyReply, playerId: string): Stream {
    const own = this.#byPlayer.get(playerId) ?? new Set();
    if (own.size >= MOST_FOR_ONE_PLAYER || this.#count >= this.platform.config.maxStreams) {
      refuse("TOO_MANY_REQUESTS", "too-many-streams");
    }
    const response = reply.hijack().raw;
    // The client may have left while it was being identified, and then no event will say so.
    const onEnd = (listener: () => void) =>
      void (response.closed ? queueMicrotask(listener) : response.once("close", listener));
    this.#byPlayer.set(playerId, own.add(response));
    this.#count++;
    onEnd(() => {
      this.#count--;
      own.delete(response);
      if (own.size === 0) this.#byPlayer.delete(playerId);
    });
    response.setHeader("content-type", "text/event-stream").writeHead(200, {
      "cache-control": "no-store",
      "x-accel-buffering": "no",
    });
    write(response, "retry: 3000\n\n");
    return {
      send: (event, data = "") =>
        write(response, `event: ${event}\ndata: ${data.replace(/\r\n?|\n/g, "\ndata: ")}\n\n`),
      end: () => void response.end(),
      onEnd,
    };
  }

  /** Browsers reconnect by themselves, to whichever process is then serving. */
  endAll(): void {
    clearInterval(this.#heartbeat);
    for (const response of this.#all()) response.end();
  }

  #all(): ServerResponse[] {
    return [...this.#byPlayer.values()].flatMap((own) => [...own]);
  }
}

function write(response: ServerResponse, text: string): void {
  if (response.writableEnded) return;
  // A client that has stopped reading must not make us buffer for it.
  if (response.writableLength > 64 * 1024) response.destroy();
  else response.write(text);
}

export const streamsOf = perPlatform((platform) => new Streams(platform));
