import { addDays, dayIn, startOfDay } from "@itsumoji/core/calendar";
import { LANGUAGE_IDS } from "@itsumoji/core/language";
import { BOOK_FILES } from "@itsumoji/core/learning";
import { z } from "zod";
import type { Platform } from "../../platform/platform";
import { accepted, refuse } from "../../platform/refusal";
import { importInput } from "../lists";
import { notifyPlayer, timeZone } from "../players";
import { bookZone } from "./card";
import { NO_LIST, storedInfo } from "./card-info";
import { insertFileCards, MAX_CARDS, sizeOfBook } from "./sql";

export const bookFile = importInput(BOOK_FILES.limits)
  .omit({ role: true })
  .extend({ language: z.enum(LANGUAGE_IDS), timeZone: timeZone.optional() });
type BookFile = z.infer<typeof bookFile>;

async function readFile(platform: Platform, playerId: string, { language, ...upload }: BookFile) {
  const cards = await platform.db.wordCard.findMany({
    where: { playerId, language },
    select: { word: true },
  });
  const [shape, known] = [{ language, length: "any" } as const, cards.map(({ word }) => word)];
  const read = accepted(
    await platform.pool.run("readNewWords", [upload, shape, known, BOOK_FILES.limits]),
  );
  const { room } = await sizeOfBook(platform, playerId);
  if (read.entries.length > room) {
    refuse("BAD_REQUEST", "book-full", { limit: MAX_CARDS, room, words: read.entries.length });
  }
  return read;
}

export const previewFile = async (platform: Platform, playerId: string, file: BookFile) =>
  (await readFile(platform, playerId, file)).preview;

/** Adds a file's words that the book lacks. They fall due in the file's order, a day's worth at a time. */
export async function importFile(platform: Platform, playerId: string, file: BookFile) {
  const { entries } = await readFile(platform, playerId, file);
  const timeZone = await bookZone(platform, playerId, file.timeZone);
  const now = platform.clock.now();
  const days = Array.from({ length: Math.ceil(entries.length / BOOK_FILES.wordsADay) }, (_, i) =>
    startOfDay(timeZone, addDays(dayIn(timeZone, now), i)),
  );
  const cards = entries.map((entry, i) => ({
    language: file.language,
    word: entry.word,
    listId: NO_LIST,
    ...storedInfo(entry),
    // A millisecond apart, since a day's cards come up by their time.
    due: new Date(+(days[Math.floor(i / BOOK_FILES.wordsADay)] ?? now) + i),
  }));
  const added = await insertFileCards(platform, playerId, cards);
  notifyPlayer(platform, playerId, "games");
  return { added };
}
