import { Prisma } from "../../../generated/client";
import type { Tx } from "../../../platform/database/database";
import type { Platform } from "../../../platform/platform";
import type { DraftSource } from "../draft/draft";
import { loadDraft } from "../draft/store";
import { SLOW, studioThread } from "../draft/threads";
import type { Difficulty } from "./difficulty";

const solverThread = studioThread();

const REPORT_EVERY_MS = 500;

/** A run that has been silent for this long died with its process. */
const ABANDONED_MS = 30_000;

type Outcome = Difficulty | { readonly state: "failed" };

const subjectOf = ({ version, revision, maxGuesses }: DraftSource) =>
  `${version} ${revision} ${maxGuesses}`;

/** Publishing changes no word of the draft, so a finished analysis still holds after it. */
export async function keepAnalysis(tx: Tx, before: DraftSource, after: DraftSource): Promise<void> {
  await tx.draftAnalysis.updateMany({
    where: { listId: before.id, subject: subjectOf(before), result: { not: Prisma.DbNull } },
    data: { subject: subjectOf(after) },
  });
}

async function run(platform: Platform, source: DraftSource, subject: string): Promise<void> {
  const { db, clock, log } = platform;
  const where = { listId: source.id, subject };
  const progress = new Float32Array(new SharedArrayBuffer(4));
  const report = (data: Prisma.DraftAnalysisUpdateManyMutationInput) =>
    db.draftAnalysis
      .updateMany({ where, data: { ...data, updatedAt: clock.now() } })
      .catch((err) => log.warn({ err }, "could not store the progress of an analysis"));
  const timer = setInterval(() => report({ progress: progress[0] ?? 0 }), REPORT_EVERY_MS).unref();
  const result: Outcome = await solverThread(platform)
    .run("measureDifficulty", [source, progress], SLOW)
    .catch((err) => {
      log.warn({ err }, "the analysis of a draft did not finish");
      return { state: "failed" };
    });
  clearInterval(timer);
  await report({ progress: 1, result });
}

/**
 * Gives the draft's difficulty, or the progress towards it. The first call sets the solver going.
 * A failure stands until the draft changes or `retry` is given, since it may well happen again.
 */
export async function analyseDraft(platform: Platform, listId: string, retry = false) {
  const { db, clock } = platform;
  const source = await loadDraft(platform, listId);
  const subject = subjectOf(source);
  const stored = await db.draftAnalysis.findUnique({ where: { listId } });
  const outcome = stored?.subject === subject ? (stored.result as Outcome | null) : null;
  if (outcome && !(retry && outcome.state === "failed")) return outcome;
  const now = clock.now();
  const isRunning =
    stored && !stored.result && now.getTime() - stored.updatedAt.getTime() < ABANDONED_MS;
  // A run on an older draft is left to end, so that quick edits cannot queue up runs.
  if (isRunning) {
    return {
      state: "running" as const,
      progress: stored.subject === subject ? stored.progress : 0,
    };
  }
  const fresh = { subject, progress: 0, result: Prisma.DbNull, updatedAt: now };
  const { count: claimed } = stored
    ? await db.draftAnalysis.updateMany({
        where: { listId, subject: stored.subject, updatedAt: stored.updatedAt },
        data: fresh,
      })
    : await db.draftAnalysis.createMany({ data: { listId, ...fresh }, skipDuplicates: true });
  if (claimed > 0) void run(platform, source, subject);
  return { state: "running" as const, progress: 0 };
}
