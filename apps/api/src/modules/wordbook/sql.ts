import type { Platform } from "../../platform/platform";

/** The most that one book takes. It is sent whole, so that search and export need no server. */
export const MAX_CARDS = 5000;
const MAX_TEXT_BYTES = 3_000_000;

/** How many words a book has, and how many more it takes. */
export async function sizeOfBook({ db }: Platform, playerId: string) {
  const [{ cards, text }] = await db.$queryRaw<[{ cards: number; text: number }]>`
    SELECT count(*)::int AS cards,
      coalesce(sum(octet_length(array_to_string(spellings || meanings, ''))), 0)::float AS text
    FROM "WordCard" WHERE "playerId" = ${playerId}`;
  return { cards, room: text < MAX_TEXT_BYTES ? Math.max(0, MAX_CARDS - cards) : 0 };
}

interface Copy {
  readonly language: string;
  readonly word: string;
  readonly spellings: string[];
  readonly meanings: string[];
  readonly curated: object;
}

/** In one statement, since a new import of a list can make every card in a book out of date. */
export const renewCopies = ({ db }: Platform, playerId: string, copies: Copy[]) => db.$executeRaw`
  UPDATE "WordCard" c SET spellings = n.spellings, meanings = n.meanings, curated = n.curated
  FROM jsonb_to_recordset(${JSON.stringify(copies)}::jsonb)
    AS n (language text, word text, spellings text[], meanings text[], curated jsonb)
  WHERE c."playerId" = ${playerId} AND c.language = n.language AND c.word = n.word`;

/** Gives how many were new. With `createMany`, a full book would stop the event loop for a second. */
export const insertFileCards = (
  { db, clock }: Platform,
  playerId: string,
  cards: (Copy & { listId: string; due: Date })[],
) => db.$executeRaw`
  INSERT INTO "WordCard" ("playerId", "createdAt", language, word, "listId", spellings, meanings, curated, due)
  SELECT ${playerId}, ${clock.now()}, n.* FROM jsonb_to_recordset(${JSON.stringify(cards)}::jsonb)
    AS n (language text, word text, "listId" text, spellings text[], meanings text[], curated jsonb, due timestamp)
  ON CONFLICT DO NOTHING`;
