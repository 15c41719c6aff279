import { type Language, type LanguageId, languages } from "@itsumoji/core/language";
import { useMemo, useRef, useState } from "react";
import { useSettings } from "../../platform/settings";

/** The longest romaji that is not yet a kana, as in `xts`. */
const LONGEST_PENDING = 3;

/** The word being typed, by whatever means. */
export interface Draft {
  readonly language: Language;
  readonly letters: string;
  readonly pending: string;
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
}

export function useDraft(languageId: LanguageId, length: number): Draft {
  const language = languages[languageId];
  const { imeStyle } = useSettings();
  const [typed, setTyped] = useState("");
  const [composing, preview] = useState("");
  // Keys can come faster than renders, so each edit starts from this and not from state.
  const latest = useRef("");

  const edits = useMemo(() => {
    const compose = (text: string) => language.compose(text, { imeStyle });
    const read = (text: string) => language.read(text, { imeStyle });
    const set = (text: string) => {
      latest.current = text;
      setTyped(text);
    };
    const setIfItFits = (text: string) => {
      const { letters, pending } = compose(text);
      const fits =
        [...letters].length + (pending ? 1 : 0) <= length && pending.length <= LONGEST_PENDING;
      if (fits) set(text);
      return fits;
    };
    return {
      set,
      type: (text: string) => setIfItFits(latest.current + text.trim()),
      paste: (text: string) =>
        setIfItFits(read(text).length >= length ? read(text) : latest.current + text.trim()),
      erase() {
        const { letters, pending } = compose(latest.current);
        set([...letters, ...pending].slice(0, -1).join(""));
      },
      changeLast(change: (letter: string) => string | undefined) {
        const { letters, pending } = compose(latest.current);
        const changed = letters && !pending && change(letters.slice(-1));
        if (changed) set(letters.slice(0, -1) + changed);
      },
      word: () => read(latest.current),
    };
  }, [language, length, imeStyle]);

  return { language, ...language.compose(typed + composing, { imeStyle }), preview, ...edits };
}
