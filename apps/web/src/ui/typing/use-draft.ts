import {
  type Composition,
  foreignLetter,
  type Language,
  type LanguageId,
  languages,
} from "@itsumoji/core/language";
import { useMemo, useRef, useSyncExternalStore } from "react";
import { useSettings } from "../../platform/settings";

/** The longest romaji that is not yet a kana, as in `xts`. */
const LONGEST_PENDING = 3;
/** Room for the longest word in romaji, and within what the server takes. */
const MOST_KEYSTROKES = 48;

/**
 * The word being typed, by whatever means. It lives outside React's state, so that a key press
 * draws only the parts that watch it, and not the whole screen.
 */
export interface Draft {
  readonly language: Language;
  shown(): Composition;
  subscribe(onChange: () => void): () => void;
  /**
   * Adds keystrokes or kana, and is false if they can be no letters. They may spill over the row:
   * were they dropped, the start of a longer word would be played as a word of its own.
   */
  type(text: string): boolean;
  /** Adds pasted text; a whole word takes the place of what was there. False if it is too long. */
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
    const setIfTypeable = (text: string) => {
      const { letters, pending } = compose(text);
      const isTypeable =
        text.length <= MOST_KEYSTROKES &&
        pending.length <= LONGEST_PENDING &&
        // Romaji that made no kana stays in view, to be deleted.
        !foreignLetter(language, letters.replace(/[a-z]/g, ""));
      if (isTypeable) set(text);
      return isTypeable;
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
      type: (text) => setIfTypeable(state.typed + text.trim()),
      paste(text) {
        const readings = [read(text), ...(language.readings?.(text) ?? [])];
        if (readings.every((word) => word.length < length)) {
          return setIfTypeable(state.typed + text.trim());
        }
        const fits = readings.some((word) => word.length <= length);
        return fits && setIfTypeable(keep(read(text), text.trim()));
      },
      preview(composing) {
        if (!foreignLetter(language, compose(composing).letters)) change({ composing });
      },
      erase() {
        const { letters, pending } = compose(state.typed);
        // All that has spilt over the row goes at once.
        const kept = [...letters, ...pending].slice(0, -1).join("");
        const isSpilt = letters.length + (pending ? 1 : 0) > length;
        set(keep(isSpilt ? letters.slice(0, length) : kept));
      },
      changeLast(swap) {
        const { letters, pending } = compose(state.typed);
        const swapped = letters && !pending && swap(letters.slice(-1));
        if (swapped) set(keep(letters.slice(0, -1) + swapped));
      },
      word: () => read(state.typed),
      keystrokes: () => language.normalize(state.typed),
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
