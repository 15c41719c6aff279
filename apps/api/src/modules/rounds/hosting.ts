import type { Round } from "../../generated/client";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { notifyGroup, notifyPlayer } from "../players";
import { type Caller, openOwnRound } from "./access";
import { ending, type Step, stepRound } from "./clock";

const toNextWord = (round: Round, now: Date): Step =>
  round.position < round.words.length
    ? { position: round.position + 1, wordOpenedAt: now }
    : ending(now);

const MOVES = {
  next: toNextWord,
  reveal: (round: Round) => (round.wordOpenedAt ? { wordOpenedAt: null } : undefined),
  skip: (round: Round, now: Date) =>
    round.wordOpenedAt
      ? { ...toNextWord(round, now), skipped: [...round.skipped, round.position] }
      : undefined,
};

/** @param from The position that the host saw. If the round has moved on since, nothing happens. */
export async function moveRound(
  platform: Platform,
  caller: Caller,
  move: keyof typeof MOVES,
  from?: number,
): Promise<void> {
  const { round } = await openOwnRound(platform, caller);
  if (round.mode !== "live") refuse("BAD_REQUEST", "not-live");
  await stepRound(platform, round.id, (locked, now) =>
    (from ?? locked.position) === locked.position ? MOVES[move](locked, now) : undefined,
  );
}

export async function endRound(platform: Platform, caller: Caller): Promise<void> {
  const { round } = await openOwnRound(platform, caller);
  await stepRound(platform, round.id, (_, now) => ending(now));
}

/** Takes a member out of this round, or lets them back in. They stay in the group. */
export async function removePlayer(
  platform: Platform,
  caller: Caller,
  { memberId, removed }: { memberId: string; removed: boolean },
): Promise<void> {
  const { db, clock } = platform;
  const { round, you } = await openOwnRound(platform, caller);
  if (memberId === you.memberId) refuse("BAD_REQUEST", "is-owner");
  const member =
    (await db.member.findFirst({ where: { id: memberId, groupId: round.groupId } })) ??
    refuse("NOT_FOUND", "no-such-member");
  const seat = { roundId: round.id, memberId };
  await db.seat.upsert({
    where: { roundId_memberId: seat },
    update: { removed },
    create: { ...seat, removed, takenAt: clock.now() },
  });
  notifyPlayer(platform, member.playerId, "rounds");
  notifyGroup(platform, round.groupId, "hosts");
}
