import { gather } from "../../platform/database/gather";
import { type Platform, perPlatform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { currentRound } from "./clock";
import type { Round } from "./round";

/** A player asking about a round. A visitor has no id. */
export interface Caller {
  readonly roundId: string;
  readonly playerId: string | null;
}

interface Place {
  readonly playerId: string;
  readonly memberId: string;
  readonly nickname: string;
  /** Null until they have opened the round. */
  readonly removed: boolean | null;
  /** Their game of the furthest word that they have begun, and that word's position. */
  readonly gameId: string | null;
  readonly reached: number;
}

/** A round, opened for a member of its group. */
export interface OpenRound {
  readonly round: Round;
  readonly you: Place & { readonly isHost: boolean; readonly plays: boolean };
}

const placesOf = perPlatform(({ sql }) =>
  gather(async (callers: { roundId: string; playerId: string }[]) => {
    const places = await sql<Place & { call: number }>`
      SELECT call::int, m."playerId", m.id AS "memberId", m.nickname, s.removed, g.id AS "gameId",
        coalesce(g.position, 0) AS reached
      FROM unnest(${callers.map((it) => it.roundId)}::text[], ${callers.map((it) => it.playerId)}::text[])
        WITH ORDINALITY AS c ("roundId", "playerId", call)
      JOIN "Round" r ON r.id = c."roundId"
      JOIN "Member" m ON m."groupId" = r."groupId" AND m."playerId" = c."playerId"
      LEFT JOIN "Seat" s ON s."roundId" = r.id AND s."memberId" = m.id
      LEFT JOIN LATERAL (
        SELECT id, position FROM "Game"
        WHERE "roundId" = r.id AND "playerId" = m."playerId" AND counts
        ORDER BY position DESC LIMIT 1
      ) g ON true`;
    const byCall = new Map(places.map((place) => [place.call, place]));
    return callers.map((_, i) => byCall.get(i + 1));
  }),
);

/** To anyone but a member of its group, a round does not exist. */
export async function openRound(platform: Platform, caller: Caller): Promise<OpenRound> {
  const { roundId, playerId } = caller;
  if (!playerId) refuse("NOT_FOUND", "no-such-round");
  const [round, place] = await Promise.all([
    currentRound(platform, roundId),
    placesOf(platform)({ roundId, playerId }),
  ]);
  if (!round || !place) refuse("NOT_FOUND", "no-such-round");
  const isHost = playerId === round.hostId;
  if (place.removed && !isHost) refuse("FORBIDDEN", "removed-from-round");
  return { round, you: { ...place, isHost, plays: playerId !== round.setterId } };
}

export async function openOwnRound(platform: Platform, caller: Caller): Promise<OpenRound> {
  const opened = await openRound(platform, caller);
  return opened.you.isHost ? opened : refuse("FORBIDDEN", "owner-only");
}
