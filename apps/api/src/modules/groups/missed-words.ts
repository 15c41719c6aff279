import type { Platform } from "../../platform/platform";
import { loadVersion } from "../lists";
import type { OpenGroup } from "./access";
import { type Period, scopeOf } from "./results";
import { resultsByWord } from "./sql";

/** The rest are in the export. */
const MOST_WORDS = 200;

/** Numbers in order too, for a class whose nicknames begin with a seat number. */
const byName = new Intl.Collator("ja", { numeric: true }).compare;

/** The words that a group has met, with the one that most members missed first. */
export async function missedWords(
  platform: Platform,
  group: OpenGroup,
  { days }: { days?: Period },
) {
  const scope = await scopeOf(platform, group, days);
  const rows = await resultsByWord(platform.db, scope, MOST_WORDS);
  const words = [];
  for (const { listed, games: _games, wordCount: _wordCount, ...row } of rows) {
    words.push({
      ...row,
      missedBy: row.missedBy.sort(byName),
      unfinishedBy: row.unfinishedBy.sort(byName),
      word: listed && (await loadVersion(platform, listed[0], listed[1])).info(listed[2]),
    });
  }
  return { games: rows[0]?.games ?? 0, wordCount: rows[0]?.wordCount ?? 0, words };
}
