import type { LanguageId } from "@itsumoji/core/language";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { lookUp } from "../coach";
import { withSource } from "../lists";
import { notifyPlayer, requirePlayer } from "../players";
import { bookZone, dueFrom } from "./due";
import { collectLosses } from "./losses";
import { MAX_CARDS } from "./size";

export interface CardKey {
  readonly language: LanguageId;
  readonly word: string;
}

/** The whole book, the soonest due first. */
export async function readBook(platform: Platform, playerId: string | null, reportedZone?: string) {
  if (playerId === null) return [];
  await collectLosses(platform, playerId);
  const cards = await platform.db.wordCard.findMany({
    where: { playerId },
    orderBy: [{ due: "asc" }, { word: "asc" }],
    select: {
      language: true,
      word: true,
      listId: true,
      spellings: true,
      meanings: true,
      starred: true,
      missed: true,
      due: true,
      reps: true,
    },
  });
  const now = platform.clock.now();
  const timeZone = await bookZone(platform, playerId, reportedZone);
  return cards.map((card) => {
    const due = dueFrom(timeZone, card.due);
    const language = card.language as LanguageId;
    return withSource(language, { ...card, language, due, isDue: due <= now });
  });
}

export async function isStarred({ db }: Platform, playerId: string | null, key: CardKey) {
  if (playerId === null) return false;
  return (await db.wordCard.count({ where: { playerId, ...key, starred: true } })) > 0;
}

export async function star(
  platform: Platform,
  playerId: string,
  { word: text, ...place }: { list: string; version?: number | undefined; word: string },
): Promise<void> {
  const { db, clock } = platform;
  const { language, entries } = await lookUp(platform, playerId, { ...place, words: [text] });
  const { word, spellings, meanings } = entries[0] ?? refuse("BAD_REQUEST", "unknown-word");
  const key = { playerId, language, word };
  const others = await db.wordCard.count({ where: { playerId, NOT: { language, word } } });
  if (others >= MAX_CARDS) refuse("BAD_REQUEST", "book-full", { limit: MAX_CARDS });
  const now = clock.now();
  await db.wordCard.upsert({
    where: { playerId_language_word: key },
    update: { starred: true },
    create: {
      ...key,
      listId: place.list,
      spellings: [...spellings],
      meanings: [...meanings],
      starred: true,
      createdAt: now,
      due: now,
    },
  });
  notifyPlayer(platform, playerId, "games");
}

/** A card stays if it was missed or has been practised, so that a slip of the thumb loses nothing. */
export async function unstar(platform: Platform, playerId: string, key: CardKey): Promise<void> {
  const where = { playerId, ...key };
  await platform.db.wordCard.deleteMany({ where: { ...where, missed: false, reps: 0 } });
  const { count } = await platform.db.wordCard.updateMany({ where, data: { starred: false } });
  if (count === 0) await requirePlayer(platform, playerId);
  notifyPlayer(platform, playerId, "games");
}

export async function remove(platform: Platform, playerId: string, key: CardKey): Promise<void> {
  const { count } = await platform.db.wordCard.deleteMany({ where: { playerId, ...key } });
  if (count === 0) await requirePlayer(platform, playerId);
  notifyPlayer(platform, playerId, "games");
}
