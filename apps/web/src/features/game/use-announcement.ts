import { useState } from "react";

/**
 * Words for the newest guess, for a live region. Guesses that were there when the game was
 * opened are not news, and each later one is worded once.
 */
export function useAnnouncement(
  gameId: string | undefined,
  turns: number,
  describe: () => string,
): string {
  const [said, setSaid] = useState({ gameId, turns, words: "" });
  if (said.gameId !== gameId || said.turns !== turns) {
    setSaid({ gameId, turns, words: said.gameId === gameId && turns > 0 ? describe() : "" });
  }
  return said.words;
}
