import type { Site } from "./site";

type Player = Awaited<ReturnType<Site["guest"]>>;

/** A group in Tokyo, with a new guest under each of `nicknames`. */
export async function groupOf(site: Site, owner: Player, list: string, nicknames: string[] = []) {
  const settings = { name: "3年B組", list, timeZone: "Asia/Tokyo" };
  const { groupId } = await owner.api.groups.create.mutate({ ...settings, nickname: "Owner" });
  const code = (await owner.api.groups.get.query({ groupId })).inviteCode ?? "";
  const members: Player[] = [];
  for (const nickname of nicknames) {
    const member = await site.guest();
    await member.api.groups.join.mutate({ code, nickname });
    members.push(member);
  }
  return { groupId, code, settings, members };
}
