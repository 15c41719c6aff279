const SHORT = "n|v|vt|vi|vb|a|ad|adj|adv|prep|conj|pron|det|art|aux|interj|int|num|exp|phr|pl";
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

/** Where a dictionary's line leaves its word: at `v.`, `[ǽpl]` or `/ǽpl/`. */
export const AFTER_HEADWORD = new RegExp(
  ` +(?=(?:${SHORT})\\.(?!\\w\\.)|/[^ /][^/]*/|\\[[^\\]]*[à-úŋθ'\\u0250-\\u02d0])`,
);
