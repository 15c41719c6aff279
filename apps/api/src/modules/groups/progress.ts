import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { loadAllCorrected } from "../lists";
import type { OpenGroup } from "./access";
import { membersOf } from "./groups";
import { scopeOf } from "./results";
import { progressByWord, type WordProgress } from "./sql";

/** The words that a class's rounds have given out, whether or not anyone played them. */
async function wordsGiven({ db, clock }: Platform, groupId: string): Promise<WordProgress[]> {
  const rounds = await db.round.findMany({
    where: { groupId, opensAt: { lte: clock.now() } },
    omit: { prompts: true },
    orderBy: { opensAt: "asc" },
  });
  const nobody = { solved: [], missed: [], missedAgain: [] };
  return rounds.flatMap(({ mode, words, position, skipped, listId, version }) =>
    words
      .slice(0, mode === "live" ? position : undefined)
      .flatMap((word, i) => (skipped.includes(i + 1) ? [] : { word, listId, version, ...nobody })),
  );
}

/** Who has each word that a class has met, by their latest try. A pupil gets only their own. */
export async function progressOf(platform: Platform, group: OpenGroup) {
  if (!group.isClass) refuse("BAD_REQUEST", "not-a-class");
  const [members, tried, given] = await Promise.all([
    membersOf(platform, group),
    progressByWord(platform.db, await scopeOf(platform, group)),
    group.isHost ? wordsGiven(platform, group.id) : [],
  ]);
  const byWord = new Map(tried.map((row) => [row.word, row]));
  for (const row of given) if (!byWord.has(row.word)) byWord.set(row.word, row);
  const pupils = members.flatMap(({ shown, isTeacher }) =>
    !isTeacher && shown.isYou !== group.isHost ? shown.nickname : [],
  );
  const rows = [...byWord.values()];
  const versionOf = await loadAllCorrected(platform, rows);
  return {
    pupils,
    words: rows.map(({ word, solved, missed }) => ({ word, solved, missed })),
    /** For our own page, one for each of `words`. */
    details: rows.map((row) => {
      const [{ word, missedAgain }, { language, info }] = [row, versionOf(row)];
      return { language, spelling: info(word).spellings[0] ?? word, missedAgain };
    }),
  };
}

/** The words that someone missed at their latest try, the most missed first. */
export async function weakWords(platform: Platform, group: OpenGroup) {
  const words = await progressByWord(platform.db, await scopeOf(platform, group));
  return words
    .filter(({ missed }) => missed.length > 0)
    .sort(
      (a, b) => b.missed.length - a.missed.length || b.missedAgain.length - a.missedAgain.length,
    )
    .map(({ word, listId, version }) => ({ word, listId, version }));
}
