import { gather } from "../../platform/database/gather";
import { opening } from "../../platform/opening";
import { type Platform, perPlatform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { currentRound } from "./clock";
import { extendedTo, type Round } from "./round";
import { type Place, placesIn } from "./sql";

/** A player asking about a round. A visitor has no id. */
interface Caller {
  readonly roundId: string;
  readonly playerId: string | null;
}

/** A round, opened for a member of its group. */
export interface OpenRound {
  readonly round: Round;
  readonly you: Place & { readonly isHost: boolean; readonly plays: boolean };
}

const placesOf = perPlatform(({ db }) =>
  gather(async (callers: { roundId: string; playerId: string }[]) => {
    const [roundIds, playerIds] = [
      callers.map((it) => it.roundId),
      callers.map((it) => it.playerId),
    ];
    const places = await placesIn(db, roundIds, playerIds);
    const byCall = new Map(places.map((place) => [place.call, place]));
    return callers.map((_, i) => byCall.get(i + 1));
  }),
);

/** To anyone but a member of its group, a round does not exist. */
async function openRound(platform: Platform, caller: Caller): Promise<OpenRound> {
  const { roundId, playerId } = caller;
  if (!playerId) refuse("NOT_FOUND", "no-such-round");
  const [round, place] = await Promise.all([
    currentRound(platform, roundId),
    placesOf(platform)({ roundId, playerId }),
  ]);
  if (!round || !place) refuse("NOT_FOUND", "no-such-round");
  const isHost = place.isTeacher || playerId === round.hostId;
  if (place.removed && !isHost) refuse("FORBIDDEN", "removed-from-round");
  return {
    round: extendedTo(round, place.closesAt, platform.clock.now()),
    you: { ...place, isHost, plays: !place.isTeacher && playerId !== round.setterId },
  };
}

export async function openOwnRound(platform: Platform, caller: Caller): Promise<OpenRound> {
  const opened = await openRound(platform, caller);
  return opened.you.isHost ? opened : refuse("FORBIDDEN", "owner-only");
}

const letIn = opening<{ roundId: string }, OpenRound>;

export const inRound = letIn(openRound);
export const hostingRound = letIn(openOwnRound);

/** Opens a round again, when it has changed under a call. */
export const reopen = (platform: Platform, { round, you }: OpenRound) =>
  openRound(platform, { roundId: round.id, playerId: you.playerId });
