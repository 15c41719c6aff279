/** A reminder ends once this many in a row have been ignored. */
export const REMINDER_DAYS = 7;
