import { type Day, earliestToday, latestToday } from "@itsumoji/core/calendar";
import { headwordOf } from "@itsumoji/core/phrase";
import { type Editor, editableList } from "../editors";
import { playedAnswers } from "../versions/tags";
import { loadVersion } from "../versions/versions";
import { usingList } from "./follow";

type Kept = {
  readonly puzzles: { day: Day; word: string | null }[];
  readonly rounds: { id: string; group: string; words: string[] }[];
};

/** The dates that are today somewhere, and the open rounds, that ask for a word the list has dropped. */
export async function keptWords({ platform, teacher }: Editor, listId: string) {
  const { db, clock } = platform;
  const list = await editableList(db, listId, teacher);
  const kept: Kept = { puzzles: [], rounds: [] };
  if (list.version === 0) return kept;
  const day = { gte: earliestToday(clock.now()), lte: latestToday(clock.now()) };
  const puzzles = await db.puzzle.findMany({
    where: { listId, day, void: false },
    orderBy: { day: "asc" },
  });
  const played = new Set(await playedAnswers(platform, list));
  const listed = new Set(
    (await loadVersion(platform, listId, list.version)).answers.map((it) => it.word),
  );
  const members = { some: { playerId: teacher, isTeacher: true } };
  const rounds = teacher
    ? await db.round.findMany({
        where: { OR: usingList(listId), endedAt: null, group: { members } },
        include: { group: { select: { name: true } } },
      })
    : [];
  const written = async (word: string, version: number) =>
    headwordOf((await loadVersion(platform, listId, version)).info(word));
  for (const { day, answer, version } of puzzles) {
    if (played.has(answer)) continue;
    // An admin may not have played it yet.
    kept.puzzles.push({ day, word: teacher ? await written(answer, version) : null });
  }
  for (const { id, group, ...round } of rounds) {
    const words = round.words.flatMap((word, i) =>
      (round.wordLists[i] ?? round.listId) === listId && !listed.has(word)
        ? written(word, round.wordVersions[i] ?? round.version)
        : [],
    );
    if (words.length > 0)
      kept.rounds.push({ id, group: group.name, words: await Promise.all(words) });
  }
  return kept;
}
