import type { Day } from "@itsumoji/core/calendar";
import type { Platform } from "../../platform/platform";
import { loadVersion } from "../lists";

const VERSIONS_SEARCHED = 10;

/** The date from which a list's puzzles accept a word. Undefined if the coming ones do not. */
export async function acceptedFrom(platform: Platform, listId: string, word: string) {
  const runs = await platform.db.puzzle.groupBy({
    by: ["version"],
    where: { listId },
    _min: { day: true },
    orderBy: { version: "desc" },
    take: VERSIONS_SEARCHED,
  });
  let from: Day | undefined;
  for (const { version, _min } of runs) {
    if (!(await loadVersion(platform, listId, version)).allows(word)) break;
    from = _min.day ?? from;
  }
  return from;
}
