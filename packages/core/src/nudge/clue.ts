import type { WordInfo } from "../game/list";
import { isInKana, kanaToRomaji, type LanguageId, languages } from "../language";
import { borrowedForm } from "./likeness";
import { latinWords, plain } from "./mask";

/** A word in kana with fewer letters than this is inside the romaji of many English words. */
const TELLING_KANA = 4;
/** A word as it may be typed, in any system of romaji. */
const TYPED = /[\p{sc=Latin}\p{M}'-]+/gu;

/** Each run of words that has up to `longest` letters, joined: "a lone" holds a word, as does "c-a-t". */
function runsOf(words: readonly string[], longest: number): string[] {
  return words.flatMap((_, start) => {
    const runs = [];
    let run = "";
    for (const word of words.slice(start)) {
      run += word;
      if (run.length > longest) break;
      runs.push(run);
    }
    return runs;
  });
}

/** The word with its regular endings: dances, danced, dancing; carries; stopped. */
function withEndings(word: string): string[] {
  const stems = [word, word.replace(/e$/, ""), word.replace(/y$/, "i"), word + word.at(-1)];
  const endings = (stem: string) => [`${stem}es`, `${stem}ed`, `${stem}ing`];
  return [`${word}s`, ...stems.flatMap(endings)];
}

function holdsEnglish(text: string, { word }: WordInfo): boolean {
  const [words, forms] = [latinWords(text), withEndings(word)];
  return runsOf(words, word.length).includes(word) || words.some((it) => forms.includes(it));
}

function holdsJapanese(text: string, { word, spellings }: WordInfo): boolean {
  const { normalize, read } = languages.ja;
  // Without its last kana, so that a verb is found in any of its forms.
  const stems = spellings.map((it) => it.replace(/(?<=\p{sc=Han}.*)\p{sc=Hiragana}$/u, ""));
  const romaji = kanaToRomaji(word);
  const borrowed = borrowedForm(romaji);
  const isTelling = word.length >= TELLING_KANA;
  const typesWord = (typed: string) =>
    isTelling ? read(typed).includes(word) : read(typed) === word;
  return (
    [word, ...stems].map(normalize).some((form) => form && normalize(text).includes(form)) ||
    (text.match(TYPED) ?? []).some(typesWord) ||
    runsOf(latinWords(text), romaji.length).some((run) => run === plain(romaji) || run === borrowed)
  );
}

/**
 * Whether a clue holds its answer: the word, a spelling of it, or its romaji. Latin letters count
 * by whole words, so "mother" may be a clue to OTHER.
 */
export function givesAway(clue: string, info: WordInfo, language: LanguageId): boolean {
  return (isInKana(language) ? holdsJapanese : holdsEnglish)(clue.normalize("NFKC"), info);
}
