import { gzipSync } from "node:zlib";
import { likelihoodOf, WEIGHTS } from "@itsumoji/core/likelihood";
import { ONE_LENGTH_LISTS } from "@itsumoji/core/site";
import { describe, expect, test } from "vitest";
import { findWord } from "./dictionary";
import { listAnswers, listWords } from "./lists";
import { weightsFile } from "./weights";

const languageOf = (word) => (/[a-z]/.test(word) ? "en" : "ja");
const lookup = (word) => findWord(languageOf(word), word);
const split = (words) => words.trim().split(/\s+/);
const answers = new Set(ONE_LENGTH_LISTS.flatMap(({ id }) => listWords(id).answers));

describe.each([
  [
    "verb forms",
    "わからない ありません たべました のんだ はたらいた およいだ はなせます まちましょう",
  ],
  ["irregular verb forms", "こなかった こられる しません いきました くださいます とうた しんじた"],
  ["する verbs", "べんきょうする そうじした りょこうします"],
  ["adjective forms", "さむかった たかくない あつければ かっこよかった しずかな げんきです"],
  ["stems", "ふりかえり かんがえなおし"],
  ["お and ご forms", "おともだち おてがみ おたんじょうび ごよやく ごかぞく おべんきょう"],
  ["places", "しんじゅく あきはばら しぶや あさくさ あかばね どうとんぼり しらかわごう みらの"],
  ["recent Japanese words", "そろきゃん おしかつ おやがちゃ やみばいと がそすた たいぱ"],
  ["compounds", "しろごはん おやこづれ いちごがり まどそうじ つなさらだ ぱんやさん とけおちる"],
  ["forms of slang", "うざすぎる ばずらせる ぐぐります たべやすい かわいすぎ"],
  ["famous names", "どらえもん ぴかちゅう さざえさん しんでれら あでぃだす ももたろう"],
  ["other games' obscure words", "tarse"],
  ["Japanese things in English", "onsen washi izakaya onigiri"],
  ["recent English words", "fudgy unsee crema elven gacha onesie bromance wishlist rizz yeeted"],
])("%s", (_kind, samples) => {
  test("are guesses, not answers", () => {
    expect(split(samples).filter((word) => !lookup(word) || answers.has(word))).toEqual([]);
  });

  test("are unlikely, and never advised", () => {
    const isLikely = (word) => {
      const { weightOf, isFamiliar } = likelihoodOf(weightsFile(languageOf(word), word.length));
      return weightOf(word) > 2 * WEIGHTS.rare || isFamiliar(word);
    };
    expect(split(samples).filter(isLikely)).toEqual([]);
  });
});

test.each([
  ["たべました", "食べました", "polite past of 食べる: to eat"],
  ["こなかった", "来なかった", "negative past of 来る: to come"],
  ["よくなかった", "良くなかった", "negative past of 良い: good"],
  ["およげる", "泳げる", "potential of 泳ぐ: to swim"],
  ["うんてんした", "運転した", "past of 運転する: "],
  ["おともだち", "お友達", "polite form of 友達: friend"],
  ["そろきゃん", "ソロキャン", "short for ソロキャンプ: solo camping"],
  ["あきはばら", "秋葉原", "Akihabara (place name)"],
  ["ひこうぜん", "非公然", "compound of 非 + 公然 (open)"],
  ["たえない", "絶えない", "negative of 絶える: to die out"],
])("%s, written %s, means %s", (word, spelling, meaning) => {
  const { spellings, meanings } = lookup(word);
  expect(meanings[spellings.indexOf(spelling)]).toContain(meaning);
});

test("an English form names its word", () => {
  expect(lookup("yeeted").meanings).toEqual(["form of yeet: to throw hard"]);
});

test.each([
  ["wrong conjugations", "あらなかった たべりました くださります いいかった"],
  ["prefixes that a word does not take", "おきたちょうせん ごせんそう おれんらく"],
  ["misspellings and names", "didnt thats wierd untill rogan diety gconv"],
  ["slurs", "kikes spics lesbo pikey gooks darky ちーぎゅう こみしょう"],
])("%s are refused", (_kind, samples) => {
  expect(split(samples).filter(lookup)).toEqual([]);
});

/** The bytes of each list's words in release 1.0, packed as below. */
const FIRST_SIZES = { ja: 227_228, en: 73_073, "ja-3": 49_311, "ja-4": 119_296 };

test.each(ONE_LENGTH_LISTS)("$id downloads within twice its first size", ({ id }) => {
  const file = JSON.stringify({ guesses: listWords(id).guesses, answers: listAnswers(id) });
  expect(gzipSync(file).length).toBeLessThan(2 * FIRST_SIZES[id]);
});
