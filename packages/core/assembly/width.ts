// How many guesses the searches try in a position, with weights or without.

/** An exact search first tries this many moves by estimate, to lower the bar for the rest. */
export const LIKELY_MOVES = 3;
/** From this width, it pays to drop all but one of the guesses that split an endgame alike. */
export const MIN_WIDE = 9;

/** Counts the times that the width kept a guess from being tried. */
export let shortcuts = 0;

export function noteShortcut(): void {
  shortcuts++;
}
