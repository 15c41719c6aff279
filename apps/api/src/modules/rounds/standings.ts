import type { GameStatus } from "@itsumoji/core/game";
import { byFinish } from "@itsumoji/core/stats";
import { gather } from "../../platform/database/gather";
import { type Platform, perPlatform } from "../../platform/platform";
import { pointsFor, rankByScore } from "./points";
import type { Round } from "./round";

interface Entrant {
  readonly id: string;
  readonly playerId: string;
  readonly nickname: string;
  readonly removed: boolean | null;
}

export interface RoundGame {
  readonly id: string;
  readonly playerId: string;
  readonly position: number;
  readonly status: GameStatus;
  readonly turns: number;
  readonly assisted: boolean;
  readonly finishedAt: Date | null;
  /** From when the word was given to when the game ended. */
  readonly ms: number;
}

/** Games in one query. The event loop waits while they are read, and a round may have 25,000. */
const GAMES_AT_ONCE = 1000;

/** Each player's game of each word. */
async function gamesOfPlayers({ sql, clock }: Platform, round: Round, playerIds: string[]) {
  const gamesOf = new Map<string, (RoundGame | undefined)[]>();
  const step = Math.ceil(GAMES_AT_ONCE / round.words.length);
  for (let from = 0; from < playerIds.length; from += step) {
    const stored = await sql<RoundGame>`
      SELECT id, "playerId", position, turns, assisted, "finishedAt",
        CASE WHEN status = 'playing' AND "closesAt" <= ${clock.now()} THEN 'lost'
          ELSE status::text END AS status,
        coalesce(extract(epoch FROM "finishedAt" - "createdAt") * 1000, 0)::float AS ms
      FROM "Game"
      WHERE "roundId" = ${round.id} AND "playerId" = ANY(${playerIds.slice(from, from + step)})`;
    for (const game of stored) {
      const games = gamesOf.get(game.playerId) ?? [];
      gamesOf.set(game.playerId, games);
      // After a merge there may be two of one word, and the first to end stands.
      const twin = games[game.position - 1];
      if (!twin || byFinish(game, twin) < 0) games[game.position - 1] = game;
    }
  }
  return gamesOf;
}

async function tally(platform: Platform, round: Round) {
  const members = await platform.sql<Entrant>`
    SELECT m.id, m."playerId", m.nickname, s.removed FROM "Member" m
    LEFT JOIN "Seat" s ON s."memberId" = m.id AND s."roundId" = ${round.id}
    WHERE m."groupId" = ${round.groupId} ORDER BY s."takenAt", m."joinedAt", m.id`;
  const playerIds = members.map(({ playerId }) => playerId);
  const gamesOf = await gamesOfPlayers(platform, round, playerIds);
  const entrants = members.filter(({ playerId }) => playerId !== round.setterId);
  const players = entrants
    .filter(({ removed }) => !removed)
    .map(({ id, playerId, nickname, removed }, arrival) => {
      const games = round.words.map((_, i) =>
        round.skipped.includes(i + 1) ? undefined : gamesOf.get(playerId)?.[i],
      );
      const won = games.filter((game): game is RoundGame => game?.status === "won");
      return {
        id,
        playerId,
        nickname,
        arrival,
        present: removed === false || gamesOf.has(playerId),
        games,
        solved: won.length,
        points: won.reduce((sum, game) => sum + pointsFor(game, round.words.length), 0),
        ms: won.reduce((sum, game) => sum + game.ms, 0),
      };
    });
  return {
    players: rankByScore(players),
    removed: entrants
      .filter(({ removed }) => removed)
      .map(({ id, nickname }) => ({ id, nickname })),
  };
}

type Standings = Awaited<ReturnType<typeof tally>>;
export type Standing = Standings["players"][number];

/** When a word closes, everyone asks at once, and they share the work. */
const tallies = perPlatform((platform) =>
  gather((rounds: Round[]) => {
    const shared = new Map<string, Promise<Standings>>();
    return Promise.all(
      rounds.map((round) => {
        const key = `${round.id} ${round.skipped}`;
        const standings = shared.get(key) ?? tally(platform, round);
        shared.set(key, standings);
        return standings;
      }),
    );
  }),
);

/** Every member who plays the round, best first, with their game of each word. */
export const standingsOf = (platform: Platform, round: Round) => tallies(platform)(round);

/** What other members may see of a standing. */
export function shownStanding(standing: Standing, viewerId: string) {
  const { id, nickname, rank, points, solved, present, playerId, ms } = standing;
  const seconds = Math.round(ms / 100) / 10;
  return { id, nickname, rank, points, solved, seconds, present, isYou: playerId === viewerId };
}
