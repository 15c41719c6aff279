// The one scheduler of the request thread. Each call but the studio's takes a turn, as does each page
// of a download.
import { Concurrency } from "./concurrency";
import type { Context } from "./context";
import { perPlatform } from "./platform";
import { refuse } from "./refusal";
import { TimeShare } from "./time-share";

const CALLS_AT_ONCE = 2;
const CALLS_WAITING = 300;

/** Each has a queue of its own, so that nobody's guess waits for their own report or export. */
type Kind = "query" | "mutation" | "file";

const turnsOf = perPlatform(() => ({
  slots: new Concurrency(CALLS_WAITING),
  time: new TimeShare(),
}));

/** Whom limits count. A whole class may share one address, so a stranger counts as many `people`. */
export async function callerOf({ platform, visit, findPlayerId }: Context) {
  const id = await findPlayerId();
  return { key: id ?? visit.address, people: id ? 1 : platform.config.playersPerAddress };
}

/**
 * Runs work so that one caller holds neither every database connection nor the event loop. A caller
 * who is past their share of time has one slot, which stays taken for a while after each reply.
 */
export async function inTurn<T>(context: Context, kind: Kind, work: () => Promise<T>): Promise<T> {
  const { slots, time } = turnsOf(context.platform);
  const { key, people } = await callerOf(context);
  const most = () => (time.isHeavy(key, kind) ? 1 : CALLS_AT_ONCE) * people;
  const release = await slots.acquire(`${kind} ${key}`, most);
  const end = time.begin(key, kind);
  try {
    // A page that has stopped waiting will ask again, and must not queue behind its old requests.
    if (kind === "query" && context.visit.hasLeft()) refuse("TOO_MANY_REQUESTS", "busy");
    return await work();
  } finally {
    // By then the reply has been written, and others' requests have had their chance.
    setImmediate(() => {
      const wait = end();
      if (wait > 0) setTimeout(release, wait).unref();
      else release();
    });
  }
}

export async function* eachInTurn<T>(context: Context, items: AsyncIterable<T>): AsyncGenerator<T> {
  const iterator = items[Symbol.asyncIterator]();
  const next = () => inTurn(context, "file", () => iterator.next());
  yield* { [Symbol.asyncIterator]: () => ({ next, return: iterator.return?.bind(iterator) }) };
}
