"use client";

import {
  createContext,
  type ReactNode,
  use,
  useEffect,
  useMemo,
  useSyncExternalStore,
} from "react";
import { type Locale, PREFERENCES_COOKIE, type Preferences, withDefaults } from "./settings-format";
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

const SettingsContext = createContext(withDefaults({}, "en"));

export function useSettings(): Preferences {
  return use(SettingsContext);
}

export function SettingsProvider(props: { locale: Locale; chosen: object; children: ReactNode }) {
  const chosen = useSyncExternalStore(
    chosenSettings.subscribe,
    chosenSettings.get,
    () => props.chosen,
  );
  const settings = useMemo(() => withDefaults(chosen, props.locale), [chosen, props.locale]);

  useEffect(() => {
    document.documentElement.lang = settings.locale;
    document.documentElement.dataset.theme = settings.theme;
    const value = encodeURIComponent(JSON.stringify(chosenSettings.get() ?? {}));
    const secure = location.protocol === "https:" ? "; secure" : "";
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
    document.cookie = `${PREFERENCES_COOKIE}=${value}; path=/; max-age=${YEAR_IN_SECONDS}; samesite=lax${secure}`;
  }, [settings]);

  return <SettingsContext value={settings}>{props.children}</SettingsContext>;
}
