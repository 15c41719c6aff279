export type ListReason = "no-such-list" | "no-four-daily" | "no-such-version" | "list-exists";

/** Those that only a list's editors meet. */
export type EditingReason =
  | "home-list"
  | "not-letters"
  | "wrong-length"
  | "already-listed"
  | "changed-meanwhile"
  | "settings-changed"
  | "puzzle-changed"
  | "no-such-change"
  | "no-such-unit"
  | "list-too-large"
  | "list-text-too-large"
  | "frozen"
  | "too-far-ahead"
  | "not-an-answer"
  | "published-meanwhile"
  | "no-answers"
  | "not-published";
