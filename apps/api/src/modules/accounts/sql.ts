import type { Tx } from "../../platform/database/database";

/** Makes two admins who leave at the same moment take turns. */
export const lockAdmins = (tx: Tx) => tx.$queryRaw<{ id: string }[]>`
  SELECT id FROM "User" WHERE role = 'admin' ORDER BY id FOR UPDATE`;
