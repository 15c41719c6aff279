// Checks a strategy by playing it. This uses the game's rules, and nothing of the search.

import { hardModeBreach } from "../../game/hard-mode";
import { GUESS_LIMITS } from "../../game/list";
import { scoreRow } from "../../game/marks";
import { asWritten, foldWord } from "../../tiles";
import type { SolverOptions } from "../api";
import { linesOf, shownBy, TreeError, type TreeLine } from "./layout";

/** The lists and rules that a strategy is held to. */
export type TreeRules = Pick<
  SolverOptions,
  "guesses" | "answers" | "hard" | "hints" | "maxGuesses" | "locale"
>;

/** How a strategy does over every answer. A game that goes past the limit is a loss. */
export interface TreeScore {
  readonly start: string;
  readonly total: number;
  readonly worst: number;
  readonly losses: number;
}

/** A guess, the first line that makes it, and what follows each thing that it can show. */
interface Choice {
  readonly guess: string;
  readonly line: number;
  readonly next: Map<string, Choice>;
}

/**
 * Checks that a text, in either form that {@link readTree} takes, is one legal strategy that finds
 * every answer and never peeks at it.
 *
 * @throws TreeError that names the first wrong line.
 */
export function checkTree(text: string, rules: TreeRules): TreeScore {
  const { hints, locale, maxGuesses = GUESS_LIMITS.usual } = rules;
  const fold = (word: string) => foldWord(word, locale);
  const answers = new Set((rules.answers ?? rules.guesses).map(fold));
  const allowed = new Set([...rules.guesses.map(fold), ...answers]);
  const found = new Map<string, number>();
  const opening = new Map<string, Choice>();
  let [total, worst, losses] = [0, 0, 0];
  for (const game of linesOf(text, locale)) {
    const { line, answer, guesses } = game;
    const problem =
      wrongWord(game, allowed, answers) ??
      wrongMarks(game, hints) ??
      (rules.hard ? hardBreach(game) : undefined) ??
      peek(game, opening, hints);
    if (problem) throw new TreeError(line, problem);
    if (found.has(answer)) {
      throw new TreeError(line, `"${answer}" is already found on line ${found.get(answer)}.`);
    }
    found.set(answer, line);
    total += guesses.length;
    worst = Math.max(worst, guesses.length);
    if (guesses.length > maxGuesses) losses++;
  }
  const first = opening.get("");
  if (!first) throw new TreeError(1, "there is no game.");
  const missing = [...answers].filter((answer) => !found.has(answer));
  if (missing.length > 0) throw leftOut(first, missing, hints);
  return {
    start: asWritten([rules.guesses, rules.answers ?? []], locale)(first.guess),
    total,
    worst,
    losses,
  };
}

function wrongWord({ answer, guesses }: TreeLine, allowed: Set<string>, answers: Set<string>) {
  const unknown = guesses.find((guess) => !allowed.has(guess));
  if (unknown !== undefined)
    return `${JSON.stringify(unknown.slice(0, 40))} is not an allowed guess.`;
  if (!answers.has(answer)) return `it ends with "${answer}", which is not an answer.`;
  if (guesses.indexOf(answer) < guesses.length - 1) return `it goes on after finding "${answer}".`;
  return undefined;
}

function wrongMarks({ answer, guesses, shown }: TreeLine, hints: boolean | undefined) {
  for (const [turn, claimed] of shown.entries()) {
    const hasHints = claimed.includes(":");
    if (hasHints && !hints) return "it has kana hints, but is being checked without them.";
    const actual = shownBy(guesses[turn] as string, answer, hasHints);
    if (actual === claimed) continue;
    return `"${guesses[turn]}" shows ${actual} when the answer is "${answer}", not ${claimed}.`;
  }
  return undefined;
}

/** A legal guess shows again all that earlier ones demanded, so only the last row is asked. */
function hardBreach({ answer, guesses }: TreeLine) {
  for (const [turn, guess] of guesses.slice(1).entries()) {
    const breach = hardModeBreach([scoreRow(guesses[turn] as string, answer)], guess);
    if (!breach) continue;
    const demand =
      breach.reason === "hard-position"
        ? `keep "${breach.letter}" in position ${breach.position}`
        : `hold ${breach.count} of "${breach.letter}"`;
    return `in hard mode, "${guess}" must ${demand}.`;
  }
  return undefined;
}

/** Adds a game to the strategy, unless it answers the same clues with another guess. */
function peek(game: TreeLine, opening: Map<string, Choice>, hints: boolean | undefined) {
  let [choices, shown] = [opening, ""];
  for (const [turn, guess] of game.guesses.entries()) {
    const choice = choices.get(shown) ?? { guess, line: game.line, next: new Map() };
    if (choice.guess !== guess) {
      return `it peeks at the answer: guess ${turn + 1} is "${guess}", but line ${choice.line} guesses "${choice.guess}" on the same clues.`;
    }
    choices.set(shown, choice);
    [choices, shown] = [choice.next, shownBy(guess, game.answer, hints)];
  }
  return undefined;
}

/** An answer is left out by the line that makes the last guess that its game would reach. */
function leftOut(first: Choice, missing: readonly string[], hints: boolean | undefined): TreeError {
  const ends = missing.map((answer) => {
    for (let choice = first; ; ) {
      const shown = shownBy(choice.guess, answer, hints);
      const next = choice.next.get(shown);
      if (!next) return { ...choice, answer, shown };
      choice = next;
    }
  });
  const { line, guess, answer, shown } = ends.reduce((a, b) => (b.line < a.line ? b : a));
  const others = missing.length > 1 ? ` In all, ${missing.length} answers are left out.` : "";
  return new TreeError(
    line,
    `the answer "${answer}" is left out: no line has "${guess}" show ${shown} here.${others}`,
  );
}
