"use client";

import { isInKana, languages } from "@itsumoji/core/language";
import { useId, useState } from "react";
import type { ListShape } from "../../platform/lists";
import { useSettings } from "../../platform/settings";
import { Button } from "../../ui/button";
import { useRefusalText } from "../../ui/typing/refusal-text";
import { useSolverText } from "./text";

interface WordFormProps {
  shape: ListShape;
  /** The word being changed. Absent for a new row. */
  word?: string;
  onWord(word: string): void;
  onCancel?(): void;
}

/** Takes any word of the right length: another game may allow one that this list lacks. */
export function WordForm({ shape: { language, length }, word, onWord, onCancel }: WordFormProps) {
  const text = useSolverText();
  const refusalText = useRefusalText();
  const { imeStyle } = useSettings();
  const id = useId();
  const [typed, setTyped] = useState(word ?? "");
  const [refusal, setRefusal] = useState<string>();
  const read = languages[language].read(typed, { imeStyle });

  function submit() {
    const [letter] = (isInKana(language) ? /[^ぁ-ゖー]/u : /[^\p{L}\p{M}]/u).exec(read) ?? [];
    if (letter) return setRefusal(refusalText({ reason: "bad-letter", letter }));
    if ([...read].length !== length)
      return setRefusal(refusalText({ reason: "wrong-length", length }));
    setTyped("");
    onWord(read);
  }

  return (
    <form
      className="flex flex-col gap-1"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <div className="flex gap-2">
        <input
          className="input min-w-0"
          lang={language}
          aria-label={text.guess}
          aria-invalid={refusal !== undefined}
          aria-describedby={id}
          placeholder={text.placeholder[language]}
          // biome-ignore lint/a11y/noAutofocus: it takes the place of the button that was pressed
          autoFocus={word !== undefined}
          autoCapitalize="none"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="done"
          maxLength={40}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setRefusal(undefined);
          }}
          onKeyDown={({ key, nativeEvent }) =>
            key === "Escape" && !nativeEvent.isComposing && onCancel?.()
          }
        />
        <Button type="submit" variant="primary" className="shrink-0">
          {word === undefined ? text.add : text.save}
        </Button>
      </div>
      <div id={id} className="text-sm empty:hidden">
        {refusal ? (
          <p role="alert" className="text-accent">
            {refusal}
          </p>
        ) : (
          isInKana(language) &&
          /[a-z]/i.test(typed) && (
            <p lang="ja" className="text-soft">
              {read}
            </p>
          )
        )}
      </div>
    </form>
  );
}
