import type { Mark } from "../game/marks";
import { fold } from "../language/fold";
import type { Hint } from "../language/language";
import type { Clue, ClueLike } from "./api";
import { toClue } from "./clues";

const MARKS = new Map<string, Mark>([
  ["g", "correct"],
  ["y", "present"],
  ["r", "absent"],
]);
const HINTS = new Map<string, Hint | null>([
  ["s", "sound"],
  ["c", "row"],
  ["v", "vowel"],
  ["-", null],
]);

/**
 * Reads `WORD:MARKS` or `WORD:MARKS:HINTS`, such as `crane:ryrgr`. Marks are `g` (correct),
 * `y` (present) and `r` (absent). Hints are `s` (sound), `c` (row), `v` (vowel) and `-` (none).
 *
 * @throws RangeError that says what is wrong with the text.
 */
export function parseClue(text: string): Clue {
  const [word, marks, hints, ...rest] = fold(text).split(":");
  if (!word || !marks || rest.length > 0) {
    throw new RangeError(`"${text}" is not a clue. Write WORD:MARKS, as in crane:ryrgr.`);
  }
  const read = <T>(codes: string, meanings: ReadonlyMap<string, T>, noun: string): T[] => {
    const values = [...codes].map((code) => {
      const meaning = meanings.get(code);
      if (meaning !== undefined) return meaning;
      const known = [...meanings.keys()].join(" ");
      throw new RangeError(`In "${text}", "${code}" is not a ${noun}. Use one of: ${known}`);
    });
    const { length } = [...word];
    if (values.length === length) return values;
    throw new RangeError(`"${text}" has ${length} letters, but ${values.length} ${noun}s.`);
  };
  const clue = { word, marks: read(marks, MARKS, "mark") };
  // A Japanese IME types ー for the hyphen key.
  return hints ? { ...clue, hints: read(hints.replaceAll("ー", "-"), HINTS, "hint") } : clue;
}

/** Writes a clue as {@link parseClue} reads it. */
export function formatClue(clue: ClueLike): string {
  const { word, marks, hints } = toClue(clue);
  const write = <T>(values: readonly T[], meanings: ReadonlyMap<string, T>) =>
    values.map((value) => [...meanings].find(([, meaning]) => meaning === value)?.[0]).join("");
  return `${word}:${write(marks, MARKS)}${hints ? `:${write(hints, HINTS)}` : ""}`;
}
