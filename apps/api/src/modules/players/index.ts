import { randomUUID } from "node:crypto";
import { sign, unsign } from "@fastify/cookie";
import type { User } from "../../platform/auth";
import type { Visit } from "../../platform/http/visit";
import type { Platform } from "../../platform/platform";

export interface Player {
  readonly id: string;
}

export async function findPlayer(
  platform: Platform,
  visit: Visit,
  user: User | null,
): Promise<Player | null> {
  if (user) return platform.db.player.findUnique({ where: { userId: user.id } });
  const id = unsign(visit.cookie("guest") ?? "", platform.config.secret).value;
  return id ? platform.db.player.findFirst({ where: { id, userId: null } }) : null;
}

export async function ensurePlayer(
  platform: Platform,
  visit: Visit,
  user: User | null,
): Promise<Player> {
  const known = await findPlayer(platform, visit, user);
  if (known) return known;
  const player = await platform.db.player.create({
    data: { id: randomUUID(), userId: user?.id ?? null, createdAt: platform.clock.now() },
  });
  if (!user)
    visit.setCookie("guest", sign(player.id, platform.config.secret), { maxAge: 400 * 86_400 });
  return player;
}
