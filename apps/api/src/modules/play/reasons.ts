export type PlayReason =
  | "no-such-game"
  | "no-such-puzzle"
  | "future-day"
  | "turn-taken"
  | "turn-ahead"
  | "unknown-answer"
  | "unfinished";
