import { addDays, type Day, latestToday } from "@itsumoji/core/calendar";
import { GUESS_LIMITS } from "@itsumoji/core/game";
import type { Curator } from "../../audit";
import { editableList } from "../editors";
import { knownAnswers } from "./secrecy";

const DAYS = 14;

/** How the dailies of up to two weeks went, newest first. `until` pages back. */
export async function puzzleResults(curator: Curator, listId: string, until?: Day) {
  const { db, clock } = curator.platform;
  const list = await editableList(db, listId);
  const newest = latestToday(clock.now());
  const last = until && until < newest ? until : newest;
  const where = { listId, day: { gt: addDays(last, -DAYS), lte: last } };
  const puzzles = await db.puzzle.findMany({ where, orderBy: { day: "desc" } });
  const { knows } = await knownAnswers(curator, listId);
  const groups = await db.game.groupBy({
    by: ["day", "status", "turns"],
    where: { ...where, kind: "daily", counts: true, turns: { gt: 0 } },
    _count: true,
  });
  return {
    puzzles: puzzles.map(({ day, number, answer, void: isVoid }) => {
      const own = groups.filter((group) => group.day === day);
      const count = (test: (group: (typeof own)[number]) => boolean) =>
        own.filter(test).reduce((sum, group) => sum + group._count, 0);
      const longest = Math.max(
        list.maxGuesses ?? GUESS_LIMITS.usual,
        ...own.map(({ turns }) => turns),
      );
      return {
        day,
        number,
        void: isVoid,
        answer: isVoid || knows(day) ? answer : null,
        players: count(() => true),
        won: count(({ status }) => status === "won"),
        lost: count(({ status }) => status === "lost"),
        /** Wins in one guess, in two, and so on. */
        distribution: Array.from({ length: longest }, (_, i) =>
          count(({ status, turns }) => status === "won" && turns === i + 1),
        ),
      };
    }),
    older: list.firstDay && list.firstDay <= where.day.gt ? where.day.gt : null,
  };
}
