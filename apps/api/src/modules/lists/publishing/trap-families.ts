/** With six guesses, five answers that differ in one tile can cost a good player the game. */
const TRAP_SIZE = 5;

export interface TrapFamily {
  /** The shared letters, with `?` for the tile that differs. */
  readonly pattern: string;
  readonly words: readonly string[];
}

/** Largest first. */
export function trapFamilies(answers: readonly string[]): TrapFamily[] {
  const families: TrapFamily[] = [];
  const longest = answers.reduce((most, { length }) => Math.max(most, length), 0);
  for (let tile = 0; tile < longest; tile++) {
    const byPattern = new Map<string, string[]>();
    for (const word of answers) {
      if (tile >= word.length) continue;
      const pattern = `${word.slice(0, tile)}?${word.slice(tile + 1)}`;
      const words = byPattern.get(pattern);
      if (words) words.push(word);
      else byPattern.set(pattern, [word]);
    }
    for (const [pattern, words] of byPattern) {
      if (words.length >= TRAP_SIZE) families.push({ pattern, words });
    }
  }
  return families.sort((a, b) => b.words.length - a.words.length);
}
