"use client";

import type { KnownWord } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import type { Locale } from "@itsumoji/core/site";
import { type ReactNode, useState } from "react";
import { useDefinition } from "../platform/definitions";
import { useSettings } from "../platform/settings";
import { defineText } from "../platform/text";
import { useCredit } from "./credit";

/** The dictionaries' meanings are in this locale. A player in any other is shown definitions. */
export const MEANINGS_LOCALE: Locale = "en";

/** Dictionaries that explain each language's words in Japanese. */
const DICTIONARIES: Record<LanguageId, string> = {
  ja: "https://www.weblio.jp/content/",
  en: "https://ejje.weblio.jp/content/",
};

const useText = defineText({
  en: { lookUp: "Look it up", english: "In English" },
  ja: { lookUp: "辞書で調べる", english: "英語で見る" },
});

/** Built-in meanings are English, but a curator may write them in Japanese. */
export function languageOf(meaning = ""): LanguageId {
  return /[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]/u.test(meaning) ? "ja" : "en";
}

interface MeaningProps {
  info: KnownWord;
  language: LanguageId;
}

/** What stands in place of a word's meanings, where the player's language is not theirs. */
export function useMeaning({ info, language }: MeaningProps) {
  useCredit(language);
  const isForeign = useSettings().locale !== MEANINGS_LOCALE;
  const { definition, isLoading } = useDefinition(isForeign ? info : undefined, language);
  const isUndefined = isForeign && !isLoading && !definition && info.fromDictionary === true;
  return { definition, isUndefined, showsMeanings: !(isLoading || definition || isUndefined) };
}

const LINK = "link inline-block py-1 text-xs";

export function LookUpLink({ info, language }: MeaningProps) {
  const href = DICTIONARIES[language] + encodeURIComponent(info.spellings[0] ?? info.word);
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
        <span lang={MEANINGS_LOCALE} className="block w-full">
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
  const { definition, isUndefined, showsMeanings } = useMeaning(word);
  const [meaning] = word.info.meanings;
  if (isUndefined && links) {
    return (
      <>
        <LookUpLink {...word} />
        <span className="ml-3">{meaning && <InEnglish key={meaning}>{meaning}</InEnglish>}</span>
      </>
    );
  }
  const shown = showsMeanings ? meaning : definition;
  return <span lang={languageOf(shown)}>{shown}</span>;
}
