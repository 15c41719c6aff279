/** Logarithms are whole multiples of 2⁻³⁰ bits, so that their sums are exact in any order. */
const UNIT = 2 ** 30;

/**
 * `size × log₂ size` for each group size up to `most`. Each logarithm is the sum of its prime
 * factors', so splits that are equally informative tie exactly.
 */
export function disorderWeights(most: number): Float64Array {
  const logs = new Float64Array(most + 1);
  for (let prime = 2; prime <= most; prime++) {
    if (logs[prime] !== 0) continue;
    const log = Math.round(Math.log2(prime) * UNIT);
    for (let power = prime; power <= most; power *= prime) {
      for (let size = power; size <= most; size += power) (logs[size] as number) += log;
    }
  }
  return logs.map((log, size) => log * size);
}

export const UNITS_IN_A_BIT = 2 ** 40;

/** What a group with this chance adds to a split's information, in whole units. */
export function informationIn(chance: number): number {
  return Math.round(-chance * Math.log2(chance) * UNITS_IN_A_BIT);
}

/** The information in a split into groups of these sizes, or weights. */
export function bitsOf(sizes: readonly number[]): number {
  const count = sizes.reduce((sum, size) => sum + size, 0);
  // Summed in order of size, so that equal splits get equal values to the last digit.
  return sizes
    .toSorted((a, b) => a - b)
    .reduce((bits, size) => bits + (size / count) * Math.log2(count / size), 0);
}
