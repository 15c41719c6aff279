import type { ReactNode } from "react";

/** How wide a separator is, in tiles. `.separator` in board.css agrees. */
const WIDTH = 0.5;

/** How many tiles wide a row is. */
export const columnsOf = (length: number, separators: readonly string[] = []) =>
  length + WIDTH * separators.filter(Boolean).length;

/** A row's tiles, with a phrase's spaces and signs fixed between them. */
export function withSeparators(tiles: ReactNode[], separators: readonly string[] | undefined) {
  if (!separators) return tiles;
  return tiles.flatMap((tile, i) => [
    tile,
    separators[i] && (
      <span key={`after ${i}`} className="separator" aria-hidden>
        {separators[i]}
      </span>
    ),
  ]);
}
