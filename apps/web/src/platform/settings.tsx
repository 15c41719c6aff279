"use client";

import type { Locale } from "@itsumoji/core/site";
import {
  createContext,
  type ReactNode,
  use,
  useEffect,
  useMemo,
  useSyncExternalStore,
} from "react";
import { PREFERENCES_COOKIE, type Preferences, withDefaults } from "./settings-format";
import { stored } from "./storage";

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

/** Only what the player has chosen, so that the rest can follow the browser or the account. */
export const chosenSettings = stored<Partial<Preferences>>(
  "preferences",
  (value) => typeof value === "object" && value !== null,
);

export function changeSettings(change: Partial<Preferences>): void {
  chosenSettings.set({ ...chosenSettings.get(), ...change });
}

/** The cookie lets the server draw a page in the player's language and theme. */
function tellServer(): void {
  const value = encodeURIComponent(JSON.stringify(chosenSettings.get() ?? {}));
  const secure = location.protocol === "https:" ? "; secure" : "";
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `${PREFERENCES_COOKIE}=${value}; path=/; max-age=${YEAR_IN_SECONDS}; samesite=lax${secure}`;
}

const settingsOf = (chosen: object, locale: Locale) => ({
  ...withDefaults(chosen, locale),
  /** False until the player has picked a list, or has played a daily. */
  isListChosen: "list" in chosen,
});

const SettingsContext = createContext(settingsOf({}, "en"));

export function useSettings() {
  return use(SettingsContext);
}

export function SettingsProvider(props: { locale: Locale; chosen: object; children: ReactNode }) {
  // Compared as text, so that the page is not drawn again when storage agrees with the server.
  const text = useSyncExternalStore(
    chosenSettings.subscribe,
    () => JSON.stringify(chosenSettings.get() ?? {}),
    () => JSON.stringify(props.chosen),
  );
  const settings = useMemo(() => settingsOf(JSON.parse(text), props.locale), [text, props.locale]);

  useEffect(() => {
    // Setting either restyles the whole page, even to the value that it has.
    const root = document.documentElement;
    if (root.lang !== settings.locale) root.lang = settings.locale;
    if (root.dataset.theme !== settings.theme) root.dataset.theme = settings.theme;
    tellServer();
  }, [settings]);

  return <SettingsContext value={settings}>{props.children}</SettingsContext>;
}
