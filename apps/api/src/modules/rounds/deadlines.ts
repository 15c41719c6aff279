import type { Round } from "../../generated/client";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { openOwnGroup, requireRunning } from "../groups";
import { notifyGroup } from "../players";
import type { OpenRound } from "./access";
import { watchDeadline } from "./clock";
import { ROUND_QUOTAS } from "./quotas";
import { isWaiting } from "./round";
import { lockRound, redateGames } from "./sql";

const DAY_MS = 86_400_000;
/** How long a round stays open if it is given no closing time. */
const USUAL_DAYS = { live: 1, assigned: 7 };

/** ISO instants. */
export interface Times {
  readonly opensAt?: string;
  readonly closesAt?: string;
}

function checked(now: Date, opensAt: Date | null, closesAt: Date): Date {
  const { days } = ROUND_QUOTAS;
  const wait = closesAt.getTime() - now.getTime();
  if (wait <= 0 || wait > days * DAY_MS) refuse("BAD_REQUEST", "bad-closing-time", { days });
  if (opensAt && opensAt >= closesAt) refuse("BAD_REQUEST", "opens-too-late");
  return closesAt;
}

const notBefore = (now: Date, instant?: string) =>
  instant && new Date(instant) > now ? new Date(instant) : now;

/** A new round's times. A live one opens when its host starts it. */
export function openingTimes(now: Date, mode: Round["mode"], times: Times) {
  if (mode === "live" && times.opensAt) refuse("BAD_REQUEST", "not-assigned");
  const opensAt = mode === "live" ? null : notBefore(now, times.opensAt);
  const usual = (opensAt ?? now).getTime() + USUAL_DAYS[mode] * DAY_MS;
  return { opensAt, closesAt: checked(now, opensAt, new Date(times.closesAt ?? usual)) };
}

/**
 * Moves a round's deadline, or one member's, which reopens an assigned round that has closed. A word
 * that its closing cut short stays missed, since its answer has been shown.
 */
export async function changeRound(
  platform: Platform,
  opened: OpenRound,
  { memberId, ...times }: Times & { readonly memberId?: string },
): Promise<void> {
  const { id, groupId } = opened.round;
  requireRunning(await openOwnGroup(platform, { groupId, playerId: opened.you.playerId }));
  await platform.db.$transaction(async (tx) => {
    await lockRound(tx, id);
    const round =
      (await tx.round.findUnique({ where: { id } })) ?? refuse("NOT_FOUND", "no-such-round");
    const now = platform.clock.now();
    if (round.mode === "live" && (round.endedAt || memberId || times.opensAt)) {
      refuse("BAD_REQUEST", round.endedAt ? "round-over" : "not-assigned");
    }
    if (times.opensAt && (memberId || !isWaiting(round, now))) refuse("CONFLICT", "already-open");
    const opensAt = times.opensAt ? notBefore(now, times.opensAt) : round.opensAt;
    const closesAt = checked(now, opensAt, new Date(times.closesAt ?? round.closesAt));

    if (memberId) {
      const pupil = { id: memberId, groupId, isTeacher: false };
      if (!(await tx.member.count({ where: pupil }))) refuse("NOT_FOUND", "no-such-member");
      if (closesAt <= (round.endedAt ?? round.closesAt)) refuse("BAD_REQUEST", "not-later");
      const seat = { roundId: id, memberId };
      await tx.seat.upsert({
        where: { roundId_memberId: seat },
        update: { closesAt },
        create: { ...seat, closesAt, takenAt: now },
      });
    } else {
      const data = { opensAt, closesAt, endedAt: null };
      await watchDeadline(platform, tx, await tx.round.update({ where: { id }, data }));
    }
    await redateGames(tx, id, now);
  });
  notifyGroup(platform, groupId);
}
