import { checkGuess } from "@itsumoji/core";
import { WORD_LENGTHS } from "@itsumoji/core/game";
import { languages } from "@itsumoji/core/language";
import { formatClue } from "@itsumoji/core/solver";
import { foldWord, tilesOf } from "@itsumoji/core/tiles";
import { InputError } from "../input-error";
import { KANA, readWord } from "./lists";
import { readLocale, refuseUnused } from "./options";

interface ScoreOptions {
  readonly hints?: boolean;
  readonly locale?: string;
  readonly json?: boolean;
}

export function score(typed: string, actual: string, options: ScoreOptions) {
  const locale = readLocale(options.locale);
  const language = KANA.test(typed + actual) ? languages.ja : undefined;
  if (!language) refuseUnused({ "--hints": options.hints }, "is for words in kana");
  const read = (word: string) => readWord({ language, locale }, word);
  const [guess, answer] = [read(typed), read(actual)];
  const lengthOf = (word: string) => tilesOf(foldWord(word, locale)).length;
  const [length, needed] = [lengthOf(guess), lengthOf(answer)];
  if (length !== needed) {
    throw new InputError(`"${guess}" has ${length} letters, but "${answer}" has ${needed}`);
  }
  const { min, max } = WORD_LENGTHS;
  if (length < min || length > max) {
    throw new InputError(`words need ${min} to ${max} letters, but "${guess}" has ${length}`);
  }
  const row = checkGuess(guess, answer, { hints: options.hints, locale });
  const [, marks, hints] = formatClue(row).split(":");
  console.log(
    options.json ? JSON.stringify({ marks, hints }) : hints ? `${marks}:${hints}` : marks,
  );
}
