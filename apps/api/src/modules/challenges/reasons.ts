export type ChallengeReason =
  "private-list" | "blocked-word" | "clue-holds-word" | "too-many-challenges" | "no-such-challenge";
