// The lists here are model-labelled.
import { fold } from "@itsumoji/core/language";
import { isOffensive } from "../offensive";
import { wordSet } from "./word-set";

/** Offensive words that are also how a name is read. */
const NAMES = wordSet(`
  あくたろう あげや いぐち いしく いしや いんい いんぐ えろす えんこう かげま かつやま かなか かわた ぎょふ
  ぎろう くずや くらや こうぐち こうび ごみや しきま しこお しょた しょっこう じょうが せいあい ぜんぎ そのけ
  たびこ ちしょう ちょん ちろう つちかた どかた なのはな なわし にっきょう はりかた はんば ばいた ばくろう
  ばてい ばんた ひゃくしょう びっちゅう びにゅう みうり みつくち めしい めのこ めろう やおい ゆうくん
  ようこん らんこう りんが ろりーた わぎな わにぐち`);

/** Those that a curator should know of, and that nobody is to be refused for. */
const HARMLESS = wordSet(`
  あぶらな いけいけ いけてる いけぼ いぬじに うぐいすな うらにほん うらにっぽん おぎゃる おたふく おっさん おどれ
  おもてにほん おやじぎゃぐ おーえる かかえて きぬがさたけ きびのくに きらきらねーむ ぎっちょ くされ くだらぬ
  くだらん くっそ くりちゃん くりっと けいざいじん こやつ ころんばん ごしっくろりーた ごすろり ごっくん さんした
  しんなな しゅうじょ じゃんきー じゅー すっぽんたけ すらっと すろーもー せいじや せっこう そやつ そーぷ たけり
  ちくしょう ちびすけ ちょうしがいい ちょうしがよい ちょうせんじん つまみな てやんでい てやんでえ でもどり とんきん
  どやがお どれい なたねな なろうけい ねこもしゃくしも のざわな はたけがたな はだか ばいとけいご ばんぷ
  ひっきー ひるあんどん ふうてん ふざけんな ぶらく ぺいぺい ぺきんげんじん ぺーぺー ほあー ほもえれくとす
  ほもえれくとぅす ほもはびりす ほもるーでんす ほんごしをいれる まいす みいはあ みんす めしうま めしてろ もえぶた
  もってけ もてがみ ものども やがる やじうま やっちゃう よいよい らんじぇりー らーげ わいら わかぞう わたすげ
  女の子 女子高生 女王様 平手打ち 殺人事件 毛深い 生殖器`);

/** Abusive standing alone, and too short for the curators' list. */
const SHORT = wordSet("しね ばか あほ ぶす でぶ くそ 糞 馬鹿");

/** Found inside longer text too, wherever a word may begin and end. */
const STRONG = wordSet(`
  うんこ おっぱい おなにー おめこ きちがい きもい きんたま くたばれ せっくす ちんこ ちんちん ちんぽ ばかやろう
  ふぁっく ぺにす まんこ れいぷ ろりこん 死ね 氏ね 殺すぞ ぶっ殺 気違い 基地外 馬鹿野郎 強姦 輪姦 売春 淫乱 巨乳
  肉便器 中出し 手こき 近親相姦 支那人 穢多 知恵遅れ`);

/** Words that hold a strong one, and that the segmenter may not know. */
const SET_PHRASES =
  /ちんちん(?:でんしゃ|電車)|[ぱが]ちんこ|死ね[なばる]|(?:え|さ|みどる|ゆに)せっくす|うんこう|(?:いち|じゅう|ひゃく|せん)まんこ/g;

/** A listed word of this many kana is no accident of two others meeting. */
const UNMISTAKABLE = 6;
const LONGEST = 8;

const STRETCHES = /[\p{sc=Hiragana}ー]+|[\p{sc=Katakana}ー]+|[\p{sc=Han}々]+/gu;
const PHRASES = /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}ー々]+/gu;
const TITLE = /(?:くん|ちゃん|さん|さま|まん|やろう)$/;

const segmenter = new Intl.Segmenter("ja", { granularity: "word" });

const isListed = (word: string) =>
  isOffensive("ja", word) && !NAMES.has(word) && !HARMLESS.has(word);

/** Japanese has no spaces, so most words count only where punctuation or a new script ends them. */
function findAlone(text: string): string | undefined {
  const phrases = text.match(PHRASES) ?? [];
  // Hiragana after a kanji is as likely to be that word's ending as a word.
  const stretches = [...text.matchAll(STRETCHES)]
    .filter(
      ({ 0: it, index }) => !/\p{sc=Han}\p{sc=Hiragana}/u.test(text[index - 1] + it.charAt(0)),
    )
    .map(([it]) => it);
  return (
    phrases.find((it) => SHORT.has(fold(it)) || isListed(fold(it))) ??
    stretches.find((it) => isListed(fold(it)) || STRONG.has(fold(it).replace(TITLE, "")))
  );
}

function findInside(phrase: string): string | undefined {
  const folded = fold(phrase);
  const edges = [...[...segmenter.segment(phrase)].map(({ index }) => index), phrase.length];
  for (const from of edges) {
    for (const to of edges.filter((edge) => edge > from && edge <= from + LONGEST)) {
      const word = folded.slice(from, to);
      if (STRONG.has(word) || (word.length >= UNMISTAKABLE && isListed(word))) {
        return phrase.slice(from, to);
      }
    }
  }
  return undefined;
}

export function findAbusiveJapanese(text: string): string | undefined {
  const rest = text.replace(PHRASES, (phrase) => {
    const masked = fold(phrase).replace(SET_PHRASES, (it) => " ".repeat(it.length));
    return phrase.replace(/./gu, (letter, at) => (masked[at] === " " ? " " : letter));
  });
  return findAlone(rest) ?? rest.match(PHRASES)?.map(findInside).find(Boolean);
}
