"use client";

import type { Refusal } from "@itsumoji/core/game";
import { foreignLetter, isInKana, possibleWords } from "@itsumoji/core/language";
import { type ReactNode, useEffect, useState } from "react";
import type { ListShape } from "../../platform/lists";
import { useSettings } from "../../platform/settings";
import { useRefusalText } from "../../ui/typing/refusal-text";
import { useDraft, useWatch } from "../../ui/typing/use-draft";
import { WordChoices } from "../../ui/typing/word-choices";
import { useGameExtras } from "./extras";
import { useGameText } from "./text";
import { useSpelling, useSpellingText } from "./use-spelling";

const MESSAGE_MS = 7000;

/** Why a word goes back to the player: a rule, or something to tell them. */
export type Rejection = Refusal | { reason: "other"; message: string };

/**
 * Plays keystrokes, which core's `readGuess` turns into a word. Whatever comes back is shown, and
 * they return to the row.
 */
export type Play = (typed: string) => Rejection | undefined;

export type GuessEntry = ReturnType<typeof useGuessEntry>;

/** A message about the word `at` in the row, or about a `late` one that found the row in use. */
interface Shown {
  rejection: Rejection;
  at?: string;
  late?: string;
  /** It is about kanji that did not fill the row. */
  isDoubt?: boolean;
}

/** The word being typed, and what is said when it is refused. Every mode shares it. */
export function useGuessEntry(shape: ListShape, listId: string | undefined, play: Play) {
  const draft = useDraft(shape.language, shape.length);
  const { language } = draft;
  const { imeStyle } = useSettings();
  const read = (typed: string) => language.read(typed, { imeStyle });
  const wordsOf = (typed: string) => possibleWords(language, typed, { imeStyle });
  const text = useGameText();
  const whyUnread = useSpellingText();
  const describe = useRefusalText();
  const { SuggestWord } = useGameExtras();
  const [refusals, setRefusals] = useState(0);
  const [shown, setShown] = useState<Shown>();
  const [played, setPlayed] = useState<string>();

  useEffect(() => {
    // A message with a button in it stays until the word is changed.
    const hasButton =
      shown?.at !== undefined &&
      ["unknown-word", "ambiguous-word"].includes(shown.rejection.reason);
    if (!shown || hasButton) return;
    const timer = setTimeout(() => setShown(undefined), MESSAGE_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  useEffect(() => {
    if (!played) return;
    const timer = setTimeout(() => setPlayed(undefined), MESSAGE_MS);
    return () => clearTimeout(timer);
  }, [played]);

  const complain = (rejection: Rejection, isDoubt = false) => {
    setShown({ rejection, at: draft.word(), isDoubt });
    setRefusals((count) => count + 1);
  };

  const reject = (typed: string, rejection: Rejection) => {
    draft.set(typed);
    complain(rejection);
  };

  /** Returns a word that the server has refused, unless the player has begun to type another. */
  const giveBack = (typed: string, rejection: Rejection) => {
    const { letters, pending } = draft.shown();
    if (letters || pending) setShown({ rejection, late: read(typed) });
    else reject(typed, rejection);
  };

  const wrongLength = { reason: "wrong-length", length: shape.length } as const;
  const misfit = (typed: string): Rejection | undefined => {
    const word = read(typed);
    const { letters, pending } = language.compose(word);
    if (pending && letters.length >= shape.length) return wrongLength;
    if (pending && !foreignLetter(language, letters))
      return { reason: "other", message: text.unfinished(pending) };
    const letter = foreignLetter(language, word);
    if (letter !== undefined) return { reason: "bad-letter", letter };
    return wordsOf(typed).some(({ length }) => length === shape.length) ? undefined : wrongLength;
  };

  const playRow = () => {
    const typed = draft.keystrokes();
    // Why the row is short says more than that it is.
    if (shown?.isDoubt && shown.at === draft.word() && misfit(typed))
      return complain(shown.rejection, true);
    const rejection = misfit(typed) ?? play(typed);
    if (rejection) return reject(typed, rejection);
    draft.set("");
    setShown(undefined);
    setPlayed(typed);
    setRefusals(0);
  };

  const { submit, takeSpelling } = useSpelling({
    list: listId,
    length: shape.length,
    draft,
    submit: playRow,
    onDoubt: (spelling, choices, word) =>
      complain(
        choices.length > 0
          ? { reason: "ambiguous-word", choices }
          : {
              reason: "other",
              message: whyUnread(spelling, shape.length, word),
            },
        true,
      ),
  });

  const stillApplies = useWatch(draft, () => shown?.at === draft.word());
  const isTooLong = useWatch(
    draft,
    ({ letters }) =>
      letters.length > shape.length &&
      wordsOf(draft.keystrokes()).every(({ length }) => length !== shape.length),
  );
  const said: Shown | undefined =
    stillApplies || shown?.late ? shown : isTooLong ? { rejection: wrongLength } : undefined;
  let message: ReactNode;
  if (said) {
    const { rejection, late } = said;
    const hasSmallKana = rejection.reason === "wrong-length" && isInKana(shape.language);
    message = (
      <>
        {late && rejection.reason !== "unknown-word" && <span>{text.notPlayed(late)}</span>}
        {rejection.reason === "other" ? rejection.message : describe(rejection)}
        {hasSmallKana && <span className="font-normal text-soft">{text.smallKana}</span>}
        {rejection.reason === "unknown-word" &&
          !rejection.acceptedFrom &&
          SuggestWord &&
          listId && <SuggestWord key={rejection.word} list={listId} word={rejection.word} />}
        {rejection.reason === "ambiguous-word" && (
          <WordChoices words={rejection.choices} language={shape.language} onChoose={draft.set} />
        )}
      </>
    );
  }

  /** Says so if the newest scored word is the list's reading of what was just typed. */
  function readAs(word = "") {
    if (!played || !wordsOf(played).includes(word)) return undefined;
    const literal = read(played);
    return literal === word ? undefined : text.readAs(literal, word);
  }

  const overflow = (typed: string) => complain(misfit(read(typed)) ?? wrongLength);

  return {
    shape,
    draft,
    read,
    refusals,
    message,
    readAs,
    submit,
    giveBack,
    overflow,
    takeSpelling,
  };
}
