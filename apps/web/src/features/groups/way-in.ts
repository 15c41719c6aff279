import { api } from "../../platform/api";
import { leave } from "../../platform/forget-player";
import { sendAll } from "../../platform/outbox";
import { SLOW_MS, within } from "../../platform/patience";

/** Where someone who has just come into a group goes: to its live round, if one is on. */
export async function wayInto(groupId: string): Promise<string> {
  const rounds = await api.rounds.all.query({ groupId }).catch(() => []);
  const live = rounds.find(({ mode, phase }) => mode === "live" && phase !== "ended");
  return live ? `/rounds/${live.id}` : `/groups/${groupId}`;
}

/** Lets the last person's unsent work go while the device is still theirs. */
export const sendLastWork = () => within(SLOW_MS, sendAll()).catch(() => {});

/** Empties the browser of the last person, and opens a page afresh as the next. */
export const startAfresh = (path: string) => leave(async () => {}, path);
