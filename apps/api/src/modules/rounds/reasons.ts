export type RoundReason =
  | "no-such-round"
  | "not-in-list"
  | "no-words-to-choose"
  | "bad-closing-time"
  | "too-many-rounds"
  | "not-live"
  | "round-not-started"
  | "round-over"
  | "word-closed"
  | "knows-the-words"
  | "removed-from-round"
  | "no-flash-cards";
