"use client";

import type { WordInfo } from "@itsumoji/core/game";
import type { Gloss } from "@itsumoji/core/gloss";
import { type LanguageId, languages } from "@itsumoji/core/language";
import { useSettings } from "../platform/settings";
import { InEnglish, LookUpLink, useGlosses } from "./meaning";

const Glosses = ({ glosses }: { glosses: readonly Gloss[] }) =>
  glosses.map(({ text, locale }, i) => (
    <span key={i} lang={locale}>
      {i > 0 && "; "}
      {text}
    </span>
  ));

/** A word in its usual spelling, with its reading and meaning, and then any words that sound alike. */
export function WordDetails({ info, language }: { info: WordInfo; language: LanguageId }) {
  const { romaji } = useSettings();
  const { glosses, english } = useGlosses({ info, language });
  const { word } = info;
  const [spelling = word, ...otherSpellings] = new Set(info.spellings);
  const ofFirst = glosses.filter((it) => (it.spelling ?? spelling) === spelling);
  // A curator's own words are always shown, and stand in for the shipped ones.
  const shown = ofFirst.filter(({ source }) => source === ofFirst[0]?.source);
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
      <p className="text-sm">
        <Glosses glosses={shown} />
      </p>
      {otherSpellings.map((other) => (
        <p key={other} className="text-sm text-soft">
          <span lang={language} className="mr-2 font-bold">
            {other}
          </span>
          <Glosses glosses={glosses.filter((it) => it.spelling === other)} />
        </p>
      ))}
      {english.length > 0 && (
        <p key={word} className="flex flex-wrap gap-x-3 text-sm">
          <LookUpLink info={info} language={language} />
          <InEnglish>{english.join(" / ")}</InEnglish>
        </p>
      )}
    </div>
  );
}
