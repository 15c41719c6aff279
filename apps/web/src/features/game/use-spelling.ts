import { useEffect, useRef } from "react";
import { wordsSpelt } from "../../platform/spellings";
import type { Draft } from "../../ui/typing/use-draft";

interface SpellingOptions {
  list: string | undefined;
  length: number;
  draft: Draft;
  submit(): void;
  /** The spelling is that of several words, or of none that could be found. */
  onDoubt(spelling: string, words: string[]): void;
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
      if (letters && draft.paste(reading) && draft.word().length === length) return;
      const [question, before] = [{ submits: false }, draft.word()];
      asking.current = question;
      const found = list ? await wordsSpelt(list, length, spelling) : [];
      const words = found.filter((word) => word.startsWith(letters));
      if (asking.current === question) asking.current = undefined;
      if (draft.word() !== before) return;
      const [word, other] = words;
      if (!word || other) return onDoubt(spelling, words);
      draft.set(word);
      if (question.submits) latestSubmit.current();
    },
    /** Submits the row, once any spelling that is being looked up has filled it. */
    submit() {
      if (asking.current) asking.current.submits = true;
      else submit();
    },
  };
}
