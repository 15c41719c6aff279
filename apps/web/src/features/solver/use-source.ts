import { GUESS_LIMITS } from "@itsumoji/core/game";
import { foreignLetter, isInKana, languages } from "@itsumoji/core/language";
import { asWritten, foldWord, isPlain, strayCharacter } from "@itsumoji/core/tiles";
import { useMemo } from "react";
import type { SolverWords } from "../../workers/solver";
import { useListWords } from "../../workers/solver-words";
import { type OwnFile, useOwnFile, wordLength } from "./own-files";
import { OWN_FILE, type Position } from "./position";

/** A list as the page needs it, from the server or from the player's files. */
export interface Source extends SolverWords {
  readonly name: string;
  /** Only of the player's files: the same for the same answers, on any device. */
  readonly digest?: string;
  /** Only of the player's files: a word as they write it. */
  readonly spell?: (typed: string) => string;
  /** The files are in some other writing than a to z or kana, so words keep their own case. */
  readonly keepsCase?: boolean;
}

/** A word's first letter that cannot be the list's. A player's own files may be in any alphabet. */
export function strayLetter({ list, language }: Source, word: string): string | undefined {
  if (list) return foreignLetter(languages[language], word);
  return isInKana(language) ? /[^ぁ-ゖー]/u.exec(word)?.[0] : strayCharacter(foldWord(word));
}

function digestOf(words: string): string {
  let hash = 0;
  for (let i = 0; i < words.length; i++) hash = (Math.imul(hash, 31) + words.charCodeAt(i)) >>> 0;
  return hash.toString(36);
}

function fromFiles(answers: OwnFile, guesses: OwnFile = answers): Source {
  // These two letters are Turkish or Azerbaijani, where I is the capital of ı.
  const locale = /[İı]/.test(answers.words + guesses.words) ? "tr" : undefined;
  const [allowed, possible] = [guesses.words.split("\n"), answers.words.split("\n")];
  const show = asWritten([allowed, possible], locale);
  const spell = (typed: string) => show(foldWord(typed, locale));
  const [shownGuesses, shownAnswers] = [allowed.map(spell), possible.map(spell)];
  return {
    key: `${OWN_FILE} ${answers.at} ${guesses.at}`,
    name: answers.name,
    digest: digestOf(shownAnswers.join("\n")),
    locale,
    spell,
    keepsCase: ![...shownGuesses, ...shownAnswers].every(isPlain),
    pool: "answers",
    guesses: shownGuesses,
    answers: shownAnswers.map((word) => ({ word, spellings: [], meanings: [] })),
    blocked: [],
    weights: undefined,
    anyLetters: false,
    // Any other alphabet is typed as English is: with no conversion.
    language: /^[ぁ-ゖ]/.test(shownAnswers[0] ?? "") ? "ja" : "en",
    length: wordLength(answers),
    maxGuesses: GUESS_LIMITS.usual,
  };
}

/** @param wanted The length to solve, in a list that has several. */
export function useSource({ list, closed }: Position, wanted: number | undefined) {
  const isOwn = list === OWN_FILE;
  const [answers, guesses] = [useOwnFile("answers"), useOwnFile("guesses")];
  const { words, ...listed } = useListWords(
    isOwn ? undefined : list,
    wanted,
    closed ? "answers" : "edited",
  );
  const { name = "" } = listed;

  const source = useMemo((): Source | undefined => {
    const own = answers ?? guesses;
    return isOwn ? own && fromFiles(own, guesses) : words && { ...words, name };
  }, [isOwn, answers, guesses, words, name]);

  return { ...listed, source };
}
