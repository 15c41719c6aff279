"use client";

import { useSettings } from "../../platform/settings";
import { useMarkText } from "../board/mark-text";
import { FlickKeyboard } from "./flick-keyboard";
import { GojuonKeyboard } from "./gojuon-keyboard";
import { BackspaceKey, EnterKey, Key, type KeyboardProps, useKeyText } from "./key";

/** Rows of letters, with Delete and Enter beside the last. */
function LetterKeyboard({ draft, known, onSubmit }: KeyboardProps) {
  const marks = useMarkText();
  const rows = draft.language.keyboard;
  return (
    <div className="keys auto-rows-fr gap-1.5">
      {rows.map((row) => (
        <div key={row} className="flex justify-center gap-1">
          {row === rows.at(-1) && <BackspaceKey draft={draft} className="flex-1" />}
          {[...row].map((letter) => (
            <Key
              key={letter}
              name={letter}
              mark={known.get(letter)}
              aria-label={marks.tile(letter, known.get(letter))}
              className="w-[calc(10%-0.225rem)] uppercase"
              onPress={() => draft.type(letter)}
            />
          ))}
          {row === rows.at(-1) && <EnterKey onSubmit={onSubmit} className="flex-1" />}
        </div>
      ))}
    </div>
  );
}

/** The on-screen keys for the draft's language, in the layout that the player chose. */
export function Keyboard(props: KeyboardProps) {
  const { keyboard } = useSettings();
  const isKana = props.draft.language.unit === "kana";
  const Keys = !isKana ? LetterKeyboard : keyboard === "flick" ? FlickKeyboard : GojuonKeyboard;
  return (
    <fieldset
      aria-label={useKeyText().keyboard}
      translate="no"
      className="keyboard"
      data-kana={isKana || undefined}
    >
      <Keys {...props} />
    </fieldset>
  );
}
