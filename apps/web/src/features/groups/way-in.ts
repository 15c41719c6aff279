import { api } from "../../platform/api";

/** Where someone who has just come into a group goes: to its live round, if one is on. */
export async function wayInto(groupId: string): Promise<string> {
  const rounds = await api.rounds.all.query({ groupId }).catch(() => []);
  const live = rounds.find(({ mode, phase }) => mode === "live" && phase !== "ended");
  return live ? `/rounds/${live.id}` : `/groups/${groupId}`;
}
