import { useEffect, useRef } from "react";
import { wordsSpelt } from "../../platform/spellings";
import { defineText } from "../../platform/text";
import type { Draft } from "../../ui/typing/use-draft";

/** Why kanji did not fill the row, given their reading of another length if one is known. */
export const useSpellingText = defineText({
  en: (spelling: string, length: number, misfit?: string) =>
    misfit
      ? `${spelling} is too ${misfit.length > length ? "long" : "short"}. A guess needs exactly ${length} letters.`
      : `${spelling} couldn’t be turned into a word of this list. Confirm it in kana, without converting.`,
  ja: (spelling, length, misfit) =>
    misfit
      ? `「${spelling}」は${misfit.length > length ? "長すぎます" : "短すぎます"}。${length}文字のことばを入力してください。`
      : `「${spelling}」に合うことばが見つかりません。変換せず、かなのまま確定してください。`,
});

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
          // The row must not be left holding the start of that word, ready to be played.
          if (misfit && misfit.length > length && before.length === length) draft.set(misfit);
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
