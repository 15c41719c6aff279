/** A fit to what groups of each size cost under best play. It only orders moves. */
export function likelyGuesses(size: i32): f64 {
  if (size === 0) return 0;
  const depth = Math.log2(max(1, f64(size) / 1.5));
  return 2 * size - 1 + 0.03 * size * depth * depth;
}
