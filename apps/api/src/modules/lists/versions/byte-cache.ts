import { LRUCache } from "lru-cache";
import { type Platform, perPlatform } from "../../../platform/platform";

/** Loads what never changes, once however many ask, and keeps the latest that fit in `megabytes`. */
export function byteCache<Key extends readonly (string | number)[], Value extends object>(
  megabytes: number,
  bytesOf: (value: Value) => number,
  load: (platform: Platform, ...key: Key) => Promise<Value>,
) {
  const maxSize = megabytes * 2 ** 20;
  const cacheOf = perPlatform(
    (platform) =>
      new LRUCache<string, Value, { key: Key }>({
        maxSize,
        sizeCalculation: (value) => Math.min(Math.ceil(bytesOf(value)), maxSize),
        ignoreFetchAbort: true,
        fetchMethod: (_text, _stale, { context }) => load(platform, ...context.key),
      }),
  );
  return (platform: Platform, ...key: Key): Promise<Value> =>
    cacheOf(platform).forceFetch(key.join(" "), { context: { key } });
}
