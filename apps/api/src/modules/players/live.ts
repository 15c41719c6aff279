import type { Stream } from "../../platform/http/streams";
import type { Platform } from "../../platform/platform";

const CHANGES = ["games", "settings", "account", "rounds", "groups", "challenges"] as const;
type Change = (typeof CHANGES)[number];

/** Whom a group's news is for. `boards` goes to all, but a whole class's guesses are told at most so often. */
type Audience = "members" | "hosts" | "boards";
const BOARDS_EVERY_MS = 2000;

const topic = (playerId: string, change: Change) => `player:${playerId}:${change}`;
const groupTopic = (groupId: string, audience: Audience) => `group:${groupId}:${audience}`;

/**
 * Tells a player's open pages what to fetch again. Call it after the change is committed. `groups`
 * is for when they have joined or left one, or their part in one has changed.
 */
export function notifyPlayer({ signals }: Platform, playerId: string, change: Change): void {
  signals.publish(topic(playerId, change));
}

/** Tells the pages that show a group, or its rounds, to fetch again. Call it after the commit. */
export function notifyGroup(
  { signals }: Platform,
  groupId: string,
  audience: Audience = "members",
): void {
  signals.publish(groupTopic(groupId, audience));
}

/** Calls `send` at once, and for further calls within `ms`, once more when that time is up. */
function paced(send: () => void, ms: number): () => void {
  let state: "idle" | "resting" | "owed" = "idle";
  return function call() {
    if (state !== "idle") {
      state = "owed";
      return;
    }
    state = "resting";
    send();
    setTimeout(() => {
      const isOwed = state === "owed";
      state = "idle";
      if (isOwed) call();
    }, ms).unref();
  };
}

function followGroup({ signals }: Platform, groupId: string, isHost: boolean, stream: Stream) {
  const group = () => stream.send("refetch", `group ${groupId}`);
  const boards = paced(group, BOARDS_EVERY_MS);
  const rounds = () => stream.send("refetch", "rounds");
  const listeners: Record<Audience, () => void> = {
    members() {
      rounds();
      group();
    },
    hosts() {
      if (!isHost) return;
      rounds();
      boards();
    },
    boards,
  };
  return Object.entries(listeners).map(([audience, listener]) =>
    signals.subscribe(groupTopic(groupId, audience as Audience), listener),
  );
}

/** A player in all their groups or, where a pupil's code was entered, in one. */
interface Followed {
  readonly playerId: string;
  readonly groupId?: string;
}

export async function groupsOf({ db }: Platform, { playerId, groupId }: Followed) {
  const places = await db.member.findMany({
    where: { playerId, groupId },
    select: { groupId: true, isTeacher: true, group: { select: { ownerId: true } } },
  });
  return places.map(({ groupId, isTeacher, group }) => ({
    groupId,
    isHost: isTeacher || group.ownerId === playerId,
  }));
}

type Groups = Awaited<ReturnType<typeof groupsOf>>;

/** Sends a player's signals down a stream, with those of their groups. */
export function followPlayer(platform: Platform, who: Followed, groups: Groups, stream: Stream) {
  const follow = (list: Groups) =>
    list.flatMap(({ groupId, isHost }) => followGroup(platform, groupId, isHost, stream));
  let ofGroups = follow(groups);
  let reading = Promise.resolve();
  let isOver = false;

  async function followAnew() {
    const now = await groupsOf(platform, who);
    for (const unsubscribe of ofGroups) unsubscribe();
    ofGroups = isOver ? [] : follow(now);
  }

  const own = CHANGES.map((change) =>
    platform.signals.subscribe(topic(who.playerId, change), async () => {
      if (change === "groups") {
        // One reading at a time, so that the newest is the last. After a failure the page reconnects.
        reading = reading.then(followAnew).catch(stream.end);
        await reading;
      }
      stream.send("refetch", change);
      // The device may have been signed out. It reconnects, and is identified again.
      if (change === "account") stream.end();
    }),
  );
  stream.onEnd(() => {
    isOver = true;
    for (const unsubscribe of [...own, ...ofGroups]) unsubscribe();
  });
}
