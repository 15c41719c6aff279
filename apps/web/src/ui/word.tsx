"use client";

import type { WordInfo } from "@itsumoji/core/game";
import { type LanguageId, languages } from "@itsumoji/core/language";
import { useSettings } from "../platform/settings";

/** A word in its usual spelling, with its reading and meaning, and then any words that sound alike. */
export function WordDetails({ info, language }: { info: WordInfo; language: LanguageId }) {
  const { romaji } = useSettings();
  const { word, spellings, meanings } = info;
  const [spelling = word, ...otherSpellings] = spellings;
  const isPaired = spellings.length === meanings.length;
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
      <p lang={languageOf(meanings[0])} className="text-sm">
        {isPaired ? meanings[0] : meanings.join("; ")}
      </p>
      {otherSpellings.map((other, i) => (
        <p key={other} className="text-sm text-soft">
          <span lang={language} className="mr-2 font-bold">
            {other}
          </span>
          {isPaired && <span lang={languageOf(meanings[i + 1])}>{meanings[i + 1]}</span>}
        </p>
      ))}
    </div>
  );
}

/** Built-in meanings are English, but a curator may write them in Japanese. */
export function languageOf(meaning = ""): LanguageId {
  return /[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]/u.test(meaning) ? "ja" : "en";
}
