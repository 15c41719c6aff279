/**
 * Picks a word for a UTC date, the same for everyone, for games that have no server.
 * Anyone with the list can work out tomorrow's word.
 *
 * @throws RangeError if the list is empty or the date is invalid.
 */
export function getDailyWord<T>(date: Date, list: readonly T[]): T {
  if (list.length === 0) throw new RangeError("The word list is empty.");
  if (Number.isNaN(date.getTime())) throw new RangeError("The date is invalid.");
  let hash = 5381;
  // The shift wraps at 32 bits and the sums do not. Released words depend on both.
  for (const char of date.toISOString().slice(0, 10)) hash += (hash << 5) + char.charCodeAt(0);
  return list[Math.abs(hash) % list.length] as T;
}
