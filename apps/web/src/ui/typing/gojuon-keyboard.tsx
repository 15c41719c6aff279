"use client";

import { KANA_MODIFIERS, kanaForms, kanaToRomaji, modifyKana } from "@itsumoji/core/language";
import { memo } from "react";
import { useSettings } from "../../platform/settings";
import { useMarkText } from "../board/mark-text";
import { useScript } from "../board/script";
import { BackspaceKey, EnterKey, Key, type KeyboardProps, lookOf, Pips, useKeyText } from "./key";
import { useWatch } from "./use-draft";

type KeysProps = Omit<KeyboardProps, "onSubmit">;

const looksTheSame = (a: KeysProps, b: KeysProps) =>
  a.draft === b.draft &&
  [...a.known].join() === [...b.known].join() &&
  a.places?.join(" ") === b.places?.join(" ");

/** Most of the screen's elements, which only a scored guess changes. */
const KanaKeys = memo(function KanaKeys({ draft, known, places }: KeysProps) {
  const marks = useMarkText();
  const { romaji } = useSettings();
  const script = useScript();
  return draft.language.keyboard.flatMap((row, y) =>
    [...row].map((kana, x) => {
      if (kana === " ") return null;
      const forms = kanaForms(kana);
      const look = lookOf(kana, { known, places });
      const spoken = forms.filter((form) => form === kana || known.has(form));
      return (
        <Key
          key={kana}
          name={kana}
          mark={look}
          aria-label={spoken
            .map((form) => marks.tile(form, form === kana ? look : known.get(form)))
            .join("; ")}
          style={{ gridArea: `${y + 1} / ${x + 1}` }}
          onPress={() => draft.type(kana)}
        >
          <span lang="ja">{script(kana)}</span>
          {romaji && (
            <span
              className="-mt-1.5 text-[9px] before:content-[attr(data-romaji)]"
              data-romaji={kanaToRomaji(kana)}
            />
          )}
          <Pips letters={forms.slice(1)} known={known} />
        </Key>
      );
    }),
  );
}, looksTheSame);

function ModifierKeys({ draft, known }: KeysProps) {
  const text = useKeyText();
  const script = useScript();
  const last = useWatch(draft, ({ letters, pending }) => (pending ? "" : letters.slice(-1)));
  return (
    <div className="col-span-5 grid grid-cols-3 gap-[3px]">
      {KANA_MODIFIERS.map((modifier) => {
        // The key shows the kana that it would make, and what is known of that kana.
        const result = modifyKana(last, modifier);
        return (
          <Key
            key={modifier}
            name={modifier}
            className="action overflow-hidden"
            mark={result ? known.get(result) : undefined}
            aria-label={text.modifiers[modifier]}
            onPress={() => draft.changeLast((letter) => modifyKana(letter, modifier))}
          >
            <span
              lang="ja"
              aria-hidden
              className={
                result || modifier === "小"
                  ? ""
                  : "translate-x-2 translate-y-2 text-3xl leading-none"
              }
            >
              {script(result ?? modifier)}
            </span>
          </Key>
        );
      })}
    </div>
  );
}

export function GojuonKeyboard({ draft, known, places, onSubmit }: KeyboardProps) {
  return (
    <div className="keys grid-cols-10 grid-rows-[repeat(5,1fr)_1.15fr]">
      <KanaKeys draft={draft} known={known} places={places} />
      <div className="col-span-full row-start-6 grid grid-cols-subgrid">
        <BackspaceKey draft={draft} className="col-span-2" />
        <ModifierKeys draft={draft} known={known} />
        <EnterKey onSubmit={onSubmit} className="col-span-3" />
      </div>
    </div>
  );
}
