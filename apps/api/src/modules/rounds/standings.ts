import { byFinish } from "@itsumoji/core/stats";
import { LRUCache } from "lru-cache";
import type { Round } from "../../generated/client";
import { gather } from "../../platform/database/gather";
import { pagesOf } from "../../platform/database/pages";
import { type Platform, perPlatform } from "../../platform/platform";
import { pointsFor, rankByScore, timesOf } from "./points";
import { gamesIn, type RoundGame } from "./sql";

/** Games in one query. The event loop waits while they are read, and a round may have 25,000. */
const GAMES_AT_ONCE = 1000;

const dated = (game: RoundGame) => ({
  ...game,
  finishedAt: game.finishedAt ? new Date(`${game.finishedAt}Z`) : null,
});

/** Each player's game of each word. */
async function gamesOfPlayers({ db, clock }: Platform, round: Round, playerIds: string[]) {
  const gamesOf = new Map<string, (RoundGame | undefined)[]>();
  for (const page of pagesOf(playerIds, Math.ceil(GAMES_AT_ONCE / round.words.length))) {
    for (const game of await gamesIn(db, round.id, page, clock.now())) {
      const games = gamesOf.get(game.playerId) ?? [];
      gamesOf.set(game.playerId, games);
      // After a merge there may be two of one word, and the first to end stands.
      const twin = games[game.position - 1];
      if (!twin || byFinish(dated(game), dated(twin)) < 0) games[game.position - 1] = game;
    }
  }
  return gamesOf;
}

async function tally(platform: Platform, round: Round) {
  const members = await platform.db.member.findMany({
    where: { groupId: round.groupId, isTeacher: false, playerId: { not: round.setterId ?? "" } },
    select: {
      id: true,
      playerId: true,
      nickname: true,
      joinedAt: true,
      rosterNumber: true,
      seats: {
        where: { roundId: round.id },
        select: { removed: true, takenAt: true, closesAt: true },
      },
    },
    orderBy: [{ rosterNumber: "asc" }, { joinedAt: "asc" }, { id: "asc" }],
  });
  const gamesOf = await gamesOfPlayers(
    platform,
    round,
    members.map(({ playerId }) => playerId),
  );
  const timeOf = timesOf(gamesOf.values());
  const entrants = members.map(({ seats: [seat], ...member }) => ({ ...member, seat }));
  const arrivedAt = ({ seat }: (typeof entrants)[number]) =>
    seat?.takenAt.getTime() ?? Number.MAX_SAFE_INTEGER;
  const players = entrants
    .filter(({ seat }) => !seat?.removed)
    .sort((a, b) => arrivedAt(a) - arrivedAt(b))
    .map(({ id, playerId, nickname, joinedAt, rosterNumber, seat }, arrival) => {
      const games = gamesOf.get(playerId) ?? [];
      for (const position of round.skipped) games[position - 1] = undefined;
      const won = games.filter((game): game is RoundGame => game?.status === "won");
      return {
        id,
        playerId,
        nickname,
        arrival,
        present: (seat !== undefined && !seat.closesAt) || gamesOf.has(playerId),
        /** They may be someone who has seen the words under another name. */
        joinedLate: rosterNumber === null && round.opensAt !== null && joinedAt > round.opensAt,
        /** A later deadline of their own. */
        closesAt: seat?.closesAt ?? null,
        isAfterEnd: round.endedAt !== null && joinedAt > round.endedAt,
        games,
        solved: won.length,
        points: won.reduce((sum, game) => sum + pointsFor(game, round.words.length), 0),
        ms: won.reduce((sum, game) => sum + timeOf(game), 0),
      };
    });
  // Someone who joined the group after the round was over has not failed to play it.
  const wasThere = (it: (typeof players)[number]) => !it.isAfterEnd || it.present || it.closesAt;
  const named = ({ id, nickname }: { id: string; nickname: string }) => ({ id, nickname });
  return {
    players: rankByScore(players.filter(wasThere)),
    newcomers: players.filter((it) => !wasThere(it)).map(named),
    removed: entrants.filter(({ seat }) => seat?.removed).map(named),
  };
}

type Standings = Awaited<ReturnType<typeof tally>>;
export type Standing = Standings["players"][number];

const talliesOf = perPlatform(
  () => new LRUCache<string, (round: Round) => Promise<Standings>>({ max: 1000 }),
);

/**
 * Every member who plays the round, best first, with their game of each word. When a word closes
 * a whole class asks at once, and shares one tally. No other round waits for it.
 */
export function standingsOf(platform: Platform, round: Round): Promise<Standings> {
  const key = `${round.id} ${round.skipped} ${round.endedAt?.getTime()}`;
  const shared =
    talliesOf(platform).get(key) ??
    gather(async (askers: Round[]) =>
      Array(askers.length).fill(await tally(platform, askers[0] as Round)),
    );
  talliesOf(platform).set(key, shared);
  return shared(round);
}

/** What other members may see of a standing. */
export function shownStanding(standing: Standing, viewerId: string) {
  const { id, nickname, rank, points, solved, present, playerId, ms } = standing;
  const seconds = Math.round(ms / 100) / 10;
  return { id, nickname, rank, points, solved, seconds, present, isYou: playerId === viewerId };
}
