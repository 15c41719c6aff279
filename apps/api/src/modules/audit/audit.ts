import type { ReportSubject } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import { perMinute } from "../../platform/limits";
import type { Platform } from "../../platform/platform";
import { adminProcedure } from "../../platform/trpc";

/** An admin at work. */
export interface Curator {
  readonly platform: Platform;
  /** Their player id. */
  readonly id: string;
}

/** An admin's procedure, with `ctx.curator`. */
export const curate = (callsPerMinute: number, bodyBytes?: number) =>
  adminProcedure(perMinute(callsPerMinute), { bodyBytes }).use(({ ctx, next }) => {
    const curator: Curator = { platform: ctx.platform, id: ctx.player.id };
    return next({ ctx: { curator } });
  });

/** A curator or, with no id, the program itself. */
export type Actor = Omit<Curator, "id"> & { readonly id: string | null };

export type AuditAction =
  | `list.${"create" | "update" | "retire" | "restore" | "publish" | "rollback" | "release"}`
  | `draft.${"add" | "edit" | "answer" | "guess" | "remove" | "fill" | "import" | "rules" | "undo" | "discard"}`
  | `puzzle.${"look" | "pin" | "unpin" | "swap" | "redraw"}`
  | `word.${"block" | "unblock" | "dismiss" | "reopen"}`
  | `admin.${"grant" | "revoke"}`
  | `text.${"takeDown" | "keep" | "reopen"}`
  | `player.${"suspend" | "restore" | "takeDown" | "delete"}`;

export type AuditDetail = {
  readonly words?: readonly string[];
  readonly count?: number;
  /** With `words` only once they have left the schedule: a pin can be swapped to any later date. */
  readonly day?: string;
  readonly otherDay?: string;
  readonly version?: number;
  readonly restored?: number;
  /** What a release changed, in words, and how many words kept a curator's decision. */
  readonly release?: Readonly<Record<"added" | "removed" | "changed" | "guesses" | "kept", number>>;
  readonly note?: string;
  readonly name?: string;
  readonly visibility?: string;
  readonly maxGuesses?: number | null;
  readonly anyLetters?: boolean;
  /** An id and no address, so that nothing of a deleted account stays here. */
  readonly userId?: string;
  readonly playerId?: string;
  /** The kind of text that was judged. Never the text, which may name a child. */
  readonly subject?: ReportSubject;
  readonly byOperator?: boolean;
};

/** Takes the transaction of the change itself, so that neither is stored without the other. */
export async function audit(
  tx: Tx,
  curator: Actor,
  action: AuditAction,
  listId: string | null,
  detail: AuditDetail = {},
): Promise<void> {
  const createdAt = curator.platform.clock.now();
  await tx.auditEntry.createMany({
    data: { actorId: curator.id, action, listId, detail, createdAt },
  });
}
