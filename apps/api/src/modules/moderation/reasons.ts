export type ModerationReason = "text-changed" | "already-decided" | "no-such-player" | "is-admin";
