import { fold } from "@itsumoji/core/language";
import { readPoliteForms } from "../curation";
import type { Guess } from "../guesses";
import { MEANING_LIMIT, shorten } from "../shorten";
import { readKanjidic, type Zipf } from "../sources";
import { conjugate, type Form, STEM } from "./conjugation";
import type { EdictLine } from "./edict";
import type { Homophone } from "./homophones";
import { isDated, shortMeaning } from "./meaning";

/** A common word that is fit to build on. */
export interface Headword extends Homophone {
  readonly word: string;
}

/** How often a word must be written for its お or ご form to be an everyday one. */
const POLITE_ZIPF = 4.3;
const RENOWN = { form: 0.05, stem: 0.01, polite: 0.01 };

/** A meaning that names the word behind a form: "past of 食べる: to eat". */
export function meaningOfForm(label: string, spelling: string, meaning: string): string {
  const start = `${label} ${spelling}: `;
  return start + shorten(meaning, MEANING_LIMIT - start.length);
}

export function conjugatedForms({ word, spelling, senses }: Headword): Guess[] {
  const current = senses.filter((sense) => !isDated(sense));
  return [...new Set(current.flatMap(({ tags }) => [...tags]))].flatMap((tag) => {
    const forms = conjugate(word, spelling, tag);
    const meaning = forms.length > 0 && shortMeaning(current.filter(({ tags }) => tags.has(tag)));
    if (!meaning) return [];
    const lemma = (form: Form) =>
      tag === "vs" && form.word !== `${word}する` ? `${spelling}する` : spelling;
    return forms.map((form) => ({
      word: form.word,
      spellings: [form.spelling],
      meanings: [meaningOfForm(`${form.name} of`, lemma(form), meaning)],
      // A stem is often a noun as well, as 振り返り is.
      renown: form.name === STEM ? RENOWN.stem : RENOWN.form,
      isInflected: form.name !== STEM,
    }));
  });
}

/** Whether a word is all kanji and starts with a Chinese reading, as 連絡 does and 友達 does not. */
function readIsSinoJapanese(): (headword: Headword) => boolean {
  const onReadings = new Map(
    readKanjidic().map(([kanji, entry]) => [
      kanji,
      [...entry.matchAll(/"ja_on"[^>]*>([^<]+)/g)].map(([, on = ""]) => fold(on)),
    ]),
  );
  return ({ word, spelling }) =>
    /^\p{sc=Han}+$/u.test(spelling) &&
    (onReadings.get(spelling.charAt(0)) ?? []).some(
      (on) => word.startsWith(on) || word.startsWith(on.replace(/[くきちつ]$/, "っ")),
    );
}

/**
 * お before a frequent native noun or verb stem, and ご before a frequent Sino-Japanese noun of
 * action. Any common noun also takes the prefix that it has in one of EDICT's phrases, or in
 * the curation.
 */
export function politeForms(
  headwords: readonly Headword[],
  edict: readonly EdictLine[],
  zipf: Zipf,
): Guess[] {
  const isSinoJapanese = readIsSinoJapanese();
  const curated = new Set(readPoliteForms());
  const phrases = edict.filter(({ spelling }) => /^[おご]\p{sc=Han}/u.test(spelling));
  const isAttested = (prefix: string, { word, spelling }: Headword) =>
    curated.has(prefix + spelling) ||
    (spelling.length > 1 &&
      phrases.some(
        (it) => it.spelling.startsWith(prefix + spelling) && it.reading.startsWith(prefix + word),
      ));

  return headwords.flatMap((headword) => {
    const { word, spelling, meaning, senses } = headword;
    const tags = senses[0]?.tags ?? new Set();
    const isPlainJapanese = /^\p{sc=Han}[\p{sc=Han}\p{sc=Hira}]*$/u.test(spelling);
    const isName = /^[A-Z]/.test(meaning ?? "");
    const isPolite = /^御|(さん|様|ちゃん)$/.test(spelling);
    if (!meaning || !isPlainJapanese || isName || isPolite) return [];
    const polite = (prefix: string, form: { word: string; spelling: string }) => ({
      word: prefix + form.word,
      spellings: [prefix + form.spelling],
      meanings: [meaningOfForm("polite form of", spelling, meaning)],
      renown: RENOWN.polite,
    });
    const isFrequent = zipf(spelling) >= POLITE_ZIPF;
    if (!tags.has("n") && !tags.has("adj-na")) {
      const stems = isFrequent ? [...tags].flatMap((tag) => conjugate(word, spelling, tag)) : [];
      return stems
        .filter((form) => form.name === STEM && form.word.length > 1)
        .map((stem) => polite("お", stem));
    }
    const isThing = !["adv", "n-adv", "n-t", "num", "pn"].some((tag) => tags.has(tag));
    const usual = isSinoJapanese(headword) ? tags.has("vs") && spelling.length > 1 && "ご" : "お";
    return ["お", "ご"]
      .filter((it) => (isFrequent && isThing && it === usual) || isAttested(it, headword))
      .map((prefix) => polite(prefix, headword));
  });
}
