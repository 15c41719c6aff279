export type GroupReason =
  | "no-such-group"
  | "no-such-invite"
  | "no-such-member"
  | "nickname-taken"
  | "group-full"
  | "too-many-groups"
  | "too-many-lists"
  | "too-many-results"
  | "list-in-use"
  | "owner-only"
  | "is-owner"
  | "not-your-list";
