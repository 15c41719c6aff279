import type { FeedbackKind } from "../../../generated/client";
import type { Tx } from "../../../platform/database/database";
import { Refusal, refuse } from "../../../platform/refusal";
import { type Actor, audit, type Curator } from "../../audit";
import { changeDraft } from "../draft/change";
import { editableList } from "../editors";
import { lockList } from "../sql";

export const DECISIONS = ["allow", "keep-refusing", "demote", "keep-answer"] as const;

export type Decision = (typeof DECISIONS)[number] | "block";

interface Request {
  readonly listId: string;
  readonly kind: FeedbackKind;
  readonly word: string;
}

/** Null opens the request again. A suggestion stands for the refused guesses of its word too. */
export async function markDecided(
  tx: Tx,
  { platform }: Actor,
  { listId, kind, word }: Request,
  decision: Decision | null,
  changedDraft = false,
): Promise<void> {
  const data = {
    decided: decision !== null,
    decision,
    decidedAt: decision && platform.clock.now(),
    // The same decision made twice changes the draft only the first time.
    changedDraft:
      changedDraft || (decision === "allow" || decision === "demote" ? undefined : false),
  };
  await tx.feedback.updateMany({ where: { listId, kind, word }, data });
  if (kind === "suggestion") await tx.refusedGuess.updateMany({ where: { listId, word }, data });
}

/** Whether a curator has acted on the request, and no player has raised it since. */
async function isActedOn(tx: Tx, { listId, kind, word }: Request): Promise<boolean> {
  const select = { decided: true, decision: true };
  const voices = [
    ...(await tx.feedback.findMany({ where: { listId, kind, word }, select })),
    ...(kind === "suggestion"
      ? await tx.refusedGuess.findMany({ where: { listId, word }, select })
      : []),
  ];
  return (
    voices.every(({ decided }) => decided) &&
    voices.some(({ decision }) => ["allow", "demote", "block"].includes(decision ?? ""))
  );
}

/** `allow` and `demote` change the draft. Blocking a reported word settles its reports too. */
export async function decide(
  curator: Curator,
  listId: string,
  word: string,
  decision: (typeof DECISIONS)[number],
): Promise<void> {
  const kind = decision === "allow" || decision === "keep-refusing" ? "suggestion" : "report";
  const settle = (tx: Tx, changedDraft = false) =>
    markDecided(tx, curator, { listId, kind, word }, decision, changedDraft);
  if (decision === "demote") {
    await changeDraft(curator, listId, { kind: "guess", words: [word] }, settle);
  } else if (decision === "allow") {
    await changeDraft(curator, listId, { kind: "add", text: word, role: "guess" }, settle).catch(
      (error) => {
        if (!(error instanceof Refusal && error.reason === "already-listed")) throw error;
        return curator.platform.db.$transaction((tx) => settle(tx));
      },
    );
  } else {
    await curator.platform.db.$transaction(async (tx) => {
      await editableList(tx, listId);
      await lockList(tx, listId);
      // Dismissing takes nothing back, so it would only make the record untrue.
      if (await isActedOn(tx, { listId, kind, word })) refuse("CONFLICT", "already-decided");
      await settle(tx);
      await audit(tx, curator, "word.dismiss", listId, { words: [word] });
    });
  }
}

/** Puts a request back in the queue, and takes back what its decision did to the draft. */
export async function reopen(curator: Curator, request: Request): Promise<void> {
  const { db } = curator.platform;
  const { listId, kind, word } = request;
  const where = {
    listId,
    word,
    decision: kind === "report" ? "demote" : "allow",
    changedDraft: true,
  };
  const changedDraft =
    (await db.feedback.count({ where })) + (await db.refusedGuess.count({ where })) > 0;
  const open = async (tx: Tx) => {
    await editableList(tx, listId);
    await markDecided(tx, curator, request, null);
    await audit(tx, curator, "word.reopen", listId, { words: [word] });
  };
  if (!changedDraft) return db.$transaction(open);
  const action = kind === "report" ? "answer" : "remove";
  await changeDraft(curator, listId, { kind: action, words: [word], only: "guess" }, open);
}
