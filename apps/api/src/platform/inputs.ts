import { findAbuse } from "@itsumoji/words";
import { z } from "zod";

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
