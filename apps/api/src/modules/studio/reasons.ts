export type StudioReason =
  | "home-list"
  | "not-letters"
  | "wrong-length"
  | "already-listed"
  | "changed-meanwhile"
  | "no-such-change"
  | "list-too-large"
  | "list-text-too-large"
  | "last-admin"
  | "no-such-admin"
  | "grant-no-account"
  | "grant-already"
  | "grant-unverified";
