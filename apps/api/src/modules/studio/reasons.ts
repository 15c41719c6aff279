export type StudioReason =
  "last-admin" | "no-such-admin" | "grant-no-account" | "grant-already" | "grant-unverified";
