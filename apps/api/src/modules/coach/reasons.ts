export type CoachReason = "unfinished" | "not-a-puzzle";
