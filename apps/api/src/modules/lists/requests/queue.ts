import { latestToday } from "@itsumoji/core/calendar";
import { findWord, isOffensive } from "@itsumoji/words";
import type { FeedbackKind } from "../../../generated/client";
import type { Tx } from "../../../platform/database/database";
import type { Curator } from "../../audit";
import { editableList } from "../editors";
import { knownAnswers } from "../schedule/secrecy";
import type { Decision } from "./decisions";

const SHOWN = 50;
const DECIDED_SHOWN = 200;

/** The latest first. A request that release 1.0 decided has no `decision` on record. */
async function decidedRequests(db: Tx, listId: string) {
  const query = {
    where: { listId, decided: true },
    _max: { decision: true, decidedAt: true },
  } as const;
  const voiced = await db.feedback.groupBy({ by: ["kind", "word"], ...query });
  const refused = await db.refusedGuess.groupBy({ by: ["word"], ...query });
  const requests = [...refused.map((it) => ({ ...it, kind: "suggestion" as const })), ...voiced];
  const timeOf = ({ _max }: (typeof requests)[number]) => _max.decidedAt?.getTime() ?? 0;
  return [...new Map(requests.map((it) => [`${it.kind} ${it.word}`, it])).values()]
    .sort((a, b) => timeOf(b) - timeOf(a) || (a.word < b.word ? -1 : 1))
    .slice(0, DECIDED_SHOWN)
    .map(({ kind, word, _max }) => ({ kind, word, decision: _max.decision as Decision | null }));
}

/** The words that wait for a decision, the most asked first. */
export async function waitingWords(db: Tx, listId: string, kind: FeedbackKind) {
  const groups = await db.feedback.groupBy({
    by: "word",
    where: { listId, kind, decided: false },
    _count: { word: true },
    orderBy: [{ _count: { word: "desc" } }, { word: "asc" }],
    take: SHOWN,
  });
  return groups.map(({ word, _count }) => ({ word, count: _count.word }));
}

/** What players ask for, the most asked first, and what has been decided. */
export async function feedbackQueue(curator: Curator, listId: string) {
  const { db, clock } = curator.platform;
  const { language } = await editableList(db, listId);
  const refused = await db.refusedGuess.findMany({
    where: { listId, decided: false },
    select: { word: true, count: true },
    orderBy: [{ count: "desc" }, { word: "asc" }],
    take: SHOWN,
  });
  const { firstOpen, knows } = await knownAnswers(curator, listId);
  const open = await db.puzzle.findMany({
    where: { listId, void: false, day: { gte: firstOpen, lte: latestToday(clock.now()) } },
    orderBy: { day: "asc" },
  });
  // Most reports are of today's answer, which the curator may not have played yet.
  const hiddenDayOf = (word: string) => {
    const days = open.filter(({ answer }) => answer === word).map(({ day }) => day);
    return days.some(knows) ? undefined : days[0];
  };
  const describe = ({ word, count }: { word: string; count: number }) => ({
    word,
    count,
    meaning: findWord(language, word)?.meanings[0] ?? null,
    offensive: isOffensive(language, word),
  });
  return {
    reports: (await waitingWords(db, listId, "report")).map((report) => {
      const hiddenDay = hiddenDayOf(report.word);
      return hiddenDay ? { hiddenDay, count: report.count } : describe(report);
    }),
    suggestions: (await waitingWords(db, listId, "suggestion")).map(describe),
    refused: refused.map(describe),
    decided: (await decidedRequests(db, listId)).map(({ word, ...request }) => {
      const hiddenDay = request.kind === "report" && hiddenDayOf(word);
      return hiddenDay ? { ...request, hiddenDay } : { ...request, word };
    }),
  };
}
