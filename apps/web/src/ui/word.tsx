"use client";

import type { KnownWord } from "@itsumoji/core/game";
import { type LanguageId, languages } from "@itsumoji/core/language";
import { useSettings } from "../platform/settings";
import { InEnglish, LookUpLink, languageOf, useMeaning } from "./meaning";

/** A word in its usual spelling, with its reading and meaning, and then any words that sound alike. */
export function WordDetails({ info, language }: { info: KnownWord; language: LanguageId }) {
  const { romaji } = useSettings();
  const { definition, isUndefined, showsMeanings } = useMeaning({ info, language });
  const { word, spellings, meanings } = info;
  const [spelling = word, ...otherSpellings] = spellings;
  const isPaired = spellings.length === meanings.length;
  const meaning = showsMeanings ? (isPaired ? meanings[0] : meanings.join("; ")) : definition;
  const readings = [spelling !== word && word, romaji && languages[language].romanize?.(word)];
  return (
    <div className="flex min-w-0 flex-col gap-0.5 [overflow-wrap:anywhere]">
      <p lang={language} className="flex flex-wrap items-baseline gap-x-3">
        <strong className="font-serif text-2xl">{spelling}</strong>
        {readings.map(
          (reading) =>
            reading && (
              <span key={reading} className="text-soft">
                {reading}
              </span>
            ),
        )}
      </p>
      <p lang={languageOf(meaning)} className="text-sm">
        {meaning}
      </p>
      {otherSpellings.map((other, i) => (
        <p key={other} className="text-sm text-soft">
          <span lang={language} className="mr-2 font-bold">
            {other}
          </span>
          {isPaired && showsMeanings && (
            <span lang={languageOf(meanings[i + 1])}>{meanings[i + 1]}</span>
          )}
        </p>
      ))}
      {(definition || isUndefined) && (
        <p key={word} className="flex flex-wrap gap-x-3 text-sm">
          <LookUpLink info={info} language={language} />
          {meanings.length > 0 && <InEnglish>{meanings.join(" / ")}</InEnglish>}
        </p>
      )}
    </div>
  );
}
