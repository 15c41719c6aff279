/** How long things are kept, in days. The privacy page states these figures. */
export const KEPT_DAYS = {
  /** From the last visit. */
  session: 180,
  /** From the last visit. It is the longest that browsers allow. */
  guestCookie: 400,
  /** A guest who never guessed and owns nothing. */
  idleGuest: 30,
  /** The count behind an allowance of stored bytes. */
  storedBytes: 30,
  /** From the decision. */
  report: 90,
} as const;

export const DAY_SECONDS = 86_400;

export const daysBefore = (now: Date, days: number) =>
  new Date(now.getTime() - days * DAY_SECONDS * 1000);
