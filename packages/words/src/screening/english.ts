// The lists here are model-labelled.
import { isOffensive } from "../offensive";
import { wordSet } from "./word-set";

/** Offensive words that people are also called, or that have an everyday sense. */
const AMBIGUOUS = wordSet(`
  abo butt butts cristal cumming dick dicks dyke dykes eff eros fanny felch greaser greasers guro
  hooker lech leches lesbos letch lolita mong nance nazi nazis nipple pom poms poon prick pricks
  randy sambo smuts spunk swinger tit`);

/** Those that a curator should know of, and that nobody is to be refused for. */
const HARMLESS = wordSet(`
  affaire affaires amatory amour amours androgen anestrum anestrus badass bisexual bondage caffre
  chinking coquetry crappies damn diestrum diestrus eroses eunuch eunuchs fecal flirting gamete
  gametes gayness girl_on glamor glamored glamors gyps gypsies gypsy huge_fat intersex luxuria minx
  mr_hands nawashi nonce nude oospore oospores pandar playboy pricked privates pygmies pygmy queer
  retarder risque santorum screwing sexes shag shags shite shota swastika taste_my tied_up toying xxx`);

/** Abusive, and too long or too mild for the curators' list. */
const MORE = wordSet("kill_yourself kys go_die kichigai chinko chinpo paedophile pedophile");

/** Never part of an innocent word. */
const STEMS =
  /fuck|(?<!s)nigger|(?<!s)nigga(?!rd)|faggot|asshole|arsehole|bitch|(?<!s)cunt(?!h)|(?:bull|dip|horse)shit|shit(?:head|face|hole)|dickhead|cocksuck|blowjob|masturbat|pornograph/;

const SET_PHRASES =
  /\b(?:maine coons?|spic and span|chinks? (?:in|of)|homo (?:sapiens|erectus)|cum laude|(?:blue|coal) tits|de cock|pussy ?(?:cat|willow)|sex ed\w*|(?:same|opposite)[ -]sex|oilseed rape)\b/g;
/** After these, an ambiguous word is not someone's name. */
const INSULTING_LEADS = wordSet("a my your ur his her big fat stupid suck sucks");

const LOOKALIKES: Record<string, string> = {
  0: "o",
  1: "i",
  3: "e",
  4: "a",
  5: "s",
  $: "s",
  "@": "a",
  "!": "i",
};

const isListed = (word: string) =>
  (isOffensive("en", word) || MORE.has(word)) && !HARMLESS.has(word) && !AMBIGUOUS.has(word);

/** A word as written, and with its held letters cut to one and to two. */
const unstretched = (word: string) =>
  ["$&", "$1", "$1$1"].map((to) => word.replace(/(.)\1{2,}/g, to));

/** The text's words as written, and again as they read once disguises are undone. */
function* readings(text: string): Generator<string[]> {
  const wordsOf = (from: string) =>
    from
      .toLowerCase()
      .replace(SET_PHRASES, "")
      .match(/\p{Script=Latin}+/gu) ?? [];
  yield wordsOf(text);
  yield wordsOf(
    text
      // BigSlut, but not MacAss or PowerPC.
      .replace(/(?<=\p{Ll}{2})(?<!\bMac)(?=\p{Lu}\p{Ll})/gu, " ")
      // s l u t, s.l.u.t
      .replace(/\b(?:[a-z][ ._*-]){3,}[a-z]\b/gi, (spelt) => spelt.replace(/[^a-z]/gi, ""))
      // sh1t and a$$, but not room A55.
      .replace(/(?<=[a-z])[01345$@!]+(?=[a-z])|[$@]/gi, (signs) =>
        [...signs].map((sign) => LOOKALIKES[sign]).join(""),
      ),
  );
}

export function findAbusiveEnglish(text: string): string | undefined {
  for (const words of readings(text)) {
    for (const [i, word] of words.entries()) {
      const lead = words[i - 1] ?? "";
      if (unstretched(word).some((form) => isListed(form) || STEMS.test(form))) return word;
      const isInsult = AMBIGUOUS.has(word) && INSULTING_LEADS.has(lead);
      if (isInsult || isListed(`${lead} ${word}`)) return `${lead} ${word}`;
    }
  }
  return undefined;
}
