import { latestToday } from "@itsumoji/core/calendar";
import { findWord, isOffensive } from "@itsumoji/words";
import type { FeedbackKind } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import { Refusal } from "../../platform/refusal";
import { audit, type Curator } from "./audit";
import { editDraft } from "./draft/editing";
import { curatedList } from "./lists";
import { knownAnswers } from "./schedule/secrecy";

const SHOWN = 50;

/** What players ask for, the most asked first. */
export async function feedbackQueue(curator: Curator, listId: string) {
  const { db, clock } = curator.platform;
  const { language } = await curatedList(db, listId);
  const counted = async (kind: FeedbackKind) => {
    const groups = await db.feedback.groupBy({
      by: ["word"],
      where: { listId, kind, decided: false },
      _count: { word: true },
      orderBy: [{ _count: { word: "desc" } }, { word: "asc" }],
      take: SHOWN,
    });
    return groups.map(({ word, _count }) => ({ word, count: _count.word }));
  };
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
  const describe = ({ word, count }: { word: string; count: number }) => ({
    word,
    count,
    meaning: findWord(language, word)?.meanings[0] ?? null,
    offensive: isOffensive(language, word),
  });
  const reports = (await counted("report")).map((report) => {
    // Most reports are of today's answer, which the curator may not have played yet.
    const days = open.filter(({ answer }) => answer === report.word).map(({ day }) => day);
    const [day] = days;
    return day && !days.some(knows) ? { hiddenDay: day, count: report.count } : describe(report);
  });
  return {
    reports,
    suggestions: (await counted("suggestion")).map(describe),
    refused: refused.map(describe),
  };
}

export const DECISIONS = ["allow", "keep-refusing", "demote", "keep-answer"] as const;

/** `allow` and `demote` change the draft. Blocking a reported word settles its reports too. */
export async function decide(
  curator: Curator,
  listId: string,
  word: string,
  decision: (typeof DECISIONS)[number],
): Promise<void> {
  const kind = decision === "allow" || decision === "keep-refusing" ? "suggestion" : "report";
  const settle = async (tx: Tx) => {
    const data = { decided: true };
    await tx.feedback.updateMany({ where: { listId, kind, word }, data });
    if (kind === "suggestion") await tx.refusedGuess.updateMany({ where: { listId, word }, data });
  };
  const dismiss = () =>
    curator.platform.db.$transaction(async (tx) => {
      await curatedList(tx, listId);
      await settle(tx);
      await audit(tx, curator, "word.dismiss", listId, { words: [word] });
    });

  if (decision === "demote")
    await editDraft(curator, listId, { kind: "guess", words: [word] }, settle);
  else if (decision !== "allow") await dismiss();
  else {
    await editDraft(curator, listId, { kind: "add", text: word, role: "guess" }, settle).catch(
      (error) => {
        if (error instanceof Refusal && error.reason === "already-listed") return dismiss();
        throw error;
      },
    );
  }
}
