// What a player is told of admins' decisions about them.
import type { Prisma } from "../../generated/client";
import type { Context } from "../../platform/context";
import type { Platform } from "../../platform/platform";
import { announcerOf } from "../groups";
import { notifyPlayer, placeByCode } from "../players";

const SHOWN = 3;

/** Has the player's devices, and the groups that show their texts, fetch again. */
export async function tell(platform: Platform, playerId: string): Promise<void> {
  (await announcerOf(platform, playerId))();
  notifyPlayer(platform, playerId, "games");
}

/** The caller's own takedowns, and that of the name which a pupil's code has brought to this device. */
async function newsFor(ctx: Context): Promise<Prisma.ReportWhereInput | undefined> {
  const [authorId, place] = [await ctx.findPlayerId(), await placeByCode(ctx.platform, ctx.visit)];
  const OR = [
    ...(authorId ? [{ authorId }] : []),
    ...(place?.isHere ? [{ authorId: place.playerId, subjectId: place.id }] : []),
  ];
  return OR.length > 0 ? { isNews: true, OR } : undefined;
}

export async function noticesFor(ctx: Context) {
  const { db } = ctx.platform;
  const [id, where] = [await ctx.findPlayerId(), await newsFor(ctx)];
  const select = { subject: true, texts: true };
  const [suspended, takedowns] = await Promise.all([
    id ? db.player.count({ where: { id, suspendedAt: { not: null } } }) : 0,
    where ? db.report.findMany({ where, select, orderBy: { id: "desc" } }) : [],
  ]);
  return {
    isSuspended: suspended > 0,
    takedowns: takedowns.slice(0, SHOWN),
    more: Math.max(0, takedowns.length - SHOWN),
  };
}

export async function acknowledge(ctx: Context): Promise<void> {
  const where = await newsFor(ctx);
  if (where) await ctx.platform.db.report.updateMany({ where, data: { isNews: false } });
}
