import { fsrs, Rating as Grade } from "ts-fsrs";
import { addDays, type Day, utcDay } from "../calendar";

/** `known` is said of a word, to skip it. The others are how well it was remembered. */
export const RATINGS = ["again", "hard", "good", "easy", "known"] as const;
export type Rating = (typeof RATINGS)[number];

/** How well a word is remembered, by FSRS. Dates are the player's. */
export interface Memory {
  readonly dueDay: Day;
  readonly lastDay: Day | null;
  /** How many days pass before the chance of recall falls to 90%. */
  readonly stability: number;
  readonly difficulty: number;
  readonly reps: number;
  readonly lapses: number;
  readonly state: number;
}

export const newMemory = (dueDay: Day): Memory => ({
  dueDay,
  lastDay: null,
  stability: 0,
  difficulty: 0,
  reps: 0,
  lapses: 0,
  state: 0,
});

// People come once a day, so there are no steps of minutes.
const scheduler = fsrs({ enable_short_term: false, request_retention: 0.9 });

const GRADES = {
  again: Grade.Again,
  hard: Grade.Hard,
  good: Grade.Good,
  easy: Grade.Easy,
  known: Grade.Easy,
} as const;

/** A word that was skipped comes back only if a game shows that it is not known after all. */
const SKIPPED_DAYS = 3650;
/** A word that lasts three weeks counts as known. */
const KNOWN_DAYS = 21;

export const isSkipped = (memory: Memory) => memory.stability >= SKIPPED_DAYS;
export const isKnown = (memory: Memory) => memory.stability >= KNOWN_DAYS;

/** A word's memory after it is rated. A rating that arrives late counts from its own date. */
export function rate(memory: Memory, rating: Rating, ratedOn: Day): Memory {
  const day = memory.lastDay && memory.lastDay > ratedOn ? memory.lastDay : ratedOn;
  // Nothing was measured of a skipped word, so its practice begins afresh.
  const before = isSkipped(memory) ? newMemory(day) : memory;
  const { card } = scheduler.next(
    {
      ...before,
      due: new Date(before.dueDay),
      last_review: before.lastDay && new Date(before.lastDay),
      elapsed_days: 0,
      scheduled_days: 0,
      learning_steps: 0,
    },
    new Date(day),
    GRADES[rating],
  );
  const { stability, difficulty, lapses, state } = card;
  const after = { lastDay: day, stability, difficulty, lapses, state, reps: memory.reps + 1 };
  if (rating === "known")
    return { ...after, stability: SKIPPED_DAYS, dueDay: addDays(day, SKIPPED_DAYS) };
  return { ...after, dueDay: rating === "again" ? addDays(day, 1) : utcDay(card.due.getTime()) };
}

/** The clue is on the screen, so a word that is known takes one guess, or two among synonyms. */
export function ratingOfGame(game: { won: boolean; guesses: number; assisted: boolean }) {
  if (!game.won) return "again";
  return game.assisted || game.guesses > 2 ? "hard" : "good";
}
