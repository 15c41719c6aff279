const SHORT =
  "n|v|vt|vi|vb|a|ad|adj|ad ?v|prop|prep|conj|pron|det|art|aux|interj|int|num|exp|phr|pl";
const LONG = `noun verb adjective adverb article preposition conjunction pronoun determiner particle
  exclamation interjection number phrase idiom expression counter prefix suffix modal auxiliary
  phrasal proper plural definite indefinite countable uncountable transitive intransitive regular
  irregular group godan ichidan suru ru na no`;
const TERM = new RegExp(
  `^(?:${SHORT}|(?:${LONG.replace(/\s+/g, "|")})s?|[a-z]|i{2,3}|[いな名動形副前接代冠助間熟自他]|.{1,4}詞|熟語|連語|五段|一段|サ変|グループ)$`,
  "i",
);

/** `noun`, `prep., adv. A1`, `Verb (Group 2)`, `II` or `い形容詞`. */
export const namesPartOfSpeech = (cell: string) =>
  cell.length < 40 &&
  cell
    .normalize("NFKC")
    .split(/\P{L}+/u)
    .every((piece) => piece === "" || TERM.test(piece));

const MAIN = "(?:n|v[ti]?|ad[jv]|noun|verb|adjective|adverb)";
/** In a line of text: `v.`, `n/v.`, `(noun)`, `n 鶴`, or `noun` after a wide gap. */
export const PART_OF_SPEECH = `(?:${[
  String.raw`(?:(?:${SHORT})/){0,3}(?:${SHORT})\.(?!m\.)`,
  String.raw`\(${MAIN}\.?\)`,
  String.raw`(?:n|v[ti]?|ad[jv]) ?[\u0370-\u1dff\u3000-\uffff]`,
  String.raw`\s${MAIN}\b`,
].join("|")})`;

/** Where a cell leaves its word: at `v.`, `[ǽpl]` or `/ǽpl/`. */
export const AFTER_HEADWORD = new RegExp(
  ` (?=${PART_OF_SPEECH}|/[^ /][^/]*/|\\[[^\\]]*[à-úŋθ'\\u0250-\\u02d0])`,
);
