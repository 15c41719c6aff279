import { expect } from "vitest";
import { hardModeBreach, type Row, scoreRow } from "../game";
import { kanaHint } from "../language";
import { formatClue, type PlayOut } from "../solver";

/** What a lost game costs for each unit of weight: more than any total in a test. */
export const LOSS = 1e8;

interface Game {
  readonly guesses: readonly string[];
  readonly answers: readonly string[];
  readonly weights?: Readonly<Record<string, number>>;
  /** Default: `LOSS`. */
  readonly lossCost?: number;
  readonly hard: boolean;
  readonly hints: boolean;
  readonly maxGuesses: number;
}

/**
 * Each first guess's cost, least first, by the game's own rules and with no bound or cache. On the
 * last turn, only candidates are suggested.
 */
export function bruteForce(game: Game, first: "suggested" | "any word" = "suggested"): number[] {
  const { guesses, answers, hard, hints, maxGuesses, weights, lossCost = LOSS } = game;
  const words = [...new Set([...guesses, ...answers])];
  const weightOf = (word: string) => weights?.[word] ?? 1;
  const costOf = (word: string, candidates: readonly string[], rows: readonly Row[]): number => {
    const groups = new Map<string, { row: Row; group: string[] }>();
    let cost = 0;
    for (const answer of candidates) {
      const row = scoreRow(word, answer, hints ? kanaHint : undefined);
      const key = formatClue(row);
      if (answer === word)
        cost += weightOf(answer) * (rows.length + 1 + (rows.length >= maxGuesses ? lossCost : 0));
      else groups.set(key, { row, group: [...(groups.get(key)?.group ?? []), answer] });
    }
    for (const { row, group } of groups.values()) {
      if (group.length === candidates.length) return Infinity;
      cost += Math.min(...costsAt(group, [...rows, row]));
    }
    return cost;
  };
  const costsAt = (candidates: readonly string[], rows: readonly Row[]) =>
    words
      .filter((word) => !hard || !hardModeBreach(rows, word))
      .map((word) => costOf(word, candidates, rows));
  const costs =
    game.maxGuesses === 1 && first === "suggested"
      ? answers.map((word) => costOf(word, answers, []))
      : costsAt(answers, []);
  return costs.sort((a, b) => a - b);
}

/** Whether the games are one strategy: legal, and with the same guess after the same clues. */
export function expectPlayable(
  { games }: PlayOut,
  { answers, hard, hints }: Pick<Game, "answers" | "hard" | "hints">,
): void {
  const choices = new Map<string, string>();
  expect(games.map(({ guesses }) => guesses.at(-1))).toEqual(answers);
  for (const { answer, guesses } of games) {
    const rows: Row[] = [];
    for (const word of guesses) {
      const seen = rows.map(formatClue).join();
      if (!choices.has(seen)) choices.set(seen, word);
      if (choices.get(seen) !== word) throw new Error(`Two guesses follow ${seen}.`);
      if (hard && hardModeBreach(rows, word)) throw new Error(`${word} is illegal after ${seen}.`);
      rows.push(scoreRow(word, answer, hints ? kanaHint : undefined));
    }
  }
}
