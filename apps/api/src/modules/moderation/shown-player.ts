import type { Prisma } from "../../generated/client";

export const PLAYER_FIELDS = {
  id: true,
  createdAt: true,
  suspendedAt: true,
  user: { select: { name: true, email: true, role: true } },
} as const;

/** Who a player is, for an admin. A guest has only an id. */
export const describePlayer = ({
  id,
  createdAt,
  suspendedAt,
  user,
}: Prisma.PlayerGetPayload<{ select: typeof PLAYER_FIELDS }>) => ({
  id,
  name: user?.name ?? null,
  email: user?.email ?? null,
  isAdmin: user?.role === "admin",
  isSuspended: suspendedAt !== null,
  since: createdAt.toISOString(),
});
