"use client";

import type { Refusal } from "@itsumoji/core/game";
import { foreignLetter, isInKana } from "@itsumoji/core/language";
import { type ReactNode, useEffect, useState } from "react";
import type { ListShape } from "../../platform/lists";
import { OpenRow } from "../../ui/board/tile";
import { useRefusalText } from "../../ui/typing/refusal-text";
import { TextInput } from "../../ui/typing/text-input";
import { type Draft, useDraft, useWatch } from "../../ui/typing/use-draft";
import { useGameExtras } from "./extras";
import { useGameText } from "./text";

const MESSAGE_MS = 7000;

/** Why a word goes back to the player: a rule, or something to tell them. */
export type Rejection = Refusal | { reason: "other"; message: string };

/** Plays a word. Whatever comes back is shown, and the word returns to the row. */
export type Play = (word: string) => Rejection | undefined;

export type GuessEntry = ReturnType<typeof useGuessEntry>;

function DraftRow(props: { shape: ListShape; draft: Draft; refusals: number }) {
  const letters = useWatch(props.draft, (shown) => shown.letters);
  const pending = useWatch(props.draft, (shown) => shown.pending);
  return (
    <OpenRow
      active
      {...props.shape}
      letters={letters}
      pending={pending}
      refusals={props.refusals}
    />
  );
}

/** The row being typed, and what is said when a word is refused. Every mode shares it. */
export function useGuessEntry(shape: ListShape, listId: string | undefined, play: Play) {
  const draft = useDraft(shape.language, shape.length);
  const text = useGameText();
  const describe = useRefusalText();
  const { SuggestWord } = useGameExtras();
  const [refusals, setRefusals] = useState(0);
  const [shown, setShown] = useState<{ rejection: Rejection; at: string }>();

  useEffect(() => {
    // A message with a button in it stays until the word is changed.
    if (!shown || shown.rejection.reason === "unknown-word") return;
    const timer = setTimeout(() => setShown(undefined), MESSAGE_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  const complain = (rejection: Rejection) => {
    setShown({ rejection, at: draft.word() });
    setRefusals((count) => count + 1);
  };

  const reject = (word: string, rejection: Rejection) => {
    draft.set(word);
    complain(rejection);
  };

  const misfit = (word: string): Rejection | undefined => {
    const { letters, pending } = draft.language.compose(word);
    if (pending && !foreignLetter(draft.language, letters))
      return { reason: "other", message: text.unfinished(pending) };
    const letter = foreignLetter(draft.language, word);
    if (letter !== undefined) return { reason: "bad-letter", letter };
    return word.length === shape.length
      ? undefined
      : { reason: "wrong-length", length: shape.length };
  };

  const submit = () => {
    const word = draft.word();
    const rejection = misfit(word) ?? play(word);
    if (rejection) return reject(word, rejection);
    draft.set("");
    setShown(undefined);
    setRefusals(0);
  };

  const stillApplies = useWatch(draft, () => shown?.at === draft.word());
  let message: ReactNode;
  if (shown && stillApplies) {
    const { rejection } = shown;
    const hasSmallKana = rejection.reason === "wrong-length" && isInKana(shape.language);
    message = (
      <>
        {rejection.reason === "other" ? rejection.message : describe(rejection)}
        {hasSmallKana && <span className="font-normal text-soft">{text.smallKana}</span>}
        {rejection.reason === "unknown-word" && SuggestWord && listId && (
          <SuggestWord key={rejection.word} list={listId} word={rejection.word} />
        )}
      </>
    );
  }

  const row = (
    <div key="draft" className="relative w-fit">
      <DraftRow shape={shape} draft={draft} refusals={refusals} />
      <TextInput
        draft={draft}
        onSubmit={submit}
        onOverflow={(typed) =>
          complain(
            misfit(draft.language.read(typed)) ?? { reason: "wrong-length", length: shape.length },
          )
        }
      />
    </div>
  );

  return { draft, row, message, submit, reject };
}
