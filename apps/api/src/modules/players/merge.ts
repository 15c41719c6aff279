import { Prisma } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { untilWon } from "../../platform/races";
import { recount } from "./recount";

interface Reference {
  readonly table: Prisma.ModelName;
  readonly column: string;
  /** The columns that are unique together with the player. */
  readonly key?: readonly string[];
  /** Where both sides have a row, the one with more of this stays. Otherwise the account's does. */
  readonly prefer?: string;
  /** Flags that stay set if either side had set them. */
  readonly either?: readonly string[];
}

/** Every column that holds a player's id, but for Game's, which has rules of its own. */
export const REFERENCES: readonly Reference[] = [
  { table: "AnswerLook", column: "playerId", key: ["listId", "day"] },
  { table: "AuditEntry", column: "actorId" },
  { table: "Baseline", column: "playerId", key: ["listId", "spare"] },
  { table: "Challenge", column: "makerId" },
  { table: "Challenger", column: "playerId", key: ["challengeId"] },
  { table: "DraftChange", column: "authorId" },
  { table: "Feedback", column: "playerId", key: ["listId", "kind", "word"] },
  { table: "Group", column: "ownerId" },
  { table: "List", column: "ownerId" },
  { table: "ListVersion", column: "authorId" },
  { table: "Member", column: "homeId" },
  { table: "Member", column: "playerId", key: ["groupId"] },
  { table: "Report", column: "authorId" },
  { table: "Report", column: "reporterId" },
  { table: "Round", column: "setterId" },
  {
    table: "WordCard",
    column: "playerId",
    key: ["language", "word"],
    prefer: "reps",
    either: ["starred", "missed"],
  },
];

interface Merge {
  readonly guestId: string;
  /** The account's player. */
  readonly playerId: string;
}

const quoted = (name: string) => Prisma.raw(`"${name}"`);

async function moveRows(tx: Tx, { guestId, playerId }: Merge, reference: Reference) {
  const [table, column] = [quoted(reference.table), quoted(reference.column)];
  if (reference.key) {
    const same = reference.key.map(quoted).map((name) => Prisma.sql`own.${name} = other.${name}`);
    for (const flag of (reference.either ?? []).map(quoted)) {
      await tx.$executeRaw`
        UPDATE ${table} own SET ${flag} = true FROM ${table} other
        WHERE own.${column} IN (${guestId}, ${playerId}) AND other.${column} IN (${guestId}, ${playerId})
          AND other.${flag} AND ${Prisma.join(same, " AND ")}`;
    }
    const clash = (ownId: string, otherId: string) => Prisma.sql`
      DELETE FROM ${table} own USING ${table} other
      WHERE own.${column} = ${ownId} AND other.${column} = ${otherId}
        AND ${Prisma.join(same, " AND ")}`;
    if (reference.prefer) {
      const prefer = quoted(reference.prefer);
      await tx.$executeRaw`${clash(playerId, guestId)} AND own.${prefer} < other.${prefer}`;
    }
    await tx.$executeRaw(clash(guestId, playerId));
  }
  await tx.$executeRaw`UPDATE ${table} SET ${column} = ${playerId} WHERE ${column} = ${guestId}`;
}

/** Where both sides imported a record, the guest's waits as a spare for the player to choose. */
async function setBaselinesAside(tx: Tx, { guestId, playerId }: Merge) {
  const setAside = await tx.$queryRaw<{ listId: string }[]>`
    UPDATE "Baseline" guest SET spare = true FROM "Baseline" own
    WHERE guest."playerId" = ${guestId} AND own."playerId" = ${playerId}
      AND own."listId" = guest."listId" AND NOT own.spare
      AND (own.played, own."currentStreak", own."maxStreak", own.distribution)
        <> (guest.played, guest."currentStreak", guest."maxStreak", guest.distribution)
    RETURNING guest."listId"`;
  // There is room for one spare, and the player has had their chance to take the earlier.
  const listId = { in: setAside.map((baseline) => baseline.listId) };
  await tx.baseline.deleteMany({ where: { playerId, listId, spare: true } });
}

/**
 * Gives an account everything of a guest's, and deletes the guest, in one transaction. False if
 * there is no such guest, as on a second try.
 */
export function mergeGuest({ db }: Platform, merge: Merge): Promise<boolean> {
  const { guestId, playerId } = merge;
  return untilWon(() =>
    db.$transaction(async (tx) => {
      // These locks also hold back new rows for either player, which the move would miss.
      const locked = await tx.$queryRaw<{ id: string }[]>`
      SELECT id FROM "Player"
      WHERE (id = ${guestId} AND "userId" IS NULL) OR (id = ${playerId} AND "userId" IS NOT NULL)
      ORDER BY id FOR UPDATE`;
      if (locked.length < 2) return false;

      await recount(tx, playerId, guestId);
      await tx.game.updateMany({ where: { playerId: guestId }, data: { playerId } });
      await setBaselinesAside(tx, merge);
      for (const reference of REFERENCES) await moveRows(tx, merge, reference);
      await tx.$executeRaw`
      UPDATE "Player" account SET
        "lastGuestId" = guest.id,
        "suspendedAt" = least(account."suspendedAt", guest."suspendedAt"),
        settings = guest.settings || account.settings,
        "timeZone" = coalesce(account."timeZone", guest."timeZone"),
        "zoneChangedAt" = greatest(account."zoneChangedAt", guest."zoneChangedAt"),
        "skippedDays" = account."skippedDays" || guest."skippedDays"
      FROM "Player" guest WHERE account.id = ${playerId} AND guest.id = ${guestId}`;
      await tx.player.delete({ where: { id: guestId } });
      return true;
    }),
  );
}
