import { answerLengths, type WordInfo } from "@itsumoji/core/game";
import { newMemory, planDay } from "@itsumoji/core/learning";
import type { Level } from "@itsumoji/core/lesson";
import { useQueries, useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { corrected, lessonsOptions } from "../../platform/lessons";
import { listFileOptions, listOptions } from "../../platform/lists";
import { type Card, useBook } from "./book";

export interface CourseWord {
  readonly info: WordInfo;
  readonly level: Level | undefined;
}

/** A list's words in the order of teaching: by level, and the most useful first within it. */
function useSyllabus(listId: string) {
  const summary = useQuery(listOptions(listId));
  const file = useQuery(listFileOptions(listId, summary.data?.version));
  const [list, answers] = [summary.data, file.data?.answers];
  const lessons = useQueries({
    queries:
      list && answers ? answerLengths(answers).map((it) => lessonsOptions(list.language, it)) : [],
  });
  const failed = [summary, file, ...lessons].find(({ error, data }) => error && !data);
  const isLoaded = lessons.every(({ data }) => data);
  const words = useMemo((): CourseWord[] | undefined => {
    if (!answers || !isLoaded) return undefined;
    const shipped = Object.assign({}, ...lessons.map(({ data }) => data));
    const order = ({ info }: CourseWord) => shipped[info.word]?.order ?? 0;
    return answers
      .filter(({ word }) => !list?.blocked.includes(word))
      .map((info) => ({ info, level: corrected(shipped, info).level }))
      .sort((a, b) => (a.level ?? 9) - (b.level ?? 9) || order(a) - order(b));
  }, [answers, list?.blocked, isLoaded]);
  return { list, words, error: failed?.error, retry: () => void failed?.refetch() };
}

/** A learner's course on one list, and what is left of today's part. */
export function useCourse(listId: string) {
  const book = useBook();
  const { list, words, error, retry } = useSyllabus(listId);
  const state = { error: error ?? book.error, retry: error ? retry : book.retry };
  if (!list || !words || !book.cards) return { ...state, course: undefined };

  const { language } = list;
  const { today } = book;
  const inList = new Set(words.map(({ info }) => info.word));
  // Words learnt from an earlier list keep coming back. One missed in some game waits in the book.
  const cards = book.cards.filter(
    (card) => card.language === language && (card.reps > 0 || inList.has(card.word)),
  );
  const byWord = new Map(cards.map((card) => [card.word, card]));
  const { newWords, ...plan } = planDay(cards, today);
  const unmet = words.filter(({ info }) => !byWord.has(info.word));
  const fresh = unmet
    .slice(0, newWords)
    .map(({ info }): Card => ({ ...info, ...newMemory(today), language, listId, isNew: true }));
  const isFinished = unmet.length === 0;
  return {
    ...state,
    course: { ...plan, language, today, words, cards, byWord, fresh, isFinished },
  };
}

export type Course = NonNullable<ReturnType<typeof useCourse>["course"]>;
