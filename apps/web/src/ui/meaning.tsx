"use client";

import type { WordInfo } from "@itsumoji/core/game";
import { chooseGlosses, DICTIONARY_LOCALE, type Gloss } from "@itsumoji/core/gloss";
import type { LanguageId } from "@itsumoji/core/language";
import type { Locale } from "@itsumoji/core/site";
import { type ReactNode, useState } from "react";
import { useReader } from "../platform/definitions";
import { useSettings } from "../platform/settings";
import { defineText } from "../platform/text";
import { useCredit } from "./credit";

/** Where a reader of each locale looks up a word of each language. */
const DICTIONARIES: Record<Locale, Record<LanguageId, string>> = {
  ja: { ja: "https://www.weblio.jp/content/", en: "https://ejje.weblio.jp/content/" },
  en: { ja: "https://en.wiktionary.org/wiki/", en: "https://en.wiktionary.org/wiki/" },
};

const useText = defineText({
  en: { lookUp: "Look it up", english: "In English" },
  ja: { lookUp: "辞書で調べる", english: "英語で見る" },
});

interface MeaningProps {
  info: WordInfo;
  language: LanguageId;
}

/** A word's glosses for the player, best first. The dictionary's English is apart if it is foreign. */
export function useGlosses({ info, language }: MeaningProps) {
  useCredit(language);
  const { isLoading, ...reader } = useReader(info, language);
  const all = isLoading ? [] : chooseGlosses(info, reader);
  const isForeign = (gloss: Gloss) =>
    gloss.source === "dictionary" && gloss.locale !== reader.locale;
  const glosses = all.filter((gloss) => !isForeign(gloss));
  return { glosses, english: all.filter(isForeign).map(({ text }) => text), isLoading };
}

const LINK = "link inline-block py-1 text-xs";

export function LookUpLink({ info, language }: MeaningProps) {
  const href =
    DICTIONARIES[useSettings().locale][language] +
    encodeURIComponent(info.spellings[0] ?? info.word);
  return (
    <a className={LINK} href={href} target="_blank" rel="noreferrer">
      {useText().lookUp}
    </a>
  );
}

/** The dictionary's English, one tap away. */
export function InEnglish({ children }: { children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className={LINK}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {useText().english}
      </button>
      {isOpen && (
        <span lang={DICTIONARY_LOCALE} className="block w-full">
          {children}
        </span>
      )}
    </>
  );
}

/**
 * A word's first meaning, in the player's language if it can be.
 * @param props.links Offers a dictionary and the English where it cannot. Not for use in a button.
 */
export function Meaning({ links, ...word }: MeaningProps & { links?: boolean | undefined }) {
  const { glosses, english } = useGlosses(word);
  const [[gloss], [meaning]] = [glosses, english];
  if (gloss) return <span lang={gloss.locale}>{gloss.text}</span>;
  if (!(links && meaning)) return <span lang={DICTIONARY_LOCALE}>{meaning}</span>;
  return (
    <>
      <LookUpLink {...word} />
      <span className="ml-3">
        <InEnglish key={meaning}>{meaning}</InEnglish>
      </span>
    </>
  );
}
