export const ROUND_QUOTAS = {
  /** In one round. */
  words: 50,
  /** In one group. */
  rounds: 500,
  /** From its making to its closing time. */
  days: 366,
} as const;
