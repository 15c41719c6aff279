/** Words of any lengths, kept as one sorted text for each length: a tenth of a Set's memory. */
export class WordSet {
  readonly #texts = new Map<number, string>();
  readonly bytes: number;

  constructor(sorted: readonly string[]) {
    const byLength: string[][] = [];
    for (const word of sorted) {
      byLength[word.length] ??= [];
      byLength[word.length]?.push(word);
    }
    byLength.forEach((words, length) => void this.#texts.set(length, words.join("")));
    this.bytes = 2 * sorted.reduce((letters, word) => letters + word.length, 0);
  }

  has(word: string): boolean {
    const { length } = word;
    const text = this.#texts.get(length) ?? "";
    const wordAt = (i: number) => text.slice(i * length, (i + 1) * length);
    return findSorted(text.length / length, wordAt, word) >= 0;
  }
}

/** The word's place among `count` sorted words, or -1. */
export function findSorted(count: number, wordAt: (i: number) => string | undefined, word: string) {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const found = wordAt(middle) ?? "";
    if (found === word) return middle;
    if (found < word) low = middle + 1;
    else high = middle;
  }
  return -1;
}
