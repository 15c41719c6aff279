import { GUESS_LIMITS } from "@itsumoji/core/game";
import { foreignLetter, isInKana, languages } from "@itsumoji/core/language";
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
}

/** A word's first letter that cannot be the list's. A player's own files may be in any alphabet. */
export function strayLetter({ list, language }: Source, word: string): string | undefined {
  if (list) return foreignLetter(languages[language], word);
  return (isInKana(language) ? /[^ぁ-ゖー]/u : /[^\p{L}\p{M}]/u).exec(word)?.[0];
}

function digestOf({ words }: OwnFile): string {
  let hash = 0;
  for (let i = 0; i < words.length; i++) hash = (Math.imul(hash, 31) + words.charCodeAt(i)) >>> 0;
  return hash.toString(36);
}

function fromFiles(answers: OwnFile, guesses: OwnFile = answers): Source {
  return {
    key: `${OWN_FILE} ${answers.at} ${guesses.at}`,
    name: answers.name,
    digest: digestOf(answers),
    pool: "answers",
    guesses: guesses.words.split("\n"),
    answers: answers.words.split("\n").map((word) => ({ word, spellings: [], meanings: [] })),
    blocked: [],
    weights: undefined,
    anyLetters: false,
    // Any other alphabet is typed as English is: with no conversion.
    language: /^[ぁ-ゖ]/.test(answers.words) ? "ja" : "en",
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
