import {
  type Composition,
  type Language,
  type LanguageId,
  languages,
} from "@itsumoji/core/language";
import { useMemo, useRef, useSyncExternalStore } from "react";
import { useSettings } from "../../platform/settings";

/** The longest romaji that is not yet a kana, as in `xts`. */
const LONGEST_PENDING = 3;

/**
 * The word being typed, by whatever means. It lives outside React's state, so that a key press
 * draws only the parts that watch it, and not the whole screen.
 */
export interface Draft {
  readonly language: Language;
  shown(): Composition;
  subscribe(onChange: () => void): () => void;
  /** Adds keystrokes or kana. False, with nothing added, if they do not fit the row. */
  type(text: string): boolean;
  /** Adds pasted text; a whole word takes the place of what was there. False if it does not fit. */
  paste(text: string): boolean;
  /** Shows what an IME is composing, without adding it. */
  preview(text: string): void;
  erase(): void;
  /** Swaps the last letter, as ゛, ゜ and 小 do. */
  changeLast(change: (letter: string) => string | undefined): void;
  set(word: string): void;
  /** The finished word, where a last `n` is ん. */
  word(): string;
  /** The finished word with its romaji kept, so that the list can decide ambiguous letters. */
  keystrokes(): string;
}

export function useDraft(languageId: LanguageId, length: number): Draft {
  const { imeStyle } = useSettings();
  const state = useRef({ typed: "", composing: "", watchers: new Set<() => void>() }).current;

  return useMemo(() => {
    const language = languages[languageId];
    const compose = (text: string) => language.compose(text, { imeStyle });
    const read = (text: string) => language.read(text, { imeStyle });
    const change = (text: { typed: string } | { composing: string }) => {
      Object.assign(state, text);
      for (const watcher of state.watchers) watcher();
    };
    const set = (typed: string) => change({ typed });
    const setIfItFits = (text: string) => {
      const { letters, pending } = compose(text);
      const fits =
        [...letters].length + (pending ? 1 : 0) <= length && pending.length <= LONGEST_PENDING;
      if (fits) set(text);
      return fits;
    };
    /** Spells `letters` with as much of the start of `text` as will serve. */
    const keep = (letters: string, text = state.typed) => {
      for (let end = text.length; end > 0; end--) {
        const start = text.slice(0, end);
        const kept = compose(start);
        // After `nn`, a vowel would take the second n for itself.
        if (kept.pending || /n$/i.test(start) || !letters.startsWith(kept.letters)) continue;
        return start + letters.slice(kept.letters.length);
      }
      return letters;
    };
    return {
      language,
      shown: () => compose(state.typed + state.composing),
      subscribe(onChange) {
        state.watchers.add(onChange);
        return () => state.watchers.delete(onChange);
      },
      set,
      type: (text) => setIfItFits(state.typed + text.trim()),
      paste(text) {
        const readings = [read(text), ...(language.readings?.(text) ?? [])];
        const isWhole = readings.some((word) => word.length >= length);
        return setIfItFits(isWhole ? keep(read(text), text.trim()) : state.typed + text.trim());
      },
      preview: (composing) => change({ composing }),
      erase() {
        const { letters, pending } = compose(state.typed);
        set(keep([...letters, ...pending].slice(0, -1).join("")));
      },
      changeLast(swap) {
        const { letters, pending } = compose(state.typed);
        const swapped = letters && !pending && swap(letters.slice(-1));
        if (swapped) set(keep(letters.slice(0, -1) + swapped));
      },
      word: () => read(state.typed),
      keystrokes() {
        const [word, text] = [read(state.typed), language.normalize(state.typed)];
        // Whoever reads them next does not know the player's way with `nn`.
        return language.read(text) === word ? text : word;
      },
    };
  }, [languageId, length, imeStyle, state]);
}

/** One fact about a draft. The caller is drawn again only when that fact changes. */
export function useWatch<T extends string | number | boolean>(
  draft: Draft,
  pick: (shown: Composition) => T,
): T {
  const look = () => pick(draft.shown());
  return useSyncExternalStore(draft.subscribe, look, look);
}
