export type FeedbackReason = "no-curator" | "not-letters" | "wrong-length";
