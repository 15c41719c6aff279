import type { PlayOut } from "@itsumoji/core/solver";

const WIDTH = 40;

/** A bar for each number of guesses from `least` on. Those of lost games are paler. */
export function histogram(
  { distribution, worst }: Pick<PlayOut, "distribution" | "worst">,
  maxGuesses: number,
  least = 1,
): string[] {
  const counts = Array.from({ length: worst }, (_, i) => distribution[i + 1] ?? 0);
  const most = Math.max(...counts);
  return counts.flatMap((count, i) => {
    if (i + 1 < least && count === 0) return [];
    const bar = (i < maxGuesses ? "█" : "░").repeat(Math.ceil((count / most) * WIDTH));
    return `${String(i + 1).padStart(2)}  ${bar}${count > 0 ? " " : ""}${count}`;
  });
}
