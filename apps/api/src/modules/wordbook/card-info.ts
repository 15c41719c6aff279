// A card keeps a copy of what its list says of the word, so that it outlives the list.
import { isDeepStrictEqual } from "node:util";
import type { WordInfo } from "@itsumoji/core/game";
import { infoOf } from "@itsumoji/core/gloss";
import type { Prisma, WordCard } from "../../generated/client";
import type { Platform } from "../../platform/platform";
import { loadVersion, withLikelySource } from "../lists";
import { renewCopies } from "./sql";

type Card = Pick<WordCard, "language" | "word" | "listId" | "spellings" | "meanings" | "curated">;

/** The `listId` of a card from the learner's own file. */
export const NO_LIST = "";

/** The columns that hold the copy. */
export function storedInfo(info: WordInfo) {
  const { word: _, spellings, meanings, ...curated } = infoOf(info);
  return {
    spellings: [...spellings],
    meanings: [...meanings],
    curated: curated as Prisma.InputJsonObject,
  };
}

export function copyIn({ word, spellings, meanings, curated }: Card): WordInfo {
  const info = { word, spellings, meanings };
  return curated ? { ...info, ...(curated as Partial<WordInfo>) } : withLikelySource(info);
}

/** The cards, each with what its list says of the word now. Copies that are behind are renewed. */
export async function withCorrections<Stored extends Card>(
  platform: Platform,
  playerId: string,
  cards: readonly Stored[],
): Promise<[Stored, WordInfo][]> {
  const lists = await platform.db.list.findMany({
    where: { id: { in: [...new Set(cards.map((it) => it.listId))] }, version: { gt: 0 } },
    select: { id: true, version: true },
  });
  const newest = await Promise.all(lists.map((it) => loadVersion(platform, it.id, it.version)));
  const corrected: [Stored, WordInfo][] = [];
  const behind = [];
  for (const card of cards) {
    const { language, word, listId } = card;
    const copy = copyIn(card);
    const info = newest.find(({ id }) => id === listId)?.own(word) ?? copy;
    if (!isDeepStrictEqual(infoOf(info), infoOf(copy))) {
      behind.push({ language, word, ...storedInfo(info) });
    }
    corrected.push([card, info]);
  }
  if (behind.length > 0) await renewCopies(platform, playerId, behind);
  return corrected;
}
