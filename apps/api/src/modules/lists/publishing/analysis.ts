import { Prisma } from "../../../generated/client";
import type { Tx } from "../../../platform/database/database";
import { enqueue, type Job } from "../../../platform/jobs";
import type { Platform } from "../../../platform/platform";
import type { DraftSource } from "../draft/draft";
import { loadDraft } from "../draft/store";
import { SLOW, studioThread } from "../draft/threads";
import type { Difficulty } from "./difficulty";

const solverThread = studioThread();

const REPORT_EVERY_MS = 500;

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

/** Gives a draft's stored analysis, unless that is of an earlier state of it. */
async function storedAnalysis({ db }: Platform, source: DraftSource) {
  const where = { listId: source.id, subject: subjectOf(source) };
  const stored = await db.draftAnalysis.findFirst({ where });
  return { outcome: (stored?.result ?? null) as Outcome | null, progress: stored?.progress ?? 0 };
}

async function analyse(platform: Platform, listId: string): Promise<void> {
  const { db, clock, log } = platform;
  const source = await loadDraft(platform, listId);
  if ((await storedAnalysis(platform, source)).outcome) return;
  const where = { listId, subject: subjectOf(source) };
  const fresh = { ...where, progress: 0, result: Prisma.DbNull, updatedAt: clock.now() };
  await db.draftAnalysis.upsert({ where: { listId }, create: fresh, update: fresh });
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

export const analysisJob: Job = {
  name: "analyse-draft",
  run: (platform, { key }) => analyse(platform, key),
};

/**
 * Gives the draft's difficulty, or the progress towards it. The first call sets the solver going.
 * A failure stands until the draft changes or `retry` is given, since it may well happen again.
 */
export async function analyseDraft(platform: Platform, listId: string, retry = false) {
  const { db } = platform;
  const { outcome, progress } = await storedAnalysis(platform, await loadDraft(platform, listId));
  if (outcome && !(retry && outcome.state === "failed")) return outcome;
  if (outcome) await db.draftAnalysis.deleteMany({ where: { listId } });
  // A run on an older draft is left to end, so that quick edits cannot queue up runs.
  if ((await db.job.count({ where: { name: analysisJob.name, key: listId } })) === 0) {
    await enqueue(platform, analysisJob, { key: listId });
  }
  return { state: "running" as const, progress: outcome ? 0 : progress };
}
