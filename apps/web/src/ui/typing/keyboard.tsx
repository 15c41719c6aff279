"use client";

import { type ReactNode, useEffect, useRef } from "react";
import { useSettings } from "../../platform/settings";
import { useMarkText } from "../board/mark-text";
import { afterFrame } from "../frames";
import { FlickKeyboard } from "./flick-keyboard";
import { GojuonKeyboard } from "./gojuon-keyboard";
import { BackspaceKey, EnterKey, Key, type KeyboardProps, useKeyText } from "./key";
import { useWatch } from "./use-draft";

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

/**
 * Marks the keys that cannot stand in the next place. It does so outside React and a frame late, so
 * that a key press draws no key again and its letter does not wait for their new style.
 */
function NextPlace({ draft, places, children }: KeyboardProps & { children: ReactNode }) {
  const keys = useRef<HTMLDivElement>(null);
  const place = useWatch(draft, ({ letters }) => (places?.[letters.length] ? letters.length : -1));
  const markKeys = () => {
    for (const key of keys.current?.querySelectorAll<HTMLElement>("[data-fits], [data-out]") ??
      []) {
      const fits = key.dataset.fits?.split(" ").includes(String(place));
      key.toggleAttribute("data-out", place >= 0 && !fits);
    }
  };
  useEffect(() => afterFrame(markKeys));
  return (
    <div ref={keys} className="h-full">
      {children}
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
      <NextPlace {...props}>
        <Keys {...props} />
      </NextPlace>
    </fieldset>
  );
}
