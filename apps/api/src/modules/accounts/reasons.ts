export type AccountReason = "not-a-guest";
