import type { Round } from "../../generated/client";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { findMember } from "../groups";
import { notifyGroup, notifyPlayer } from "../players";
import type { OpenRound } from "./access";
import { ending, type Step, stepRound } from "./clock";
import { closeGames, lockRound } from "./sql";

const toNextWord = (round: Round, now: Date): Step =>
  round.position < round.words.length
    ? { position: round.position + 1, wordOpenedAt: now, opensAt: round.opensAt ?? now }
    : ending(now);

const MOVES = {
  next: toNextWord,
  reveal: (round: Round) => (round.wordOpenedAt ? { wordOpenedAt: null } : undefined),
  skip: (round: Round, now: Date) =>
    round.wordOpenedAt
      ? { ...toNextWord(round, now), skipped: [...round.skipped, round.position] }
      : undefined,
};

/** `from` is the position that the host saw. If the round has moved on since, nothing happens. */
export const moveRound =
  (move: keyof typeof MOVES) =>
  async (platform: Platform, { round }: OpenRound, { from }: { from?: number }) => {
    if (round.mode !== "live") refuse("BAD_REQUEST", "not-live");
    await stepRound(platform, round.id, (locked, now) =>
      (from ?? locked.position) === locked.position ? MOVES[move](locked, now) : undefined,
    );
  };

/** It ends for everyone, also for those who were given more time. */
export async function endRound(platform: Platform, { round }: OpenRound): Promise<void> {
  const now = platform.clock.now();
  const extensions = await platform.db.$transaction(async (tx) => {
    await lockRound(tx, round.id);
    const where = { roundId: round.id, closesAt: { gt: now } };
    const { count } = await tx.seat.updateMany({ where, data: { closesAt: now } });
    if (count > 0) await closeGames(tx, round.id, now);
    return count;
  });
  await stepRound(platform, round.id, (_, at) => ending(at));
  if (extensions > 0) notifyGroup(platform, round.groupId);
}

/** Takes a member out of this round, or lets them back in. They stay in the group. */
export async function removePlayer(
  platform: Platform,
  { round, you }: OpenRound,
  { memberId, removed }: { memberId: string; removed: boolean },
): Promise<void> {
  const { db, clock } = platform;
  const member = await findMember(db, round.groupId, memberId);
  if (memberId === you.memberId || member.isTeacher) refuse("BAD_REQUEST", "is-owner");
  const seat = { roundId: round.id, memberId };
  await db.seat.upsert({
    where: { roundId_memberId: seat },
    update: { removed },
    create: { ...seat, removed, takenAt: clock.now() },
  });
  // They did not miss the word that they were at, and can guess at it no more.
  const open = { roundId: round.id, playerId: member.playerId, status: "playing" } as const;
  if (removed) await db.game.deleteMany({ where: open });
  notifyPlayer(platform, member.playerId, "rounds");
  notifyGroup(platform, round.groupId, "hosts");
}
