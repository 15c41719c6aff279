export type AccountReason = "not-a-guest" | "no-guest-here";
