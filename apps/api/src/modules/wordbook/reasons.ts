export type WordbookReason = "book-full" | "no-such-card" | "unknown-word";
