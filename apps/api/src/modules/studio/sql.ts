import type { Tx } from "../../platform/database/database";

/** Without the lock, the last two admins could remove each other at the same moment. */
export const lockAdmins = (tx: Tx) =>
  tx.$queryRaw<{ id: string }[]>`SELECT id FROM "User" WHERE role = 'admin' ORDER BY id FOR UPDATE`;
