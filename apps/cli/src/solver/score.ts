import { scoreRow, WORD_LENGTHS } from "@itsumoji/core/game";
import { kanaHint, languages } from "@itsumoji/core/language";
import { formatClue } from "@itsumoji/core/solver";
import { InputError } from "../input-error";
import { readWord } from "./lists";

const KANA = /[\p{Script=Hiragana}\p{Script=Katakana}]/u;

export function score(typed: string, actual: string, options: { hints?: boolean; json?: boolean }) {
  const language = KANA.test(typed + actual) ? languages.ja : undefined;
  const [guess, answer] = [readWord({ language }, typed), readWord({ language }, actual)];
  const [{ length }, { length: needed }] = [[...guess], [...answer]];
  if (length !== needed) {
    throw new InputError(`"${guess}" has ${length} letters, but "${answer}" has ${needed}`);
  }
  const { min, max } = WORD_LENGTHS;
  if (length < min || length > max) {
    throw new InputError(`words need ${min} to ${max} letters, but "${guess}" has ${length}`);
  }
  const row = scoreRow(guess, answer, options.hints ? kanaHint : undefined);
  const [, marks, hints] = formatClue(row).split(":");
  console.log(
    options.json ? JSON.stringify({ marks, hints }) : hints ? `${marks}:${hints}` : marks,
  );
}
