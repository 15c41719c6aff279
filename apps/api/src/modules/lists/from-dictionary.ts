import type { WordInfo } from "@itsumoji/core/game";
import { languages } from "@itsumoji/core/language";
import { dictionary } from "@itsumoji/words";
import type { ListShape } from "./entries";

/** Fills in what is missing. A given spelling picks its own meaning from among the homophones. */
export function fillIn<Info extends WordInfo>({ language, length }: ListShape, info: Info): Info {
  const known = info.meanings.length === 0 && dictionary(language, length).lookup(info.word);
  if (!known) return info;
  if (info.spellings.length === 0) return { ...info, ...known };
  const meanings = info.spellings.flatMap(
    (it) => known.meanings[known.spellings.indexOf(it)] ?? [],
  );
  return { ...info, meanings };
}

/** The word that a curator means by kana, romaji, or a spelling that the dictionary knows. */
export function typedWord({ language, length }: ListShape, text: string): WordInfo {
  const blank = { word: languages[language].read(text), spellings: [], meanings: [] };
  if (!/\p{sc=Han}/u.test(text)) return blank;
  const spelling = text.normalize("NFKC").trim();
  const { words, lookup } = dictionary(language, length);
  const word = words.find((it) => lookup(it)?.spellings.includes(spelling));
  return word ? { ...blank, word, spellings: [spelling] } : blank;
}
