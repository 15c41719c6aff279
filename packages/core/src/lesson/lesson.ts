// What a learner is told of a built-in answer beyond its meaning. Lessons are no part of a list's
// versions, so a release's reach every site, game and card at once.
import type { LanguageId } from "../language";
import type { Locale } from "../site/locales";
import type { Example } from "./example";

export const LEVELS = [1, 2, 3, 4, 5] as const;
export type Level = (typeof LEVELS)[number];

/** Broad enough that naming a word's topic does not give the word away. */
export const TOPIC_NAMES = {
  food: { en: "Food and drink", ja: "食べ物・飲み物" },
  animal: { en: "Animals", ja: "生き物" },
  nature: { en: "Nature and weather", ja: "自然・天気" },
  body: { en: "Body and health", ja: "体・健康" },
  person: { en: "People", ja: "人" },
  home: { en: "Home life", ja: "家・暮らし" },
  clothes: { en: "Clothes", ja: "服・おしゃれ" },
  place: { en: "Places", ja: "場所" },
  travel: { en: "Travel and transport", ja: "旅・乗り物" },
  school: { en: "School and study", ja: "学校・勉強" },
  work: { en: "Work", ja: "仕事" },
  money: { en: "Money and shopping", ja: "お金・買い物" },
  society: { en: "Society", ja: "社会" },
  science: { en: "Science and machines", ja: "科学・機械" },
  culture: { en: "Arts and pastimes", ja: "文化・趣味" },
  sport: { en: "Sport", ja: "スポーツ" },
  time: { en: "Time", ja: "時間" },
  number: { en: "Amounts and shapes", ja: "数・量・形" },
  feeling: { en: "Feelings", ja: "気持ち" },
  thought: { en: "Ideas", ja: "考え" },
  talk: { en: "Speech and language", ja: "会話・ことば" },
  action: { en: "Actions", ja: "動作" },
  quality: { en: "What things are like", ja: "様子・性質" },
  thing: { en: "Objects", ja: "物・道具" },
  grammar: { en: "Linking words", ja: "文を組み立てることば" },
} as const satisfies Record<string, Record<Locale, string>>;

export type Topic = keyof typeof TOPIC_NAMES;
export const TOPICS = Object.keys(TOPIC_NAMES) as Topic[];

export interface Lesson {
  /** 1 is the easiest. */
  readonly level: Level;
  readonly topic: Topic;
  readonly example: Example;
}

/** A language's lessons for the words of one length, by word. */
export type LessonsFile = Readonly<
  Record<
    string,
    Lesson & {
      /** Its place in the order of teaching, among all of its language's words. */
      readonly order: number;
      /** The spelling that it is about, where words that sound alike have others. */
      readonly spelling?: string;
    }
  >
>;

export const lessonsPath = (language: LanguageId, length: number) =>
  `/lessons/${language}-${length}.json`;

const kanjiOf = (spelling: string): string[] => spelling.match(/\p{sc=Han}/gu) ?? [];

/** A class's word borrows a lesson, unless its spelling shows that it only sounds the same. */
export function lessonIn(
  file: LessonsFile,
  { word, spellings = [] }: { word: string; spellings?: readonly string[] },
): Lesson | undefined {
  if (!Object.hasOwn(file, word) || !file[word]) return undefined;
  const { level, topic, example, spelling = word } = file[word];
  const [theirs, ours] = [kanjiOf(spellings[0] ?? ""), kanjiOf(spelling)];
  // 子ども is 子供, and かばん is 鞄, but 橋 is not 箸, nor 琴 コト.
  const [fewer, more] = theirs.length < ours.length ? [theirs, ours] : [ours, theirs];
  const isLoanword = /^[ァ-ー]+$/.test(spelling);
  const isSame =
    theirs.length === 0 || (!isLoanword && fewer.every((kanji) => more.includes(kanji)));
  return isSame ? { level, topic, example } : undefined;
}
