import { isDay } from "@itsumoji/core/calendar";
import { findAbuse } from "@itsumoji/words";
import { z } from "zod";

export const id = z.string().min(1).max(64);

export const day = z.string().max(10).refine(isDay, "Expected a date as YYYY-MM-DD");

/** A count that fits an integer column, with room for one more. */
export const counter = z
  .int()
  .min(0)
  .max(2 ** 31 - 2);

/** For text that other players will see. It fails as `offensive-text`, with the word. */
export const notAbusive = z.superRefine<string>((text, context) => {
  const abusiveWord = findAbuse(text);
  if (abusiveWord) context.addIssue({ code: "custom", params: { abusiveWord } });
});

export const abusiveWordOf = (issue: z.core.$ZodIssue): string | undefined =>
  issue.code === "custom" ? issue.params?.abusiveWord : undefined;

/** PostgreSQL stores neither a NUL nor half of a surrogate pair. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

export function holdsUnstorableText(input: unknown): boolean {
  const pending = [input];
  while (pending.length > 0) {
    const value = pending.pop();
    if (typeof value === "string" && UNSTORABLE.test(value)) return true;
    if (typeof value !== "object" || value === null) continue;
    for (const [key, inner] of Object.entries(value)) pending.push(key, inner);
  }
  return false;
}
