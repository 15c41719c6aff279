export const QUOTAS = {
  /** In one group, its owner included. */
  members: 500,
  /** For one player, owned or joined, and not archived. */
  groups: 50,
  /** That one group is remembered to have played. */
  pastLists: 100,
} as const;
