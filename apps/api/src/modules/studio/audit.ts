import type { Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";

/** An admin at work. */
export interface Curator {
  readonly platform: Platform;
  /** Their player id. */
  readonly id: string;
}

export type AuditAction =
  | `list.${"create" | "update" | "retire" | "restore" | "publish" | "rollback"}`
  | `draft.${"add" | "edit" | "answer" | "guess" | "remove" | "fill" | "import" | "rules" | "undo" | "discard"}`
  | `puzzle.${"look" | "pin" | "swap" | "redraw"}`
  | `word.${"block" | "unblock" | "dismiss"}`
  | `admin.${"grant" | "revoke"}`;

export type AuditDetail = {
  readonly words?: readonly string[];
  readonly count?: number;
  /** Never together with `words`: a pinned word can be swapped to any later date. */
  readonly day?: string;
  readonly otherDay?: string;
  readonly version?: number;
  readonly restored?: number;
  readonly note?: string;
  readonly name?: string;
  readonly visibility?: string;
  readonly maxGuesses?: number | null;
  readonly anyLetters?: boolean;
  /** An id and no address, so that nothing of a deleted account stays here. */
  readonly userId?: string;
  readonly byOperator?: boolean;
};

/** Takes the transaction of the change itself, so that neither is stored without the other. */
export async function audit(
  tx: Tx,
  curator: { readonly platform: Platform; readonly id: string | null },
  action: AuditAction,
  listId: string | null,
  detail: AuditDetail = {},
): Promise<void> {
  const createdAt = curator.platform.clock.now();
  await tx.auditEntry.createMany({
    data: { actorId: curator.id, action, listId, detail, createdAt },
  });
}
