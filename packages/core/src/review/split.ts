import { type Row, scoreRow } from "../game/marks";
import { kanaHint } from "../language/kana";
import type { Likely, SolverOptions } from "../solver/api";
import { foldWord } from "../tiles";

/** The candidates for which a guess would show one row. */
export interface Outcome {
  /** How many it leaves. A win leaves none. */
  readonly left: number;
  readonly chance: number;
}

/** How a guess divides the candidates. */
export interface Split {
  readonly outcomes: readonly Outcome[];
  /** The chance that the guess is the answer. */
  readonly winChance: number;
  /** The candidates that the guess leaves, on average. */
  readonly meanLeft: number;
}

type Scoring = Pick<SolverOptions, "hints" | "locale">;

/** Scores two words as the lists write them. The row keeps the guess as it is written. */
export function score(word: string, answer: string, { hints, locale }: Scoring): Row {
  const hint = hints ? kanaHint : undefined;
  return { ...scoreRow(foldWord(word, locale), foldWord(answer, locale), hint), word };
}

export function splitBy(word: string, candidates: readonly Likely[], scoring: Scoring): Split {
  const groups = new Map<string, Outcome>();
  let winChance = 0;
  for (const candidate of candidates) {
    const { marks, hints } = score(word, candidate.word, scoring);
    const shown = `${marks}${hints}`;
    const { left = 0, chance = 0 } = groups.get(shown) ?? {};
    const isWin = candidate.word === word;
    if (isWin) winChance = candidate.chance;
    groups.set(shown, { left: isWin ? 0 : left + 1, chance: chance + candidate.chance });
  }
  const outcomes = [...groups.values()];
  const meanLeft = outcomes.reduce((sum, { left, chance }) => sum + left * chance, 0);
  return { outcomes, winChance, meanLeft };
}
