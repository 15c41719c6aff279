import { isWinning, type Row, scoreRow } from "../game/marks";
import type { Coach, Verdict } from "./coach";
import { luckOf, meanScore } from "./scores";

export interface ReviewedTurn extends Omit<Verdict, "split"> {
  readonly row: Row;
  readonly before: readonly string[];
  /** Empty after a win. */
  readonly after: readonly string[];
  /** No listed answer fits any more, so `after` comes from all the allowed words. */
  readonly fallback: boolean;
  readonly luck: number | null;
}

export interface Review {
  readonly turns: readonly ReviewedTurn[];
  readonly skill: number;
  readonly luck: number | null;
}

/** A guess of the solver's own game, with the number of candidates that it left. */
export interface LineTurn {
  readonly row: Row;
  readonly left: number;
}

/** Reviews a game from its rows alone. */
export async function reviewGame(coach: Coach, rows: readonly Row[]): Promise<Review> {
  const turns: ReviewedTurn[] = [];
  let before = coach.solver.candidates([]).candidates;
  for (const [i, row] of rows.entries()) {
    const { split, ...verdict } = await coach.judge(rows.slice(0, i), row.word);
    const { candidates, fallback } = coach.solver.candidates(rows.slice(0, i + 1));
    const after = isWinning(row) ? [] : candidates;
    // An answer from outside the list gives an outcome that was not among the possible ones.
    const wasPossible = before.includes(candidates[0] as string);
    const luck = wasPossible ? luckOf(split, after.length) : null;
    turns.push({ row, before, after, fallback, luck, ...verdict });
    before = after;
  }
  return {
    turns,
    skill: meanScore(turns.map((turn) => turn.skill)) ?? 0,
    luck: meanScore(turns.map((turn) => turn.luck)),
  };
}

/** The game that the solver plays against an answer, up to the guess limit. */
export async function solverLine(coach: Coach, answer: string): Promise<LineTurn[]> {
  const line: LineTurn[] = [];
  const rows: Row[] = [];
  while (rows.length < coach.rules.maxGuesses && !rows.some(isWinning)) {
    const row = scoreRow((await coach.choose(rows)).word, answer, coach.hint);
    rows.push(row);
    line.push({ row, left: isWinning(row) ? 0 : coach.solver.candidates(rows).candidates.length });
  }
  return line;
}
