// Splits the lines of a text that has no separator.
import { isKnownPhrase } from "../../look-ups";
import { PART_OF_SPEECH } from "../cells/parts-of-speech";
import { share } from "../table";

/** A line's cells, or undefined where it is one cell. */
export type Splitter = (line: string) => string[] | undefined;

const BULLET = /^(?:[-*•・]\s|\d{1,6}[.)]\s)/;
/** `We kept the faith.`, but not `Crane a tall bird.` */
const SENTENCE = /^[A-Z]\S* (?!(?:an?|the|to) )[a-z].*[.!?]$/;

/** `crane - a bird`, `crane: a bird`, `crane = a bird`: one word, then all that is said of it. */
const GLOSSARY_LINE = /^([^,;\t:：=＝]{1,40}?)(?:\s[-–—]\s|[:：=＝→])(.+)$/;

const HEADWORD = String.raw`(?:\d{1,6}[.)]?\s+|[-*•・□]\s*)?(\p{sc=Latin}(?:[\p{sc=Latin}'’./=~ -]|\([^()]{0,40}\)){0,60}?)`;
const SOUND = String.raw`\s*\[[^\]]*\]|\s+/[^ /][^/]*/`;
const OTHER_SCRIPT = String.raw`[(（【「~～〜…]{0,2}\d{0,4}[^\P{L}\p{sc=Latin}\p{sc=Common}]`;
const NEXT_CELL = String.raw`\s*[,;|]|[\w().]{1,12}[,;|]\S`;
/** `crane [kréin] n. 鶴`: the word ends at its sound, at its part of speech or at another script. */
const DICTIONARY_LINE = new RegExp(
  String.raw`^${HEADWORD}(?:${SOUND}|(?:\s|(?<=\)))(?=${PART_OF_SPEECH})|\s?(?=${OTHER_SCRIPT}))(?!${NEXT_CELL})(.*)$`,
  "u",
);

const splitGlossary: Splitter = (line) => GLOSSARY_LINE.exec(line)?.slice(1);
const splitDictionary: Splitter = (line) =>
  line.includes("\t") ? undefined : DICTIONARY_LINE.exec(line)?.slice(1);

/** Where most lines are a word and then prose, whose commas part nothing. */
export const entrySplitter = (lines: readonly string[]) =>
  [splitGlossary, splitDictionary].find((split) => share(lines, (it) => !!split(it)) > 0.7);

/** `ice cream` and `look for` on lines of their own, where `crane a bird` has a meaning. */
function arePhrases(lines: readonly string[]): boolean {
  const texts = lines.map((line) => line.toLowerCase());
  if (share(texts, (text) => /^[a-z'’.()~-]+(?: [a-z'’.()~-]+){0,4}$/.test(text)) < 0.8)
    return false;
  const tokens = texts.map((text) => text.split(" "));
  if (new Set(tokens.flat().map(({ length }) => length)).size === 1) return false;
  return share(tokens, ({ length }) => length <= 2) > 0.5 || share(texts, isKnownPhrase) > 0.2;
}

/** `宿題 しゅくだい home work` is three cells, `crane a bird` two, and `crane slate trace` three. */
const splitAtSpaces: Splitter = (line) => {
  const tokens = line.replace(BULLET, "").split(/\s+/);
  if (tokens.length > 2 && tokens.every((token) => token.length === tokens[0]?.length)) {
    return tokens;
  }
  const entry = splitDictionary(line);
  // A bracket belongs to the word before it: a note, or furigana.
  if (entry || /^\S+\s+[(（[【]|[一-鿿]\[/.test(line)) return entry;
  const wide = line.replace(BULLET, "").split(/\s{2,}/);
  if (wide.length > 1) return wide;
  const rest = tokens.findIndex((token, i) => i > 0 && /^[^\u3000-\uffff]/.test(token));
  return rest < 0 ? tokens : [...tokens.slice(0, rest), tokens.slice(rest).join(" ")];
};

/** `cat horse bird`, but not `run to move fast`. */
const BARE_WORDS = /^[a-z]{2,}(?! +(?:to|an|the) )(?: +[a-z]{2,}){2,}$/i;

/** Spaces part cells where most lines have one, unless those lines are phrases or sentences. */
export function spaceSplitter(lines: readonly string[]): Splitter {
  if (lines.length === 1 && BARE_WORDS.test(lines[0] ?? "")) return (line) => line.split(/\s+/);
  const texts = lines.map((line) => line.replace(BULLET, ""));
  const isSpaced = share(texts, (text) => /\s/.test(text) && !SENTENCE.test(text)) > 0.6;
  return isSpaced && !arePhrases(texts) ? splitAtSpaces : () => undefined;
}
