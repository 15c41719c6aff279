import { puzzleNumber } from "@itsumoji/core/calendar";
import { GAME_KINDS, isDailyKind, markGuess } from "@itsumoji/core/game";
import { outcomeOf, showsAnswer } from "@itsumoji/core/stats";
import { z } from "zod";
import type { Platform } from "../../platform/platform";
import { listId, loadVersion, openPlayedList } from "../lists";
import { answersOf, gameId, isWithdrawn, WITHDRAWAL } from "../play";

const PAGE_SIZE = 20;

export const historyPage = z.object({
  list: listId,
  kind: z.enum(GAME_KINDS),
  /** The id of the last game of the page before. */
  cursor: gameId.nullish(),
});
type Page = z.infer<typeof historyPage>;

/** A player's games of one kind, newest first, with those that do not count since a merge. */
export async function history(platform: Platform, playerId: string | null, page: Page) {
  const list = await openPlayedList(platform, page.list, playerId);
  if (!playerId) return { language: list.language, games: [], nextCursor: null };
  const { kind, cursor } = page;
  const own = { playerId, listId: list.id, kind };
  const last = cursor ? await platform.db.game.findFirst({ where: { ...own, id: cursor } }) : null;
  // Dailies go by date, which an index holds.
  const column = isDailyKind(kind) ? "day" : "startedAt";
  const place = last?.[column];
  const found = await platform.db.game.findMany({
    where: {
      ...own,
      turns: { gt: 0 },
      ...(last &&
        place && { OR: [{ [column]: { lt: place } }, { [column]: place, id: { lt: last.id } }] }),
    },
    orderBy: [{ [column]: "desc" }, { id: "desc" }],
    include: { puzzle: { select: WITHDRAWAL } },
    take: PAGE_SIZE + 1,
  });

  const games = await Promise.all(
    found.slice(0, PAGE_SIZE).map(async (game) => {
      const words = await loadVersion(platform, list.id, game.version);
      const status = outcomeOf(game.status, isWithdrawn(kind, game.puzzle));
      const isOneBoard = game.otherAnswers.length === 0;
      return {
        id: game.id,
        day: game.day,
        number: game.day === null ? null : puzzleNumber(list.firstDay, game.day),
        playedAt: (game.finishedAt ?? game.startedAt ?? game.createdAt).toISOString(),
        status,
        marks: game.guesses.map((word) => markGuess(word, game.answer)),
        hard: game.hard,
        assisted: game.assisted,
        late: game.late,
        counts: game.counts === true,
        answer: isOneBoard && showsAnswer(status) ? words.info(game.answer) : null,
        ...(!isOneBoard && {
          boards: answersOf(game).map((answer) => ({
            solvedIn: game.guesses.indexOf(answer) + 1 || null,
            answer: showsAnswer(status) ? words.info(answer) : null,
          })),
        }),
      };
    }),
  );
  const nextCursor = found.length > PAGE_SIZE ? (games.at(-1)?.id ?? null) : null;
  return { language: list.language, games, nextCursor };
}
