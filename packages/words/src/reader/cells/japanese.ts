import { fold, foreignLetter } from "@itsumoji/core/language";
import { findWord } from "../../dictionary";
import { commonReadings, isCommonReading } from "../../look-ups";
import {
  BRACKETS,
  type Candidate,
  type CellRules,
  hasKanji,
  letterProblem,
  outside,
} from "./candidate";

const KANJI_RUN = /[\p{sc=Han}々〆ヶ\d]+/u;
const LAST_KANJI = /(?<![\p{sc=Han}々〆ヶ\d])[\p{sc=Han}々〆ヶ\d]+$/u;
/** What textbooks put in brackets after a noun. It is never that noun's reading. */
const GRAMMAR_NOTE = /^(?:を?する|な|に|の|と|だ)$/;
/** The same after a hyphen, a dot or a space, where it would otherwise join the word. */
const TRAILING_NOTE = /(?<=.)(?:[-・]する|[-・ ]な)$/;
/** A space or dot, outside brackets, that stands before more of the word and not before a note. */
const GAP = new RegExp(`${BRACKETS.source}|([\\s・]+)(?![\\s・]|${BRACKETS.source})`, "g");

const isKnown = (word: string) => isCommonReading(word) || findWord("ja", word) !== undefined;
const unspaced = (text: string) => text.replace(/[\s・]/g, "");

/** Dictionaries put a dot before a word's ending: `たべ・る`. Elsewhere it parts two words. */
export const withoutEndingDot = (text: string) =>
  text.replace(/^([ぁ-ゖ]+)[・.]([ぁ-ゖ]+)$/, (whole, stem, ending) =>
    isCommonReading(stem + ending) ? stem + ending : whole,
  );

/** Whether the kana of a spelling such as 食べ物 stand in the reading, in their places. */
export function readsAs(spelling: string, reading: string): boolean {
  const [first = "", ...rest] = unspaced(spelling).split(KANJI_RUN).map(fold);
  const folded = fold(unspaced(reading));
  if (rest.length === 0) return folded === first;
  let at = first.length;
  for (const kana of rest.slice(0, -1)) {
    const found = folded.indexOf(kana, at + 1);
    if (found < 0) return false;
    at = found + kana.length;
  }
  const last = rest.at(-1) ?? "";
  return folded.startsWith(first) && folded.endsWith(last) && folded.length - last.length > at;
}

const isListedAs = (spelling: string, word: string) =>
  commonReadings(spelling).includes(word) || !!findWord("ja", word)?.spellings.includes(spelling);

/** Any kana fit kanji that have no ending, so two different words are told apart by the dictionary. */
function isReadingOf(spelling: string, kana: string): boolean {
  const word = fold(kana);
  const isOtherWord =
    commonReadings(spelling).length > 0 && !isListedAs(spelling, word) && isKnown(word);
  return readsAs(spelling, kana) && !isOtherWord;
}

interface Part {
  readonly reading: string;
  readonly spelling: string;
  /** A note stood between its letters, as in `ごらん(に)なる`. */
  readonly isBroken?: boolean;
}

/** Reads `宿題[しゅくだい]`, `食[た]べる` and `しゅくだい【宿題】`. Other brackets are notes. */
function readBrackets(text: string, isKana: (text: string) => boolean, isFurigana = false): Part {
  const pieces = text.split(BRACKETS).map((piece) => piece.trim());
  const [head = "", bracket = "", tail] = pieces;
  const spelling = outside(pieces).join("");
  if (!hasKanji(spelling)) {
    // A one-kanji note such as (名) names a part of speech.
    const isSpelling = hasKanji(bracket) && !/^[名動形副自他]詞?$/.test(bracket);
    return {
      reading: spelling,
      spelling: isSpelling && head && readsAs(bracket, head) ? bracket : spelling,
      isBroken: outside(pieces).filter(Boolean).length > 1,
    };
  }
  const isReading = (kana: string) => isKana(kana) && (isFurigana || !GRAMMAR_NOTE.test(kana));
  if (pieces.length === 3 && !tail && isReading(bracket) && readsAs(head, bracket)) {
    return { reading: bracket, spelling };
  }
  let [reading, isBroken] = ["", false];
  for (let i = 0; i < pieces.length; i += 2) {
    const [base = "", ruby = "", after] = pieces.slice(i, i + 3);
    const covered = LAST_KANJI.exec(base)?.[0];
    const isRuby = covered && (after || pieces.length > 3 ? isKana(ruby) : isReading(ruby));
    if (!isRuby) reading += base;
    else if (!hasKanji(base.slice(0, -covered.length))) reading += base.replace(covered, ruby);
    else reading += readsAs(base, ruby) ? ruby : base;
    isBroken ||= !isRuby && reading !== "" && outside(pieces.slice(i + 2)).some(Boolean);
  }
  return { reading, spelling, isBroken };
}

function toCandidate(text: string, part: Part, { language, romaji }: CellRules): Candidate {
  const { reading, spelling, isBroken } = part;
  const word = romaji ? language.read(reading) : language.normalize(reading);
  if (/[~〜]|\.\.\./.test(reading) || word.startsWith("ー")) {
    const isInside = /[^~〜.][~〜.]+[^~〜.]/.test(reading);
    return { text, word, problem: isInside ? "pattern" : "affix" };
  }
  if (hasKanji(word)) return { text, word, spelling, problem: "no-reading" };
  // A hyphen stands for ー in `コ-ヒ-`, but not in `た-べる`.
  const hasHyphen = /[ぁ-ゖ][-‐–]/.test(reading) && !isKnown(word);
  const problem =
    letterProblem(language, word) ??
    (hasHyphen ? "not-letters" : isBroken && !isKnown(word) ? "pattern" : undefined);
  const isOwnSpelling = problem || (!romaji && spelling !== word);
  return { text, word, spelling: isOwnSpelling ? spelling : undefined, problem };
}

/** Reads kana, or kanji with their reading. What spaces part may be one word, its spellings, or several. */
export function readJapanese(text: string, rules: CellRules): Candidate[] {
  const { language, romaji } = rules;
  const isKana = (it: string) =>
    it !== "" && !foreignLetter(language, language.normalize(unspaced(it)));
  // `市場 (shijou)`. Only the dictionary tells such romaji from the English of `家 (house)`.
  const [, written = "", latin = ""] = /^(\S+?) ?\(([a-z][^()]*)\)$/i.exec(text) ?? [];
  const spoken = latin && language.read(latin.replaceAll(" ", ""));
  if (hasKanji(written) && isListedAs(written, spoken)) {
    return [{ text, word: spoken, spelling: written }];
  }
  const whole = text.replace(TRAILING_NOTE, "");
  // The の of `長[なが] 野[の]` is no note.
  const hasFurigana = /\p{sc=Han}\[(?![なにのとだ]\]|を?する)/u.test(whole);
  const parts = whole
    .replace(GAP, (match, _, gap) => (gap ? "\n" : match))
    .split("\n")
    .map((token) => readBrackets(token, isKana, hasFurigana && token.endsWith("]")))
    .filter(({ spelling }) => spelling);
  const read = (part: Part) =>
    toCandidate(text, { ...part, reading: unspaced(part.reading) }, rules);
  const [first = { reading: "", spelling: "" }] = parts;
  if (parts.length <= 1) return [read(first)];

  // `宿題 しゅくだい`, but not `いい 天気`
  const kanji = parts.find(({ reading }) => hasKanji(reading));
  const kana = parts.find(({ spelling }) => isKana(spelling));
  if (parts.length === 2 && kanji && kana && isReadingOf(kanji.spelling, kana.reading)) {
    return [read({ reading: kana.reading, spelling: kanji.spelling })];
  }
  // `速[はや]い 早[はや]い`, but not `色[いろ] 々[いろ]`
  const isOtherSpelling = ({ reading, spelling }: Part) =>
    reading === first.reading && spelling !== first.spelling && !spelling.startsWith("々");
  if (parts.slice(1).every(isOtherSpelling)) return parts.map(read);

  const reading = parts.map((it) => it.reading).join("");
  const spelling = parts.map((it) => it.spelling).join("");
  const isBroken = (hasKanji(spelling) ? parts : [readBrackets(whole, isKana)]).some(
    (it) => it.isBroken,
  );
  const joined = read({ reading, spelling, isBroken });
  if (joined.problem || romaji || isKnown(joined.word)) return [joined];
  // Nothing tells `その まえ` from `ねこ いぬ`.
  if (parts.every((it) => it.reading.length > 1 && isCommonReading(fold(it.reading)))) {
    return [{ ...joined, problem: "spaced" }];
  }
  // Anki puts a space before each kanji that has furigana. Elsewhere it is a phrase's own.
  if (hasKanji(spelling)) return [joined];
  const phrase = parts.map((it) => it.spelling).join(whole.includes("・") ? "・" : " ");
  return [{ ...joined, spelling: phrase, isPhrase: true }];
}
