"use client";

import { intendedWords, isInKana, languages } from "@itsumoji/core/language";
import { parseGrid } from "@itsumoji/core/solver";
import { tilesOf } from "@itsumoji/core/tiles";
import { useId, useMemo, useRef, useState } from "react";
import { useSettings } from "../../platform/settings";
import { hasKanji, wordsSpelt } from "../../platform/spellings";
import { Button } from "../../ui/button";
import { Form } from "../../ui/fields";
import { useRefusalText } from "../../ui/typing/refusal-text";
import { WordChoices } from "../../ui/typing/word-choices";
import { type Marked, readMarked } from "./marked-text";
import { useSolverText } from "./text";
import { type Source, strayLetter } from "./use-source";

const MAX_PASTED = 2000;

interface WordFormProps {
  shape: Source;
  /** The word being changed. Absent for a new row. */
  word?: string;
  onWord(word: string): void;
  /** Where it is given, the field takes marks too. */
  onMarked?(marked: Marked): void;
  /** Marks without their words say nothing of which board they are on. */
  needsWords?: boolean;
  onCancel?(): void;
}

/** Takes any word of the right length: another game may allow one that this list lacks. */
export function WordForm({ shape, word, onWord, onMarked, needsWords, onCancel }: WordFormProps) {
  const { language, length, guesses, answers } = shape;
  const text = useSolverText();
  const refusalText = useRefusalText();
  const { imeStyle } = useSettings();
  const id = useId();
  const [typed, setTyped] = useState(word ?? "");
  const [refusal, setRefusal] = useState<string>();
  /** The words that kanji in the field may stand for. */
  const [spelt, setSpelt] = useState<string[]>();
  const field = useRef<HTMLInputElement>(null);
  const asking = useRef<object>(undefined);
  const listed = useMemo(
    () => new Set([...guesses, ...answers.map((it) => it.word)]),
    [guesses, answers],
  );
  const wordsMeant = (text: string): [string, ...string[]] =>
    shape.spell && !isInKana(language)
      ? [shape.spell(text)]
      : intendedWords(languages[language], text, (it) => listed.has(it), { imeStyle });
  const choices = spelt ?? wordsMeant(typed);

  /** False if the text has no marks, and so is a word. */
  function takeMarks(text: string): boolean {
    const isWord = listed.has(wordsMeant(text)[0]);
    const marked = onMarked && !isWord && readMarked(text, (it) => wordsMeant(it)[0]);
    if (!marked || (needsWords && "grid" in marked)) return false;
    const rows = "grid" in marked ? marked.grid : marked.clues.map(({ marks }) => marks);
    const words = "clues" in marked ? marked.clues.map((clue) => clue.word) : [];
    const letter = strayLetter(shape, words.join(""));
    if (letter) setRefusal(refusalText({ reason: "bad-letter", letter }));
    else if (rows.some((row) => row.length !== length)) {
      setRefusal(refusalText({ reason: "wrong-length", length }));
    } else {
      setTyped("");
      setRefusal(undefined);
      onMarked(marked);
    }
    return true;
  }

  function submit(read: string) {
    const letter = strayLetter(shape, read);
    if (letter) return setRefusal(refusalText({ reason: "bad-letter", letter }));
    if (tilesOf(read).length !== length)
      return setRefusal(refusalText({ reason: "wrong-length", length }));
    setTyped("");
    setSpelt(undefined);
    setRefusal(undefined);
    onWord(read);
  }

  function settle(words: readonly string[]) {
    const [only, other] = words;
    if (only !== undefined && !other) submit(only);
    else setRefusal(refusalText({ reason: "ambiguous-word", choices: words }));
  }

  async function settleKanji(list: string) {
    const question = {};
    asking.current = question;
    const words = await wordsSpelt(list, length, typed);
    if (asking.current !== question || field.current?.value !== typed) return;
    if (words.length > 1) setSpelt(words);
    settle(words.length > 0 ? words : choices);
  }

  return (
    <Form
      className="flex flex-col gap-1"
      onSubmit={() => {
        if (takeMarks(typed)) return;
        if (shape.list && hasKanji(typed)) void settleKanji(shape.list.id);
        else settle(choices);
      }}
    >
      <div className="flex gap-2">
        <input
          ref={field}
          className="input min-w-0"
          lang={language}
          dir="auto"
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
            setSpelt(undefined);
            setRefusal(undefined);
          }}
          onPaste={(event) => {
            // The field itself would drop a grid's line breaks, and cut it short.
            const pasted = event.clipboardData.getData("text").slice(0, MAX_PASTED);
            if (parseGrid(pasted).length > 0 && takeMarks(`${typed}\n${pasted}`)) {
              event.preventDefault();
            }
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
              {choices.join(" / ")}
            </p>
          )
        )}
      </div>
      {choices.length > 1 && <WordChoices words={choices} language={language} onChoose={submit} />}
    </Form>
  );
}
