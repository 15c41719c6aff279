// The four-board daily. Its words are kept apart from the ordinary daily's, so neither tells the other.
import { addDays, type Day } from "@itsumoji/core/calendar";
import { FOUR_BOARDS } from "@itsumoji/core/game";
import type { List } from "../../../generated/client";
import type { Platform } from "../../../platform/platform";
import { refuse } from "../../../platform/refusal";
import { blockedWords } from "../lists";
import { lockList } from "../sql";
import { loadVersion } from "../versions/versions";
import { pick } from "./draw";
import { fourDailyWords } from "./four-daily-words";
import { puzzleOn } from "./puzzles";

/** The ordinary dailies of this many dates either way are left out. */
const APART_DAYS = 14;
/** Earlier four-board dailies are left out for this long, while there are other words. */
const REST_DAYS = 180;

function drawFour(words: readonly string[], barred: Set<string>, recent: Set<string>): string[] {
  const drawn: string[] = [];
  const fits = (word: string) =>
    !barred.has(word) && !drawn.includes(word) && word.length === (drawn[0] ?? word).length;
  while (drawn.length < FOUR_BOARDS.boards) {
    const word = pick(words, (it) => fits(it) && !recent.has(it)) ?? pick(words, fits);
    drawn.push(word ?? refuse("NOT_FOUND", "no-four-daily"));
  }
  return drawn;
}

/** The words of a date that has begun. Its first player has them drawn, for everyone. */
export async function fourDailyOn(
  platform: Platform,
  list: Pick<List, "id" | "version" | "visibility">,
  day: Day,
) {
  const { id: listId, version } = list;
  const stored = await puzzleOn(platform, listId, day);
  if (stored.fourVersion) return { version: stored.fourVersion, answers: stored.fourAnswers };
  const words = fourDailyWords(list, await loadVersion(platform, listId, version));
  if (words.length === 0) refuse("NOT_FOUND", "no-four-daily");

  return platform.db.$transaction(async (tx) => {
    // Blocks and redraws of the ordinary daily take the same lock.
    await lockList(tx, listId);
    const near = await tx.puzzle.findMany({
      where: { listId, day: { gte: addDays(day, -REST_DAYS), lte: addDays(day, APART_DAYS) } },
    });
    const own = near.find((puzzle) => puzzle.day === day);
    if (own?.fourVersion) return { version: own.fourVersion, answers: own.fourAnswers };
    const barred = [
      ...near.flatMap((it) => (it.day >= addDays(day, -APART_DAYS) ? it.answer : [])),
      ...(await blockedWords(tx, listId)),
    ];
    const answers = drawFour(words, new Set(barred), new Set(near.flatMap((it) => it.fourAnswers)));
    await tx.puzzle.update({
      where: { listId_day: { listId, day } },
      data: { fourVersion: version, fourAnswers: answers },
    });
    return { version, answers };
  });
}
