import type { Mark, Row } from "./marks";

const STRENGTH: Record<Mark, number> = { absent: 0, present: 1, correct: 2 };

/** The strongest mark that each guessed letter has had: what the keys show. */
export function knownLetters(rows: readonly Row[]): Map<string, Mark> {
  const known = new Map<string, Mark>();
  for (const { word, marks } of rows) {
    marks.forEach((mark, i) => {
      const before = known.get(word.charAt(i));
      if (!before || STRENGTH[mark] > STRENGTH[before]) known.set(word.charAt(i), mark);
    });
  }
  return known;
}
