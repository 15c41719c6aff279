// Who may change a list, and what follows from whose it is. The site's lists are its admins', and
// are published from a draft. A class's list is its teachers', closed to admins, and each change to
// it is published at once.
import type { Prisma } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import { refuse } from "../../platform/refusal";
import type { Actor } from "../audit";
import { type Shaped, shaped } from "./lists";

/** An admin in the studio or, with `teacher`, a player at a class's list. */
export interface Editor extends Actor {
  /** Their player id. */
  readonly teacher?: string;
}

export const CURATED = { visibility: { not: "private" } } as const;

/** A class list that has not been deleted. */
export const CLASS_LIST = { visibility: "private", retiredAt: null } as const;

const taughtBy = (playerId: string): Prisma.ListWhereInput => ({
  ...CLASS_LIST,
  OR: [
    { ownerId: playerId },
    { groups: { some: { members: { some: { playerId, isTeacher: true } } } } },
  ],
});

/** One of the site's lists or, with `teacher`, one of theirs. Any other is refused as if it did not exist. */
export async function editableList(db: Tx, id: string, teacher?: string): Promise<Shaped> {
  const list = await db.list.findFirst({
    where: { id, ...(teacher ? taughtBy(teacher) : CURATED) },
  });
  return shaped(list ?? refuse("NOT_FOUND", "no-such-list"));
}
