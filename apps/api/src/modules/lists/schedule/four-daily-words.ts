import type { List } from "../../../generated/client";
import type { Version } from "../versions/versions";

/** Of one length. In a shorter list, ruling out four words would say much about the day's word. */
const FEWEST_ANSWERS = 100;

/** The answers whose length has enough of them. A class's list has none: it is played by units. */
export function fourDailyWords(list: Pick<List, "visibility">, { answers }: Version): string[] {
  if (list.visibility === "private") return [];
  const counts = new Map<number, number>();
  for (const { word } of answers) counts.set(word.length, (counts.get(word.length) ?? 0) + 1);
  return answers.flatMap(({ word }) =>
    (counts.get(word.length) ?? 0) < FEWEST_ANSWERS ? [] : word,
  );
}
