import type { Platform } from "../../platform/platform";
import type { AuditAction, AuditDetail } from "./audit";

const PAGE = 50;

/** Newest first. `cursor` is the `next` of the page before. */
export async function auditLog(
  { db }: Platform,
  { list, cursor }: { list?: string; cursor?: string | null },
) {
  const rows = await db.auditEntry.findMany({
    where: { ...(list && { listId: list }), ...(cursor && { id: { lt: cursor } }) },
    include: { actor: { select: { name: true } } },
    orderBy: { id: "desc" },
    take: PAGE + 1,
  });
  const page = rows.slice(0, PAGE).map((row) => ({ ...row, detail: row.detail as AuditDetail }));
  const users = await db.user.findMany({
    where: {
      OR: [
        { id: { in: page.flatMap(({ detail }) => detail.userId ?? []) } },
        { player: { id: { in: page.flatMap(({ detail }) => detail.playerId ?? []) } } },
      ],
    },
    include: { player: { select: { id: true } } },
  });
  const entries = page.map(({ id, action, actor, listId, createdAt, detail: stored }) => {
    const { userId, ...detail } = stored;
    return {
      id,
      at: createdAt.toISOString(),
      action: action as AuditAction,
      actor: actor?.name ?? null,
      list: listId,
      email:
        users.find(
          (user) => user.id === userId || (user.player && user.player.id === detail.playerId),
        )?.email ?? null,
      ...detail,
    };
  });
  return { entries, next: rows.length > PAGE ? (page.at(-1)?.id ?? null) : null };
}
