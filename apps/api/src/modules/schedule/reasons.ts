export type ScheduleReason =
  | "frozen"
  | "too-far-ahead"
  | "not-an-answer"
  | "published-meanwhile"
  | "no-answers"
  | "not-published";
