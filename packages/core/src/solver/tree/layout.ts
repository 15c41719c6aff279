// A strategy as text, in the layout of Alex Selby's solver. Each line is one game. What it shares
// with the line above is left blank:
//
//   salet BBBBB1 courd BBBBG2 vivid GGGGG3
//                      BBBBY2 dingy GGBBG3 dizzy GGGGG4

import { scoreRow } from "../../game/marks";
import { kanaHint } from "../../language/kana";
import { foldWord, tilesOf } from "../../tiles";
import type { PlayedGame, SolverOptions } from "../api";
import { formatClue } from "../notation";

/** Marks, hints if the game has them, and the turn. */
const SHOWN = /^([BYG]+(?::[SCV-]+)?)(\d+)$/i;
const SEPARATORS = /[\s,、，"]+/;
const MAX_GUESSES_IN_ALL = 10_000_000;

/** What is wrong with a strategy's text. */
export class TreeError extends RangeError {
  /** Counted from 1. */
  readonly line: number;

  constructor(line: number, problem: string) {
    super(`Line ${line}: ${problem}`);
    this.name = "TreeError";
    this.line = line;
  }
}

/** One game, as a line of text has it. */
export interface TreeLine extends PlayedGame {
  /** Counted from 1. */
  readonly line: number;
  /** What the line says that each guess showed, such as `BBYBG`. Empty if it lists only guesses. */
  readonly shown: readonly string[];
}

/** What a guess shows, as a tree writes it: `BBYBG`, or with hints `BBYBG:c-v--`. */
export function shownBy(guess: string, answer: string, hints: boolean | undefined): string {
  const row = scoreRow(guess, answer, hints ? kanaHint : undefined);
  return spell(
    formatClue(row)
      .slice(guess.length + 1)
      .replaceAll("r", "b"),
  );
}

const spell = (shown: string) => shown.toLowerCase().replace(/[byg]/g, (it) => it.toUpperCase());

/** Writes the games of a strategy, such as those of {@link Solver.playOut}, as a tree. */
export function writeTree(
  games: readonly PlayedGame[],
  rules: Pick<SolverOptions, "hints" | "locale"> = {},
): string {
  const fold = (word: string) => foldWord(word, rules.locale);
  const lines = games.map(({ answer, guesses }) =>
    guesses
      .map(
        (guess, turn) => `${guess} ${shownBy(fold(guess), fold(answer), rules.hints)}${turn + 1}`,
      )
      .join(" "),
  );
  let above: string[] = [];
  return lines
    .sort()
    .map((line) => {
      const cells = line.split(" ");
      const own = cells.findIndex((cell, i) => cell !== above[i]);
      above = cells;
      const kept = cells.map((cell, i) => (i < own ? " ".repeat(tilesOf(cell).length) : cell));
      return `${kept.join(" ")}\n`;
    })
    .join("");
}

/**
 * Reads a tree, or lines of guesses split by commas or spaces, without checking the games. Blank
 * lines, and those that begin with `#`, are skipped.
 *
 * @throws TreeError if a line is in neither form.
 */
export function readTree(text: string): TreeLine[] {
  return [...linesOf(text)];
}

export function* linesOf(text: string, locale?: string): Generator<TreeLine> {
  const fold = (word: string) => foldWord(word, locale);
  let above: TreeLine | undefined;
  let count = 0;
  for (const [index, content] of text.split(/\r\n?|\n/).entries()) {
    const cells = content.split(SEPARATORS).filter(Boolean);
    if (cells.length === 0 || cells[0]?.startsWith("#")) continue;
    const line = index + 1;
    const { guesses, shown } = cells.some((cell) => SHOWN.test(cell))
      ? readBranch(cells, line, above, fold)
      : { guesses: cells.map(fold), shown: [] };
    count += guesses.length;
    if (count > MAX_GUESSES_IN_ALL) {
      throw new TreeError(
        line,
        `a strategy may have at most ${MAX_GUESSES_IN_ALL} guesses in all.`,
      );
    }
    above = { line, answer: guesses.at(-1) as string, guesses, shown };
    yield above;
  }
}

/** The turn of a line's first marks says how much of the line above it keeps. */
function readBranch(
  cells: readonly string[],
  line: number,
  above: TreeLine | undefined,
  fold: (word: string) => string,
) {
  const beginsWithGuess = !SHOWN.test(cells[0] as string);
  const turn = Number(SHOWN.exec(cells[Number(beginsWithGuess)] ?? "")?.[2] ?? 1);
  const kept = beginsWithGuess ? turn - 1 : turn;
  if (turn === 0 || kept > (above?.shown.length ?? 0)) {
    throw new TreeError(line, `it begins at turn ${turn}, which the line above does not lead to.`);
  }
  const guesses = above?.guesses.slice(0, kept) ?? [];
  const shown = above?.shown.slice(0, turn - 1) ?? [];
  for (const cell of cells) {
    const [, marks, number] = SHOWN.exec(cell) ?? [];
    if (guesses.length === shown.length) {
      if (marks) throw new TreeError(line, `a guess should come before "${cell}".`);
      guesses.push(fold(cell));
    } else if (marks && Number(number) === guesses.length) shown.push(spell(marks));
    else throw new TreeError(line, `"${cell}" should be the marks of turn ${guesses.length}.`);
  }
  if (guesses.length > shown.length) throw new TreeError(line, `"${guesses.at(-1)}" has no marks.`);
  return { guesses, shown };
}
