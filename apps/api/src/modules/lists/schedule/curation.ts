import { addDays, type Day, isFrozen, latestToday } from "@itsumoji/core/calendar";
import type { Tx } from "../../../platform/database/database";
import { refuse } from "../../../platform/refusal";
import { recount } from "../../players";
import { type Puzzle, Schedule } from "./schedule";

const PIN_DAYS_AHEAD = 366;

interface ListDay {
  readonly listId: string;
  readonly day: Day;
}

function comingPuzzle(schedule: Schedule, now: Date, day: Day): Puzzle {
  if (isFrozen(day, now)) refuse("CONFLICT", "frozen", { day });
  return schedule.coming.find((it) => it.day === day) ?? refuse("NOT_FOUND", "no-such-puzzle");
}

/** Sets a coming date's answer. Wherever else the word had been drawn, it is replaced. */
export async function pinPuzzle(
  tx: Tx,
  now: Date,
  { listId, day, word }: ListDay & { readonly word: string },
): Promise<void> {
  if (isFrozen(day, now)) refuse("CONFLICT", "frozen", { day });
  if (day > addDays(latestToday(now), PIN_DAYS_AHEAD)) {
    refuse("BAD_REQUEST", "too-far-ahead", { days: PIN_DAYS_AHEAD });
  }
  const schedule = await Schedule.open(tx, now, listId);
  if (!schedule.answers.includes(word)) refuse("BAD_REQUEST", "not-an-answer", { word });
  const round = schedule.roundOn(day);
  await schedule.set(day, { answer: word, round, pinned: true });
  for (const other of schedule.coming) {
    if (other.answer === word && other.round === round && !other.pinned) {
      await schedule.redraw(other);
    }
  }
}

/** Draws another word for a coming date, which also takes off its pin. */
export async function redrawPuzzle(tx: Tx, now: Date, { listId, day }: ListDay): Promise<void> {
  const schedule = await Schedule.open(tx, now, listId);
  await schedule.redraw(comingPuzzle(schedule, now, day));
}

/** Exchanges the answers of two coming dates. Pins and looks go with their words. */
export async function swapPuzzles(
  tx: Tx,
  now: Date,
  { listId, day, otherDay }: ListDay & { readonly otherDay: Day },
): Promise<void> {
  const schedule = await Schedule.open(tx, now, listId);
  const [one, other] = [comingPuzzle(schedule, now, day), comingPuzzle(schedule, now, otherDay)];
  const looks = await tx.answerLook.findMany({ where: { listId, day: { in: [day, otherDay] } } });
  await schedule.set(day, other);
  await schedule.set(otherDay, one);
  await tx.answerLook.createMany({
    data: looks.map((look) => ({ ...look, day: look.day === day ? otherDay : day })),
    skipDuplicates: true,
  });
}

/** Notes that a curator has seen a stored puzzle's answer. A game they have finished still ranks. */
export async function recordLook(
  tx: Tx,
  { playerId, listId, day }: ListDay & { readonly playerId: string },
): Promise<void> {
  await tx.answerLook.createMany({ data: { playerId, listId, day }, skipDuplicates: true });
  await recount(tx, playerId);
}
