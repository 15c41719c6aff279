import type { Context, Player } from "./context";
import { Lanes } from "./lanes";
import { perPlatform } from "./platform";
import { TimeShare } from "./time-share";

const CALLS_AT_ONCE = 2;
const CALLS_WAITING = 300;

const turnsOf = perPlatform(() => ({ lanes: new Lanes(CALLS_WAITING), time: new TimeShare() }));

/**
 * Runs a call so that one player's burst holds neither every database connection nor the event
 * loop. A player who is over their share of time keeps the lane after the reply, so their next calls wait.
 */
export async function inTurn<T>(
  { platform, visit }: Context,
  player: Player | null,
  call: () => Promise<T>,
): Promise<T> {
  const { lanes, time } = turnsOf(platform);
  const key = player?.id ?? visit.address;
  const leave = await lanes.enter(
    key,
    CALLS_AT_ONCE * (player ? 1 : platform.config.playersPerAddress),
  );
  const end = time.begin(key);
  try {
    return await call();
  } finally {
    const rest = end();
    if (rest > 0) setTimeout(leave, rest).unref();
    else leave();
  }
}
