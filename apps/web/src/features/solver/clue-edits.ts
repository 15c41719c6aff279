import { isWinning, type Mark, markGuess } from "@itsumoji/core/game";
import { type Hint, kanaForms, kanaPlace } from "@itsumoji/core/language";
import type { Clue } from "@itsumoji/core/solver";
import { foldWord, tilesOf } from "@itsumoji/core/tiles";

const NEXT_MARK: Record<Mark, Mark> = { absent: "present", present: "correct", correct: "absent" };

/** A new row is all absent, but for letters already known to be in their place. */
export function newClue(word: string, earlier: readonly Clue[]): Clue {
  const isPlaced = (letter: string, i: number) =>
    earlier.some((clue) => clue.marks[i] === "correct" && tilesOf(clue.word)[i] === letter);
  return {
    word,
    marks: tilesOf(word).map((letter, i) => (isPlaced(letter, i) ? "correct" : "absent")),
  };
}

/** The same marks on another word. A changed letter's hint no longer applies. */
export function withWord(clue: Clue, word: string): Clue {
  return {
    ...clue,
    word,
    hints: clue.hints?.map((it, i) => (word[i] === clue.word[i] ? it : null)),
  };
}

export const asWon = ({ word, marks }: Clue): Clue => ({ word, marks: marks.map(() => "correct") });

/** The guesses of a game that has been won, if its word gives every row's colours. */
export function solvedGame(clues: readonly Clue[], locale?: string): string[] | undefined {
  const won = clues.findIndex(isWinning);
  const answer = clues[won]?.word;
  if (answer === undefined) return undefined;
  const agrees = ({ word, marks }: Clue) =>
    markGuess(foldWord(word, locale), foldWord(answer, locale)).join() === marks.join();
  return clues.every(agrees) ? clues.slice(0, won + 1).map(({ word }) => word) : undefined;
}

export function cycleMark(clue: Clue, position: number): Clue {
  const mark = NEXT_MARK[clue.marks[position] ?? "absent"];
  const hints = mark === "correct" ? clue.hints?.with(position, null) : clue.hints;
  return { ...clue, marks: clue.marks.with(position, mark), hints };
}

/** The hints that a kana can be given: ん and ー have none, and な has no voiced or small form. */
export function possibleHints(letter: string): Hint[] {
  if (!kanaPlace(letter)) return [];
  return kanaForms(letter).length > 1 ? ["row", "vowel", "sound"] : ["row", "vowel"];
}

/** A row says nothing of hints until one is set. From then on, a tile without one had none. */
export function cycleHint(clue: Clue, position: number): Clue {
  const hints = clue.hints ?? clue.marks.map(() => null);
  const order = [null, ...possibleHints(clue.word.charAt(position))];
  const next = order[order.indexOf(hints[position] ?? null) + 1] ?? null;
  return { ...clue, hints: hints.with(position, next) };
}
