import type { Platform } from "../../platform/platform";
import { loadAllCorrected, naturalOrder } from "../lists";
import type { OpenGroup } from "./access";
import { type Period, scopeOf } from "./results";
import { resultsByWord } from "./sql";

/** The rest are in the export. */
const MOST_WORDS = 200;

/** The words that a group has met, with the one that most members missed first. */
export async function missedWords(
  platform: Platform,
  group: OpenGroup,
  { days }: { days?: Period },
) {
  const scope = await scopeOf(platform, group, days);
  const rows = await resultsByWord(platform.db, scope, MOST_WORDS);
  const versionOf = await loadAllCorrected(
    platform,
    rows.flatMap(({ listed }) => listed ?? []),
  );
  const words = rows.map(({ listed, games: _games, wordCount: _wordCount, ...row }) => ({
    ...row,
    missedBy: row.missedBy.sort(naturalOrder),
    unfinishedBy: row.unfinishedBy.sort(naturalOrder),
    word: listed && versionOf(listed).info(listed.word),
  }));
  return { games: rows[0]?.games ?? 0, wordCount: rows[0]?.wordCount ?? 0, words };
}
