import type { Prisma, ReportOutcome } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { daysBefore, KEPT_DAYS } from "../../platform/retention";
import { audit, type Curator } from "../audit";
import { clearClassWord } from "../lists";
import { tell } from "./notices";
import { describePlayer, PLAYER_FIELDS } from "./shown-player";
import { stillShown, takeDown, wordOf } from "./texts";

const PAGE = 50;

export async function countWaiting({ db }: Platform): Promise<number> {
  return (await db.report.groupBy({ by: "key", where: { decidedAt: null } })).length;
}

/** Reported texts with their reports: the waiting oldest first, or the decided newest first. */
export async function reportedTexts({ db }: Platform, isDecided: boolean) {
  const where = { decidedAt: isDecided ? { not: null } : null };
  // A text that was judged twice is two cases, each with its own outcome.
  const found = await db.report.groupBy({
    by: ["key", "decidedAt", "outcome"],
    where,
    orderBy: [{ decidedAt: "desc" }, { _min: { id: "asc" } }],
    take: PAGE,
  });
  const reports = await db.report.findMany({
    where: { ...where, key: { in: found.map(({ key }) => key) } },
    include: { author: { select: PLAYER_FIELDS } },
    orderBy: { id: "asc" },
  });
  const cases = [];
  for (const { key, decidedAt, outcome } of found) {
    const voices = reports.filter(
      (it) =>
        it.key === key &&
        it.outcome === outcome &&
        it.decidedAt?.getTime() === decidedAt?.getTime(),
    );
    const newest = voices.at(-1);
    if (!newest) continue;
    cases.push({
      key,
      subject: newest.subject,
      texts: newest.texts,
      author: describePlayer(newest.author),
      outcome,
      decidedAt: decidedAt?.toISOString() ?? null,
      isShown: (await stillShown(db, newest)).length > 0,
      voices: voices.flatMap(({ id, reason, note, createdAt }) =>
        reason ? { id, reason, note, at: createdAt.toISOString() } : [],
      ),
    });
  }
  return cases;
}

/** Gives how many reports were waiting. */
export async function closeReports(
  tx: Tx,
  decidedAt: Date,
  which: Prisma.ReportWhereInput,
  outcome: ReportOutcome,
): Promise<number> {
  const { count } = await tx.report.updateMany({
    where: { ...which, decidedAt: null },
    data: { outcome, decidedAt },
  });
  return count;
}

/** Of two admins who decide at once, the second is refused. A text reworded since is left alone. */
export async function decide(curator: Curator, key: string, outcome: ReportOutcome): Promise<void> {
  const { platform } = curator;
  const now = platform.clock.now();
  const removed = await platform.db.$transaction(async (tx) => {
    if ((await closeReports(tx, now, { key }, outcome)) === 0) {
      refuse("CONFLICT", "already-decided");
    }
    const report = await tx.report.findFirstOrThrow({ where: { key }, orderBy: { id: "desc" } });
    const texts = outcome === "takenDown" ? await stillShown(tx, report) : [];
    for (const text of texts) await takeDown(tx, text, now, true);
    const detail = { subject: report.subject, playerId: report.authorId };
    await audit(tx, curator, outcome === "kept" ? "text.keep" : "text.takeDown", null, detail);
    return texts;
  });
  for (const { subject, subjectId, authorId } of removed) {
    const { list, word } = wordOf(subjectId);
    if (subject === "word") await clearClassWord(platform, list, word);
    await tell(platform, authorId);
  }
}

/** Puts a text that was kept back in the queue. A takedown cannot be undone. */
export function reopen(curator: Curator, key: string): Promise<void> {
  return curator.platform.db.$transaction(async (tx) => {
    const [report] = await tx.report.updateManyAndReturn({
      where: { key, outcome: "kept" },
      data: { outcome: null, decidedAt: null },
    });
    if (!report) refuse("CONFLICT", "already-decided");
    await audit(tx, curator, "text.reopen", null, {
      subject: report.subject,
      playerId: report.authorId,
    });
  });
}

export function forgetDecidedReports({ db, clock }: Platform) {
  const where = { decidedAt: { lt: daysBefore(clock.now(), KEPT_DAYS.report) } };
  return db.report.deleteMany({ where });
}
