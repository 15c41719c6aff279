import { WORD_LENGTHS, type WordInfo } from "@itsumoji/core/game";
import { isInKana, languages } from "@itsumoji/core/language";
import { likelihoodOf, WEIGHTS } from "@itsumoji/core/likelihood";
import { headwordOf, lettersOf, separatorsOf } from "@itsumoji/core/phrase";
import { dictionary, findWord, hasDictionary, isName } from "@itsumoji/words";
import { weightsFile } from "@itsumoji/words/weights";
import type { ListShape } from "./entries";

/** Fills in what is missing. A given spelling picks its own meaning from among the homophones. */
export function fillIn<Info extends WordInfo>({ language }: ListShape, info: Info): Info {
  const known = info.meanings.length === 0 && findWord(language, info.word);
  if (!known) return info;
  if (info.spellings.length === 0) return { ...info, ...known };
  if (known.spellings.length === 0) {
    // "Japan" is not the dictionary's japan, nor "a part" its apart.
    const isOther =
      separatorsOf(info) || (isName(language, info.word) && /^[A-Z]/.test(headwordOf(info)));
    return isOther ? info : { ...info, meanings: known.meanings };
  }
  const meanings = info.spellings.map((it) => known.meanings[known.spellings.indexOf(it)] ?? "");
  return meanings.some(Boolean) ? { ...info, meanings } : info;
}

/** The word that a curator means by kana, romaji, or a spelling that the dictionary knows. */
export function typedWord({ language, length }: ListShape, text: string): WordInfo {
  const blank = { word: languages[language].read(text), spellings: [], meanings: [] };
  const spelling = text.normalize("NFKC").trim();
  if (!isInKana(language)) {
    const word = languages[language].read(lettersOf(spelling));
    // Capitals throughout are how the tiles look, and no spelling.
    const isPlain = [word, word.toUpperCase()].includes(spelling);
    return { ...blank, word, spellings: isPlain ? [] : [spelling] };
  }
  if (!/\p{sc=Han}/u.test(text)) return blank;
  const { min, max } = length === "any" ? WORD_LENGTHS : { min: length, max: length };
  // A rare reading is no good where the usual one may be too short for any dictionary, as 猫's is.
  let best = { word: "", weight: length === "any" ? WEIGHTS.rare : 0 };
  for (let letters: number = min; letters <= max; letters++) {
    const readings = dictionary(language, letters).readingsOf(spelling);
    if (readings.length === 0) continue;
    const { weightOf } = likelihoodOf(weightsFile(language, letters));
    for (const word of readings) {
      if (weightOf(word) > best.weight) best = { word, weight: weightOf(word) };
    }
  }
  return best.word ? { ...blank, word: best.word, spellings: [spelling] } : blank;
}

/** The dictionary of the word's length lacks it. Where there is none, nothing can be said. */
export const isUnknown = ({ language }: ListShape, word: string): boolean =>
  hasDictionary(word.length) &&
  !dictionary(language, word.length).has(word) &&
  !isName(language, word);
