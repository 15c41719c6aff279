import { LANGUAGE_IDS } from "@itsumoji/core/language";
import { z } from "zod";
import type { Context } from "../../platform/context";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { listId, listVersion, lookUp, wordText } from "../lists";
import { callersPlace, listsOfGroup, notifyPlayer, requirePlayer } from "../players";
import { bookZone, shownCard } from "./card";
import { NO_LIST, storedInfo, withCorrections } from "./card-info";
import { collectLosses } from "./losses";
import { storedCards } from "./pages";
import { MAX_CARDS, sizeOfBook } from "./sql";

export const cardKey = z.object({ language: z.enum(LANGUAGE_IDS), word: wordText });
type CardKey = z.infer<typeof cardKey>;

/** The whole book, the soonest due first. */
async function readBook(platform: Platform, playerId: string | null, reportedZone?: string) {
  if (playerId === null) return [];
  await collectLosses(platform, playerId);
  const now = platform.clock.now();
  const timeZone = await bookZone(platform, playerId, reportedZone);
  const book = [];
  for await (const page of storedCards(platform.db, playerId)) {
    for (const [stored, info] of await withCorrections(platform, playerId, page)) {
      book.push({ at: stored.due.getTime(), card: shownCard(stored, info, timeZone, now) });
    }
  }
  return book.sort((a, b) => a.at - b.at).map(({ card }) => card);
}

/** The caller's book. Where a pupil's code was entered, it has that pupil's words of the class too. */
export async function readBookHere(ctx: Context, reportedZone?: string) {
  const { platform } = ctx;
  const own = await readBook(platform, await ctx.findPlayerId(), reportedZone);
  const place = await callersPlace(ctx);
  if (!place?.isHere) return own;
  const lists = await platform.db.list.findMany({
    where: listsOfGroup({ id: place.groupId }),
    select: { id: true },
  });
  const pupils = await readBook(platform, place.playerId, reportedZone);
  const ofClass = pupils.filter(({ listId }) => lists.some(({ id }) => id === listId));
  const words = new Set(ofClass.map(({ word }) => word));
  return [...ofClass, ...own.filter(({ word }) => !words.has(word))];
}

export async function isStarred({ db }: Platform, playerId: string | null, key: CardKey) {
  if (playerId === null) return false;
  return (await db.wordCard.count({ where: { playerId, ...key, starred: true } })) > 0;
}

export const listWord = z.object({ list: listId, version: listVersion.optional(), word: wordText });
type ListWord = z.infer<typeof listWord>;

/** Puts a list's word in the book, due at once, unless it is there. */
export async function addCard(
  platform: Platform,
  playerId: string,
  { list, version, word }: ListWord,
  starred: boolean,
): Promise<void> {
  const { db, clock } = platform;
  const { language, entries } = await lookUp(platform, playerId, { list, version, words: [word] });
  const entry = entries[0] ?? refuse("BAD_REQUEST", "unknown-word");
  const key = { playerId, language, word: entry.word };
  if ((await db.wordCard.count({ where: key })) === 0) {
    const { cards, room } = await sizeOfBook(platform, playerId);
    if (room === 0) refuse("BAD_REQUEST", "book-full", { limit: Math.min(cards, MAX_CARDS) });
    const now = clock.now();
    await db.wordCard.createMany({
      data: { ...key, listId: list, ...storedInfo(entry), starred, createdAt: now, due: now },
      skipDuplicates: true,
    });
  }
  if (starred) await db.wordCard.updateMany({ where: key, data: { starred } });
}

export async function star(platform: Platform, playerId: string, word: ListWord): Promise<void> {
  await addCard(platform, playerId, word, true);
  notifyPlayer(platform, playerId, "games");
}

/** A card stays if it came from a game or a file, or was practised, so that a slip of the thumb loses nothing. */
export async function unstar(platform: Platform, playerId: string, key: CardKey): Promise<void> {
  const where = { playerId, ...key };
  const helped = { playerId, answer: key.word, status: "won", assisted: true } as const;
  if ((await platform.db.game.count({ where: helped })) === 0) {
    await platform.db.wordCard.deleteMany({
      where: { ...where, missed: false, reps: 0, listId: { not: NO_LIST } },
    });
  }
  const { count } = await platform.db.wordCard.updateMany({ where, data: { starred: false } });
  if (count === 0) await requirePlayer(platform, playerId);
  notifyPlayer(platform, playerId, "games");
}

export async function remove(platform: Platform, playerId: string, key: CardKey): Promise<void> {
  const { count } = await platform.db.wordCard.deleteMany({ where: { playerId, ...key } });
  if (count === 0) await requirePlayer(platform, playerId);
  notifyPlayer(platform, playerId, "games");
}
