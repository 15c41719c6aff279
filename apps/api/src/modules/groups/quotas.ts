export const QUOTAS = {
  /** In one group, its owner included. */
  members: 500,
  /** For one player, owned or joined, and not archived. */
  groups: 50,
  /** For one player. */
  classLists: 50,
  /** That one group is remembered to have played. */
  pastLists: 100,
} as const;

const MB = 1024 * 1024;

/** What a teacher's file may be. A curator's may be far larger. */
export const CLASS_FILE_LIMITS = {
  bytes: 2 * MB,
  rows: 5000,
  unpackedBytes: 10 * MB,
  text: 1_000_000,
} as const;
