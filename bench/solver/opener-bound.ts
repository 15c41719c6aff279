import { type Lexicon, patternOf } from "../../packages/core/src/solver/lexicon";

/** Groups from this size on count alike, which only lowers the bound. */
const LARGE = 8;

/**
 * A lower bound on the mean turns of any strategy that opens with `start`, over the positions that
 * these games reach. Each answer takes a guess. To those it adds the first guess's miss, and the
 * least that the chances of missing with the second and the third can add up to.
 */
export function boundAfter(lexicon: Lexicon, start: number, games: readonly number[][]): number {
  const { words, answers } = lexicon;
  const boards = new Map<number, number[]>();
  for (const answer of answers) {
    const shown = patternOf(lexicon, start, answer);
    boards.set(shown, [...(boards.get(shown) ?? []), answer]);
  }

  /** For each guess and size, the chance that it leaves at least so many words, or wins. */
  const tables = new Map<number[], Float32Array>();
  for (const board of boards.values()) {
    const table = new Float32Array(words.length * (LARGE + 1));
    for (const guess of words.keys()) {
      const sizes = new Map<number, number>();
      for (const answer of board) {
        const shown = patternOf(lexicon, guess, answer);
        sizes.set(shown, answer === guess ? -1 : (sizes.get(shown) ?? 0) + 1);
      }
      for (const size of sizes.values()) {
        for (let least = 2; least <= (size < 0 ? LARGE : Math.min(size, LARGE)); least++) {
          (table[guess * (LARGE + 1) + least] as number) += Math.abs(size) / board.length;
        }
      }
    }
    tables.set(board, table);
  }

  function laterMisses(open: readonly number[][]): number {
    const hits = new Map<number, number>();
    for (const board of open) {
      for (const id of board) hits.set(id, (hits.get(id) ?? 0) + 1 / board.length);
    }
    // Boards that have the same candidates are not independent, so only the second guess counts.
    if (open.length < 2 || new Set(open).size < open.length) return 1 - Math.max(...hits.values());
    const own = open.map((board) => tables.get(board) as Float32Array);
    let fewest = Infinity;
    for (const guess of words.keys()) {
      // The third guess hits one time in the size of the smallest board, at best.
      let misses = 1 - (hits.get(guess) ?? 0);
      for (let size = 2; size <= LARGE && misses < fewest; size++) {
        let chance = 1;
        for (const table of own) chance *= table[guess * (LARGE + 1) + size] as number;
        misses += chance / (size * (size - 1));
      }
      fewest = Math.min(fewest, misses);
    }
    return fewest;
  }

  const bounds = games.map((game) => {
    const open = game.filter((answer) => answer !== start);
    const left = open.map((answer) => boards.get(patternOf(lexicon, start, answer)) as number[]);
    return 1 + open.length + laterMisses(left);
  });
  return bounds.reduce((sum, bound) => sum + bound) / games.length;
}
