"use client";

import type { Gloss } from "@itsumoji/core/gloss";
import { isInKana, languages } from "@itsumoji/core/language";
import { furigana } from "@itsumoji/core/lesson";
import { useSettings } from "../platform/settings";
import { hasKanji } from "../platform/spellings";
import { defineText } from "../platform/text";
import { lazyPart } from "./lazy";
import type { LessonProps } from "./lesson";
import { InEnglish, LookUpLink, useGlosses } from "./meaning";
import { RubyText } from "./ruby";

const LessonDetails = lazyPart(async () => (await import("./lesson")).LessonDetails);

const useText = defineText({
  en: "A word that word games allow, but our dictionary does not explain.",
  ja: "回答には使えますが、このゲームの辞書には意味が載っていないことばです。",
});

const Glosses = ({ glosses }: { glosses: readonly Gloss[] }) =>
  glosses.map(({ text, locale }, i) => (
    <span key={i} lang={locale}>
      {i > 0 && "; "}
      {text}
    </span>
  ));

/** A word's card: its spelling, reading and meaning, any words that sound alike, and its lesson. */
export function WordDetails({ info, language, isOpen }: LessonProps) {
  const { romaji } = useSettings();
  const { glosses, english, isLoading } = useGlosses({ info, language });
  const { word } = info;
  const [spelling = word, ...otherSpellings] = new Set(info.spellings);
  const ofFirst = glosses.filter((it) => (it.spelling ?? spelling) === spelling);
  // A curator's own words are always shown, and stand in for the shipped ones.
  const shown = ofFirst.filter(({ source }) => source === ofFirst[0]?.source);
  const noMeaning = useText();
  const isUnexplained = !isLoading && glosses.length + english.length === 0;
  return (
    <div className="flex min-w-0 flex-col gap-0.5 [overflow-wrap:anywhere]">
      <p lang={language} className="flex flex-wrap items-baseline gap-x-3">
        <strong className="font-serif text-2xl">
          <RubyText parts={furigana(spelling, word)} />
        </strong>
        {spelling !== word && isInKana(language) && (
          <span className={hasKanji(spelling) ? "sr-only" : "text-soft"}>{word}</span>
        )}
        {romaji && <span className="text-soft">{languages[language].romanize?.(word)}</span>}
      </p>
      <p className="text-sm">
        {isUnexplained ? (
          <span className="text-soft">{noMeaning}</span>
        ) : (
          <Glosses glosses={shown} />
        )}
      </p>
      {otherSpellings.map((other) => (
        <p key={other} className="text-sm text-soft">
          <span lang={language} className="mr-2 font-bold">
            {other}
          </span>
          <Glosses glosses={glosses.filter((it) => it.spelling === other)} />
        </p>
      ))}
      {(english.length > 0 || isUnexplained) && (
        <p key={word} className="flex flex-wrap gap-x-3 text-sm">
          <LookUpLink info={info} language={language} />
          {!isUnexplained && <InEnglish>{english.join(" / ")}</InEnglish>}
        </p>
      )}
      <LessonDetails key={`lesson ${word}`} info={info} language={language} isOpen={isOpen} />
    </div>
  );
}
