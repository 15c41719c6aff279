import type { Prisma, ReportOutcome } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { daysBefore, KEPT_DAYS } from "../../platform/retention";
import { audit, type Curator } from "../audit";
import { announcerOf } from "../groups";
import { describePlayer, PLAYER_FIELDS } from "./shown-player";
import { stillShown, takeDown } from "./texts";

const PAGE = 50;

export async function countWaiting({ db }: Platform): Promise<number> {
  return (await db.report.groupBy({ by: "key", where: { decidedAt: null } })).length;
}

/** Reported texts with their voices: the waiting oldest first, or the decided newest first. */
export async function reportedTexts({ db }: Platform, isDecided: boolean) {
  const where = { decidedAt: isDecided ? { not: null } : null };
  const keys = await db.report.groupBy({
    by: "key",
    where,
    orderBy: isDecided ? { _max: { decidedAt: "desc" } } : { _min: { id: "asc" } },
    take: PAGE,
  });
  const reports = await db.report.findMany({
    where: { ...where, key: { in: keys.map(({ key }) => key) } },
    include: { author: { select: PLAYER_FIELDS } },
    orderBy: { id: "asc" },
  });
  const cases = [];
  for (const { key } of keys) {
    const voices = reports.filter((report) => report.key === key);
    const newest = voices.at(-1);
    if (!newest) continue;
    cases.push({
      key,
      subject: newest.subject,
      texts: newest.texts,
      author: describePlayer(newest.author),
      outcome: newest.outcome,
      isShown: (await stillShown(db, newest)).length > 0,
      voices: voices.map(({ id, reason, note, createdAt }) => ({
        id,
        reason,
        note,
        at: createdAt.toISOString(),
      })),
    });
  }
  return cases;
}

/** Gives how many reports were waiting. */
export async function closeReports(
  tx: Tx,
  { platform }: Curator,
  which: Prisma.ReportWhereInput,
  outcome: ReportOutcome,
): Promise<number> {
  const { count } = await tx.report.updateMany({
    where: { ...which, decidedAt: null },
    data: { outcome, decidedAt: platform.clock.now() },
  });
  return count;
}

/** Of two admins who decide at once, the second is refused. A text reworded since is left alone. */
export async function decide(curator: Curator, key: string, outcome: ReportOutcome): Promise<void> {
  const authorId = await curator.platform.db.$transaction(async (tx) => {
    if ((await closeReports(tx, curator, { key }, outcome)) === 0) {
      refuse("CONFLICT", "already-decided");
    }
    const report = await tx.report.findFirstOrThrow({ where: { key }, orderBy: { id: "desc" } });
    if (outcome === "takenDown") {
      for (const text of await stillShown(tx, report)) await takeDown(tx, text);
    }
    const detail = { subject: report.subject, playerId: report.authorId };
    await audit(tx, curator, outcome === "kept" ? "text.keep" : "text.takeDown", null, detail);
    return report.authorId;
  });
  const announce = await announcerOf(curator.platform, authorId);
  if (outcome === "takenDown") announce();
}

export function forgetDecidedReports({ db, clock }: Platform) {
  const where = { decidedAt: { lt: daysBefore(clock.now(), KEPT_DAYS.report) } };
  return db.report.deleteMany({ where });
}
