import { useSearchParams } from "next/navigation";
import { useSyncExternalStore } from "react";
import { chosenSettings, useSettings } from "./settings";

function subscribe(listener: () => void) {
  addEventListener("popstate", listener);
  return () => removeEventListener("popstate", listener);
}

/** The query in the address bar, for a page that works offline. Undefined on the server. */
export function useSearch(): string | undefined {
  // Offline, the page comes from a copy made with no query, so the address itself is the truth.
  // Next's hook is here to render again when a link changes it.
  useSearchParams();
  return useSyncExternalStore(
    subscribe,
    () => location.search,
    () => undefined,
  );
}

export const isOn = (query: URLSearchParams, name: string) =>
  query.has(name) && !/^(0|false)$/.test(query.get(name) ?? "");

/** The list for a game from elsewhere: the player's own choice, or else that of their language. */
export function useUsualList(): string {
  const { list, locale } = useSettings();
  return useSyncExternalStore(
    chosenSettings.subscribe,
    () => (chosenSettings.get()?.list ? list : locale),
    () => locale,
  );
}

/** The list that an address names, or else the built-in one that its first word suggests. */
export const listIn = (query: URLSearchParams, word: string | undefined, usual: string) =>
  query.get("list") || (word ? (/^[a-z]/i.test(word) ? "en" : "ja") : usual);

/** Leaves out what is empty or false, and writes true as 1. */
export function writeSearch(values: Record<string, string | number | boolean | undefined>): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) {
    if (value) query.set(name, value === true ? "1" : String(value));
  }
  // These may stand as they are in a query, and people read and type these addresses.
  return `?${String(query).replace(/%3A|%2C|%2F/g, decodeURIComponent)}`;
}

/** A game that was played anywhere, as `/review` holds it. */
export interface OutsideGame {
  readonly list: string;
  readonly guesses: readonly string[];
  /** Only of a game that was not won. */
  readonly answer?: string | undefined;
  readonly hard: boolean;
  readonly hints: boolean;
  /** The guess limit, where it is not the list's own. */
  readonly limit?: number | undefined;
}

export const reviewPath = ({ list, guesses, answer, hard, hints, limit }: OutsideGame) =>
  `/review${writeSearch({ list, guesses: guesses.join(), answer, hard, hints, limit })}`;
