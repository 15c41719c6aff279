// A round's deadlines are stored, and whichever comes first acts on one that has passed: its job in
// the queue, or a call. So a restart loses nothing.
import type { Round as RoundRow } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import { enqueue, type Job } from "../../platform/jobs";
import { type Platform, perPlatform } from "../../platform/platform";
import { notifyGroup } from "../players";
import { findRound, isWaiting, type Round, wordDeadline } from "./round";
import { closeGames, closeOverdue, lockRound } from "./sql";

const nextDeadline = (round: RoundRow) =>
  round.endedAt ? null : (wordDeadline(round, round.wordOpenedAt) ?? round.closesAt);

/** What a step does to a round. One that sets `wordOpenedAt` closes the games that are open. */
export type Step = Partial<
  Pick<RoundRow, "position" | "opensAt" | "wordOpenedAt" | "skipped" | "endedAt">
>;

export const ending = (at: Date): Step => ({ wordOpenedAt: null, endedAt: at });

async function applyStep(tx: Tx, round: RoundRow, step: Step, at: Date): Promise<RoundRow> {
  const { id } = round;
  if (step.skipped) {
    await tx.game.deleteMany({ where: { roundId: id, status: "playing" } });
  } else {
    await closeGames(tx, id, at);
  }
  return tx.round.update({ where: { id }, data: step });
}

/**
 * Moves a round on: first past the deadlines that are due, then by `decide`, if it has not ended.
 * The lock holds back the making of games, so none is left open behind a closed word.
 */
export async function stepRound(
  platform: Platform,
  id: string,
  decide: (round: RoundRow, now: Date) => Step | undefined = () => undefined,
): Promise<void> {
  const changed = await platform.db.$transaction(async (tx) => {
    await lockRound(tx, id);
    const stored = await tx.round.findUnique({ where: { id } });
    if (!stored) return undefined;
    const now = platform.clock.now();
    let round = stored;
    for (let due = nextDeadline(round); due && due <= now; due = nextDeadline(round)) {
      const step = due < round.closesAt ? { wordOpenedAt: null } : ending(due);
      round = await applyStep(tx, round, step, due);
    }
    const step = round.endedAt ? undefined : decide(round, now);
    if (step) round = await applyStep(tx, round, step, now);
    if (round === stored) return undefined;
    await watchDeadline(platform, tx, round);
    return round;
  });
  if (changed) notifyGroup(platform, changed.groupId);
}

export const deadlineJob: Job = {
  name: "round-deadline",
  run: (platform, { key }) => currentRound(platform, key),
};

/** A round opens by the clock alone. This tells the pages that are waiting for it. */
export const openingJob: Job = {
  name: "round-opening",
  async run(platform, { key }) {
    const round = await findRound(platform, key);
    if (round) notifyGroup(platform, round.groupId);
  },
};

/** Has the queue act on a round's next deadline. Call it whenever that is set or moved. */
export async function watchDeadline(platform: Platform, tx: Tx, round: RoundRow): Promise<void> {
  const at = nextDeadline(round);
  if (at) await enqueue(platform, deadlineJob, { key: round.id, at }, tx);
  if (round.opensAt && isWaiting(round, platform.clock.now())) {
    await enqueue(platform, openingJob, { key: round.id, at: round.opensAt }, tx);
  }
}

/** Callers who find the same deadline passed share one transaction. */
const catchingUp = perPlatform(() => new Map<string, Promise<void>>());

/** A round as it stands at this moment. */
export async function currentRound(platform: Platform, id: string): Promise<Round | undefined> {
  const round = await findRound(platform, id);
  const due = round && nextDeadline(round);
  if (!due || due > platform.clock.now()) return round;
  const running = catchingUp(platform);
  const step = running.get(id) ?? stepRound(platform, id).finally(() => running.delete(id));
  running.set(id, step);
  await step;
  return currentRound(platform, id);
}

/** An assigned word has each player's own deadline, which passes unseen if they have gone away. */
export async function closeOverdueGames(platform: Platform): Promise<void> {
  const groups = await closeOverdue(platform.db, platform.clock.now());
  for (const { groupId } of groups) notifyGroup(platform, groupId, "hosts");
}
