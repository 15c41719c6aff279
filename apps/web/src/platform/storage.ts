import { useSyncExternalStore } from "react";

/** A change to what a key holds needs a new version here, and a migration from this one. */
const PREFIX = "itsumoji.v1.";

/** Keys that begin so are about a player who has left, and outlast the clearing of their data. */
const LEFT = `${PREFIX}left.`;

/** A page that has cleared a player's data cannot write it back. */
let isSealed = false;

const listeners = new Set<() => void>();
/** Stands in for `localStorage` where the browser refuses it or it is full. */
const unsaved = new Map<string, string | null>();
const parsed = new Map<string, { text: string; value: unknown }>();

function readText(key: string): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function writeText(key: string, text: string | null): void {
  if (isSealed && !key.startsWith(LEFT)) return;
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  for (const listener of listeners) listener();
}

/** Fires on any change of storage, from this tab or another. */
export function subscribeToStorage(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    removeEventListener("storage", listener);
  };
}

export interface Stored<T> {
  /** The same object until the value changes. Undefined when absent or damaged. */
  get(): T | undefined;
  set(value: T | undefined): void;
  subscribe(listener: () => void): () => void;
}

/** A JSON value in the browser's storage. `isValid` keeps a damaged one from breaking a page. */
export function stored<T>(name: string, isValid: (value: T) => boolean): Stored<T> {
  const key = PREFIX + name;
  const parse = (text: string) => {
    try {
      const value = JSON.parse(text) as T;
      return isValid(value) ? value : undefined;
    } catch {
      return undefined;
    }
  };
  return {
    get() {
      const text = readText(key);
      if (text === null) return undefined;
      if (parsed.get(key)?.text !== text) parsed.set(key, { text, value: parse(text) });
      return parsed.get(key)?.value as T | undefined;
    },
    set: (value) => writeText(key, value === undefined ? null : JSON.stringify(value)),
    subscribe: subscribeToStorage,
  };
}

export function useStored<T>(value: Stored<T>): T | undefined {
  return useSyncExternalStore(subscribeToStorage, value.get, () => undefined);
}

/** The rest of each stored name that begins with `start`. */
export function storedNames(start: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // With storage refused, everything is in `unsaved`.
  }
  const prefix = PREFIX + start;
  return [...keys].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

/** Forgets what the app stored in this browser, but for the names in `kept`. */
export function clearStorage(kept: readonly string[]): void {
  for (const name of storedNames("")) {
    const key = PREFIX + name;
    if (!key.startsWith(LEFT) && !kept.includes(name)) writeText(key, null);
  }
}

export function sealStorage(): void {
  isSealed = true;
}
