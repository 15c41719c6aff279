import type { Language } from "../language";
import { tilesOf } from "../tiles";
import type { Mark, Row } from "./marks";

const STRENGTH: Record<Mark, number> = { absent: 0, present: 1, correct: 2 };

/** The strongest mark that each guessed letter has had: what the keys show. */
export function knownLetters(rows: readonly Row[]): Map<string, Mark> {
  const known = new Map<string, Mark>();
  for (const { word, marks } of rows) {
    tilesOf(word).forEach((letter, i) => {
      const [before, mark = "absent"] = [known.get(letter), marks[i]];
      if (!before || STRENGTH[mark] > STRENGTH[before]) known.set(letter, mark);
    });
  }
  return known;
}

/** How many copies of a letter a row has shown the answer to have. */
const copiesFound = ({ word, marks }: Row, letter: string) =>
  tilesOf(word).filter((tile, i) => tile === letter && marks[i] !== "absent").length;

/** An absent tile whose letter is in the word all the same, as another tile of its row shows. */
export const isSurplus = (row: Row, position: number): boolean =>
  row.marks[position] === "absent" && copiesFound(row, tilesOf(row.word)[position] ?? "") > 0;

/**
 * The letters that can still stand in each place. It reads only the rows, never a list of words, so
 * it tells a player nothing that the board has not.
 */
export function possibleLetters(
  { alphabet, hint }: Language,
  length: number,
  rows: readonly Row[],
): string[][] {
  const agrees = (letter: string, i: number) =>
    rows.every(
      ({ word, marks, hints }) =>
        (word[i] === letter) === (marks[i] === "correct") &&
        (!hints || hint?.(word.charAt(i), letter) === hints[i]),
    );
  const places = Array.from({ length }, (_, i) => [...alphabet].filter((it) => agrees(it, i)));

  // Counting one letter may settle a place, which tells more of the others.
  for (let before = -1; before !== places.flat().length; ) {
    before = places.flat().length;
    for (const letter of new Set(rows.flatMap(({ word }) => [...word]))) {
      const least = Math.max(...rows.map((row) => copiesFound(row, letter)));
      const isAll = rows.some(({ word, marks }) =>
        marks.some((mark, i) => mark === "absent" && word[i] === letter),
      );
      const holders = places.filter((place) => place.includes(letter));
      const open = holders.filter((place) => place.length > 1);
      if (holders.length === least) {
        for (const place of open) place.splice(0, place.length, letter);
      } else if (isAll && holders.length - open.length === least) {
        for (const place of open) place.splice(place.indexOf(letter), 1);
      }
    }
  }
  return places;
}

/**
 * The letter that has been marked correct in each place. One place is always left open, as a row
 * that spelt the whole answer would take the win from the player.
 */
export function placedLetters(length: number, rows: readonly Row[]): (string | undefined)[] {
  const placed = new Map<number, string>();
  for (const { word, marks } of rows) {
    marks.forEach((mark, i) => {
      if (mark === "correct" && placed.size < length - 1) placed.set(i, word.charAt(i));
    });
  }
  return Array.from({ length }, (_, i) => placed.get(i));
}
