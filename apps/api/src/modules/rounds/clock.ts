// A round's deadlines are stored, and whichever process finds one passed acts on it: by a timer
// while the round is in use, at the next call, or in a periodic job. So a restart loses nothing.
import type { Round as RoundRow } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import { type Platform, perPlatform } from "../../platform/platform";
import { notifyGroup } from "../groups";
import { notifyPlayer } from "../players";
import { findRound, type Round, wordDeadline } from "./round";

/** A deadline further off than this is left to the job. */
const LONGEST_TIMER_MS = 3_600_000;

const nextDeadline = (round: RoundRow) =>
  round.endedAt ? null : (wordDeadline(round, round.wordOpenedAt) ?? round.closesAt);

/** What a step does to a round. One that sets `wordOpenedAt` closes the games that are open. */
export type Step = Partial<Pick<RoundRow, "position" | "wordOpenedAt" | "skipped" | "endedAt">>;

export const ending = (at: Date): Step => ({ wordOpenedAt: null, endedAt: at });

async function applyStep(tx: Tx, round: RoundRow, step: Step, at: Date): Promise<RoundRow> {
  const { id } = round;
  if (step.skipped) {
    await tx.game.deleteMany({ where: { roundId: id, status: "playing" } });
  } else {
    await tx.$executeRaw`
      UPDATE "Game" SET status = 'lost', "finishedAt" = least("closesAt", ${at})
      WHERE "roundId" = ${id} AND status = 'playing'`;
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
    await tx.$executeRaw`SELECT FROM "Round" WHERE id = ${id} FOR NO KEY UPDATE`;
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
    return round === stored ? undefined : round;
  });
  if (!changed) return;
  setTimer(platform, changed);
  await notifyGroup(platform, changed.groupId);
}

const timersOf = perPlatform((platform) => {
  const timers = new Map<string, { due: number; timer: NodeJS.Timeout }>();
  platform.onClose(() => {
    for (const { timer } of timers.values()) clearTimeout(timer);
  });
  return timers;
});

function setTimer(platform: Platform, round: RoundRow): void {
  const timers = timersOf(platform);
  const due = nextDeadline(round)?.getTime() ?? Infinity;
  const wait = due - platform.clock.now().getTime();
  if (wait > LONGEST_TIMER_MS || timers.get(round.id)?.due === due) return;
  clearTimeout(timers.get(round.id)?.timer);
  const ring = () => {
    timers.delete(round.id);
    currentRound(platform, round.id).catch((err) =>
      platform.log.warn({ err }, "could not close a round's word on time"),
    );
  };
  timers.set(round.id, { due, timer: setTimeout(ring, wait).unref() });
}

/** Callers who find the same deadline passed share one transaction. */
const catchingUp = perPlatform(() => new Map<string, Promise<void>>());

/** A round as it stands at this moment. */
export async function currentRound(platform: Platform, id: string): Promise<Round | undefined> {
  const round = await findRound(platform, id);
  const due = round && nextDeadline(round);
  if (!round || !due) return round;
  if (due > platform.clock.now()) {
    setTimer(platform, round);
    return round;
  }
  const running = catchingUp(platform);
  const step = running.get(id) ?? stepRound(platform, id).finally(() => running.delete(id));
  running.set(id, step);
  await step;
  return currentRound(platform, id);
}

/** An assigned word has each player's own deadline, which passes unseen if they have gone away. */
async function closeOverdueGames(platform: Platform): Promise<void> {
  const hosts = await platform.db.$queryRaw<{ ownerId: string }[]>`
    WITH overdue AS (
      SELECT g.id, r."groupId" FROM "Round" r JOIN "Game" g ON g."roundId" = r.id
      WHERE r."endedAt" IS NULL AND r.mode = 'assigned' AND r.seconds IS NOT NULL
        AND g.status = 'playing' AND g."closesAt" <= ${platform.clock.now()}
      FOR NO KEY UPDATE OF g SKIP LOCKED
    ), closed AS (
      UPDATE "Game" SET status = 'lost', "finishedAt" = "closesAt" WHERE id IN (SELECT id FROM overdue)
    )
    SELECT "ownerId" FROM "Group" WHERE id IN (SELECT "groupId" FROM overdue)`;
  for (const { ownerId } of hosts) notifyPlayer(platform, ownerId, "rounds");
}

/** Catches up with the rounds that nobody is looking at. */
export async function keepClocks(platform: Platform): Promise<void> {
  await closeOverdueGames(platform);
  const soon = new Date(platform.clock.now().getTime() + LONGEST_TIMER_MS);
  const rounds = await platform.db.round.findMany({
    where: { endedAt: null, OR: [{ closesAt: { lte: soon } }, { wordOpenedAt: { not: null } }] },
    select: { id: true },
  });
  for (const { id } of rounds) await currentRound(platform, id);
}
