import type { Prisma, ReportSubject } from "../../generated/client";
import { LONG, type Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { eraseAccount, eraseGuest } from "../accounts";
import { audit, type Curator } from "../audit";
import { tell } from "./notices";
import { closeReports } from "./queue";
import { describePlayer, PLAYER_FIELDS } from "./shown-player";
import { takeDown, textsBy } from "./texts";

const PAGE = 50;
/** Never by a nickname or a group's name: a match would tell an admin what a class holds. */
function matching(search: string): Prisma.PlayerWhereInput {
  const contains = { contains: search.replace(/[\\%_]/g, "\\$&"), mode: "insensitive" } as const;
  const [, challengeId = search] = /\/challenges\/(\w+)/.exec(search) ?? [];
  return {
    OR: [
      { user: { OR: [{ email: contains }, { name: contains }] } },
      { challenges: { some: { id: challengeId } } },
      ...(/^[0-9a-f]{8}[0-9a-f-]*$/.test(search)
        ? [{ id: { startsWith: search } }, { lastGuestId: { startsWith: search } }]
        : []),
    ],
  };
}

/** With no search, those who are suspended or have been reported. */
export async function findPlayers({ db }: Platform, search = "") {
  const players = await db.player.findMany({
    where: search
      ? matching(search)
      : { OR: [{ suspendedAt: { not: null } }, { reports: { some: {} } }] },
    select: PLAYER_FIELDS,
    orderBy: [{ createdAt: "desc" }, { id: "asc" }],
    take: PAGE + 1,
  });
  return { players: players.slice(0, PAGE).map(describePlayer), hasMore: players.length > PAGE };
}

/** A guest who has signed in since the admin found them is followed to their account. */
async function findPlayer(db: Tx, id: string) {
  const player = await db.player.findFirst({
    where: { OR: [{ id }, { lastGuestId: id }] },
    select: { ...PLAYER_FIELDS, userId: true },
  });
  return player ?? refuse("NOT_FOUND", "no-such-player");
}

async function findNonAdmin(db: Tx, id: string) {
  const player = await findPlayer(db, id);
  return player.user?.role === "admin" ? refuse("CONFLICT", "is-admin") : player;
}

/** Challenges are open to anyone with the link, and are shown. All else is only counted. */
export async function playersRecord({ db }: Platform, id: string) {
  const player = await findPlayer(db, id);
  const texts = await textsBy(db, player.id);
  const of = (subject: ReportSubject) => texts.filter((text) => text.subject === subject);
  const reported = await db.report.findMany({
    where: { authorId: player.id, reason: { not: null } },
    distinct: "key",
  });
  return {
    ...describePlayer(player),
    challenges: of("challenge").map(({ key, texts }) => ({ key, texts })),
    counts: {
      challenges: await db.challenge.count({ where: { makerId: player.id } }),
      nicknames: of("member").length + of("challenger").length,
      groups: of("group").length,
      lists: of("list").length,
      reported: reported.length,
    },
  };
}

export async function setSuspended(
  curator: Curator,
  id: string,
  isSuspended: boolean,
): Promise<void> {
  const { db, clock } = curator.platform;
  const playerId = await db.$transaction(async (tx) => {
    const { id: playerId } = await (isSuspended ? findNonAdmin : findPlayer)(tx, id);
    const { count } = await tx.player.updateMany({
      where: { id: playerId, suspendedAt: isSuspended ? null : { not: null } },
      data: { suspendedAt: isSuspended ? clock.now() : null },
    });
    const action = isSuspended ? "player.suspend" : "player.restore";
    if (count > 0) await audit(tx, curator, action, null, { playerId });
    return playerId;
  });
  await tell(curator.platform, playerId);
}

/** Takes down one challenge of the player's, which needs no report since an admin can read it. */
export async function takeDownChallenge(curator: Curator, id: string, key: string): Promise<void> {
  const now = curator.platform.clock.now();
  const authorId = await curator.platform.db.$transaction(async (tx) => {
    const { id: playerId } = await findPlayer(tx, id);
    const text = (await textsBy(tx, playerId)).find((it) => it.key === key);
    if (text?.subject !== "challenge") refuse("NOT_FOUND", "text-changed");
    await takeDown(tx, text, now);
    await closeReports(tx, now, { key }, "takenDown");
    await audit(tx, curator, "text.takeDown", null, { playerId, subject: text.subject });
    return playerId;
  });
  await tell(curator.platform, authorId);
}

async function takeDownTexts(tx: Tx, playerId: string, now: Date): Promise<void> {
  for (const text of await textsBy(tx, playerId)) await takeDown(tx, text, now);
  // One with no clue and no name still has its word.
  await tx.challenge.deleteMany({ where: { makerId: playerId } });
}

export async function takeDownEverything(curator: Curator, id: string): Promise<void> {
  const authorId = await curator.platform.db.$transaction(async (tx) => {
    const { id: playerId } = await findPlayer(tx, id);
    const now = curator.platform.clock.now();
    await takeDownTexts(tx, playerId, now);
    await closeReports(tx, now, { authorId: playerId, subject: { not: "word" } }, "takenDown");
    await audit(tx, curator, "player.takeDown", null, { playerId });
    return playerId;
  }, LONG);
  await tell(curator.platform, authorId);
}

/** Deletes as the player could themselves. A group that passes to a new owner loses its name first. */
export async function deletePlayer(curator: Curator, id: string): Promise<void> {
  const { platform } = curator;
  const { id: playerId, userId } = await findNonAdmin(platform.db, id);
  const first = async (tx: Tx) => {
    if ((await findNonAdmin(tx, playerId)).id !== playerId) refuse("CONFLICT", "changed-meanwhile");
    await takeDownTexts(tx, playerId, platform.clock.now());
    await audit(tx, curator, "player.delete", null, { playerId });
  };
  await (userId ? eraseAccount(platform, userId, first) : eraseGuest(platform, playerId, first));
}
