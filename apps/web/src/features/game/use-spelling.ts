import { useEffect, useRef } from "react";
import { wordsSpelt } from "../../platform/spellings";
import type { Draft } from "../../ui/typing/use-draft";

interface SpellingOptions {
  list: string | undefined;
  length: number;
  draft: Draft;
  submit(): void;
  /** The spelling is that of several `words`, of a `misfit` of another length, or of none that is known. */
  onDoubt(spelling: string, words: string[], misfit?: string): void;
}

/** Fills the row from kanji, which an IME's prediction gives before their whole reading is typed. */
export function useSpelling({ list, length, draft, submit, onDoubt }: SpellingOptions) {
  const asking = useRef<{ submits: boolean }>(undefined);
  // The game may have moved on by the time that the server answers.
  const latestSubmit = useRef(submit);
  useEffect(() => {
    latestSubmit.current = submit;
  });

  return {
    async takeSpelling(spelling: string, reading: string) {
      const { letters } = draft.language.compose(reading);
      const isPasted = letters !== "" && draft.paste(reading);
      const [question, before] = [{ submits: false }, draft.word()];
      asking.current = question;
      // Even a reading that fills the row may be the start of a longer word, as とうきょう of 東京都.
      const found = list ? await wordsSpelt(list, undefined, spelling) : [];
      if (asking.current === question) asking.current = undefined;
      if (draft.word() !== before) return;

      const words = found.filter((word) => word.startsWith(letters));
      const fitting = words.filter((word) => word.length === length);
      const isWholeReading = words.length === 0 || words.includes(letters);
      if (!(isPasted && before.length === length && isWholeReading)) {
        const [word, other] = fitting;
        if (!word || other) {
          const misfit = word
            ? undefined
            : (words[0] ?? (letters.length > length ? letters : undefined));
          if (misfit && misfit.length > length) draft.set(misfit);
          return onDoubt(spelling, fitting, misfit);
        }
        draft.set(word);
      }
      if (question.submits) latestSubmit.current();
    },
    /** Submits the row, once any spelling that is being looked up has filled it. */
    submit() {
      if (asking.current) asking.current.submits = true;
      else submit();
    },
  };
}
