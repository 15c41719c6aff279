export type ListReason = "no-such-list" | "no-such-version" | "list-exists";
