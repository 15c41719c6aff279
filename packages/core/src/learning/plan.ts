import { addDays, type Day } from "../calendar";
import { isKnown, isSkipped, type Memory } from "./schedule";

/** Estimates, in seconds. A new word is read first, and then played. */
export const SECONDS = { day: 600, review: 20, forgotten: 45, newWord: 50 } as const;
const MOST_NEW_WORDS = 8;
/** Words that do not yet last a week come back often. More than this many would fill the days. */
const MOST_FRAGILE_WORDS = 40;

/** What today's practice of a word took. Only a forgotten word is back the next day. */
function secondsSpent(card: Memory, today: Day): number {
  if (card.reps === 1) return SECONDS.newWord;
  return card.dueDay === addDays(today, 1) ? SECONDS.forgotten : SECONDS.review;
}

/**
 * What is left of a day's practice. It follows from the cards alone, so every device agrees.
 * New words get only the time that the due ones leave, which lets a backlog clear.
 */
export function planDay<Card extends Memory>(cards: readonly Card[], today: Day) {
  const done = cards.filter((card) => card.lastDay === today && !isSkipped(card));
  let seconds = SECONDS.day - done.reduce((sum, card) => sum + secondsSpent(card, today), 0);
  // The most fragile first: a word that has lasted months can wait another day.
  const waiting = cards
    .filter((card) => card.dueDay <= today)
    .sort((a, b) => Number(a.reps === 0) - Number(b.reps === 0) || a.stability - b.stability);
  const due: Card[] = [];
  for (const card of waiting) {
    const cost = card.reps === 0 ? SECONDS.newWord : SECONDS.review;
    if (cost > seconds) break;
    seconds -= cost;
    due.push(card);
  }
  const room = Math.min(
    MOST_NEW_WORDS - done.filter((it) => it.reps === 1).length,
    MOST_FRAGILE_WORDS - cards.filter((it) => it.reps > 0 && it.stability < 7).length,
  );
  const newWords = Math.max(0, Math.min(room, Math.floor(seconds / SECONDS.newWord)));
  return { done: done.length, due, newWords, postponed: waiting.length - due.length };
}

/** How many due words tomorrow's practice will hold, once today's is done. */
export const dueTomorrow = (cards: readonly Memory[], today: Day): number =>
  planDay(cards, addDays(today, 1)).due.length;

export const STAGES = ["known", "learning", "new"] as const;
export type Stage = (typeof STAGES)[number];

export const stageOf = (card: Memory | undefined): Stage =>
  !card ? "new" : isKnown(card) ? "known" : "learning";
