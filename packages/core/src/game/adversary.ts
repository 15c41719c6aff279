import type { Language } from "../language";
import { type Row, scoreRow } from "./marks";

export const ADVERSARY_GUESSES = 20;

/** How much a row gives away. A win gives away the most, so it is conceded last. */
function generosity({ marks, hints = [] }: Row): number {
  const count = (mark: string) => marks.filter((other) => other === mark).length;
  return 100 * count("correct") + 10 * count("present") + hints.filter(Boolean).length;
}

/**
 * Plays an opponent who has chosen no word. Each guess gets the marks that keep the most answers
 * alive and, among those, the marks that give away least. Every word alive fits every row.
 */
export function playAdversary(
  answers: readonly string[],
  guesses: readonly string[],
  hint?: Language["hint"],
): { rows: Row[]; alive: readonly string[] } {
  const rows: Row[] = [];
  let alive = answers;
  for (const guess of guesses) {
    const replies = new Map<string, { row: Row; words: string[] }>();
    for (const word of alive) {
      const row = scoreRow(guess, word, hint);
      const key = `${row.marks} ${row.hints}`;
      const reply = replies.get(key) ?? { row, words: [] };
      reply.words.push(word);
      replies.set(key, reply);
    }
    const [chosen] = [...replies.values()].sort(
      (a, b) => b.words.length - a.words.length || generosity(a.row) - generosity(b.row),
    );
    if (!chosen) break;
    rows.push(chosen.row);
    alive = chosen.words;
  }
  return { rows, alive };
}
