import { fold } from "@itsumoji/core/language";
import { lettersOf } from "@itsumoji/core/phrase";
import { findWord } from "../../dictionary";
import { isKnownPhrase } from "../../look-ups";
import { BRACKETS, type Candidate, type CellRules, letterProblem, outside } from "./candidate";

const GAP = String.raw`(?:[~〜]|\.{3,}|・{2,})`;
/** The gap of `look for ~` is no part of the phrase, while that of `~ing` makes an affix. */
const OUTER_GAP = new RegExp(`^(?:${GAP}|-) +| +(?:${GAP}|-)$|(?<= [a-z]{1,20})${GAP}$`, "gi");
const AFFIX = new RegExp(`^(?:-|${GAP})|(?:-|${GAP})$`);
/** What a textbook writes for the words that the learner supplies. */
const PLACEHOLDER = new RegExp(`${GAP}|[+_]|\\b(?:sb|sth)\\b|[a-z][ (]+[ABCOV](?![\\w.-])`);
const NAMED_BY_LETTER = /^(?:vitamin|plan|type|grade|class) [ABC]$/i;
/** What a phrase may have or lack. Any other word in brackets is a choice: `on (off) duty`. */
const OPTIONAL = /^(?:the|an?|to|that|of|be|is|are|e?s)$/i;

const tidy = (text: string) => text.replace(/\s+/g, " ").trim();
const isKnown = (text: string) =>
  text.includes(" ") ? isKnownPhrase(fold(text)) : findWord("en", fold(text)) !== undefined;

/**
 * A bracket at either end is a note. One inside is optional, and is left out only where that
 * leaves what the dictionary has: `at (the) least` and `colo(u)r`, but not `on (the) whole`.
 * Undefined where neither leaving it out nor keeping it is sure to give a phrase.
 */
function withoutBrackets(text: string): string | undefined {
  const pieces = text.split(BRACKETS);
  const first = pieces.findIndex((piece, i) => i % 2 === 0 && piece.trim());
  const last = pieces.findLastIndex((piece, i) => i % 2 === 0 && piece.trim());
  const inner = pieces.slice(first, last + 1);
  const short = tidy(outside(inner).join("")).replace(OUTER_GAP, "");
  if (inner.length <= 1) return short;
  const long = tidy(inner.join("")).replace(OUTER_GAP, "");
  if (isKnown(short)) return short;
  return isKnown(long) || inner.every((it, i) => i % 2 === 0 || OPTIONAL.test(it))
    ? long
    : undefined;
}

/** Reads a word or phrase. Its spelling is as written, where that has capitals or separators. */
export function readEnglish(text: string, { language }: CellRules): Candidate[] {
  const bare = withoutBrackets(text);
  if (bare === undefined) return [{ text, word: text, problem: "pattern" }];
  const written = bare
    .replace(/^[.・] *(?=[a-z])/i, "")
    .replace(/[‐‑–]/g, "-")
    .replace(/[‘`]/g, "’");
  const word = language.normalize(lettersOf(written));
  if (AFFIX.test(written)) return [{ text, word, problem: "affix" }];
  if (written.includes(" - ")) return [{ text, word, problem: "spaced" }];
  const isPattern = PLACEHOLDER.test(written) && !NAMED_BY_LETTER.test(written);
  const problem = isPattern ? "pattern" : letterProblem(language, word);
  const isPhrase = lettersOf(written) !== written;
  return [{ text, word, spelling: written === word ? undefined : written, isPhrase, problem }];
}

/** In `get on/off`, "off" is only part of a phrase. In `check-in desk/check-in` both are whole. */
export function withoutFragments(choices: readonly Candidate[]): Candidate[] {
  const size = ({ text }: Candidate) =>
    tidy(outside(text.split(BRACKETS)).join("")).split(" ").length;
  const isFragment = (it: Candidate) =>
    choices.some((other) => size(other) > size(it) && !other.word.includes(it.word));
  return choices.map((it) => (isFragment(it) ? { ...it, problem: "pattern" } : it));
}
