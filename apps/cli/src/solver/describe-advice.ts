import {
  type Advice,
  type Candidates,
  type Clue,
  createSolver,
  type Strategy,
} from "@itsumoji/core/solver";
import type { Lists } from "./lists";

const MAX_NAMED = 12;

type Describe = (advice: Advice, clues: readonly Clue[], strategy: Strategy) => string;

/** Puts advice into words. Where allowed words fit that it does not count, it names its list. */
export function adviceDescriber({ guesses, answers, answersName, locale }: Lists): Describe {
  const allowed = createSolver({
    guesses,
    locale,
    answers: [...new Set([...guesses, ...answers])],
  });
  return (advice, clues, strategy) => {
    const { candidates, fallback, suggestions, proved, likely, weight } = advice;
    const counted = new Set(candidates);
    const others = allowed.candidates(clues).candidates.filter((word) => !counted.has(word));
    const scope = others.length > 0 ? ` among ${answersName}` : "";
    const basis = scope ? ` for ${answersName}` : likely ? " for these weights" : "";
    const chances = likely && new Map(likely.map(({ word, chance }) => [word, percent(chance)]));
    const total = weight ?? candidates.length;
    const describe = {
      letters: (value: number) => value.toFixed(6),
      entropy: (value: number) => `${value.toFixed(3)} bits`,
      optimal: (value: number) => `${value} in all, ${(value / total).toFixed(3)} a game`,
    }[strategy];
    return [
      ...(fallback ? ["No answer fits the clues, so this falls back to the allowed guesses."] : []),
      `${count(candidates, "candidate")}${scope}${nameCandidates(advice)}${describeOthers(others)}`,
      ...suggestions.map(({ word, value, losses }) => {
        const lost = losses ? `, ${likely ? percent(losses / total) : losses} past the limit` : "";
        const chance = chances ? `${chances.get(word)} to be` : "may be";
        const note = counted.has(word) ? `  (${chance} the answer)` : "";
        return `  ${word}  ${describe(value)}${lost}${note}`;
      }),
      ...(proved === undefined
        ? []
        : [proved ? `Proved${basis}.` : "Not proved: the best found in time."]),
    ].join("\n");
  };
}

export const count = ({ length }: readonly string[], noun: string) =>
  `${length} ${noun}${length === 1 ? "" : "s"}`;

const name = (words: readonly string[]) =>
  words.length <= MAX_NAMED ? `: ${words.join(" ")}` : "";

/** Never rounds a chance to certainty, either way. */
export function percent(chance: number): string {
  if (chance < 0.001) return "<0.1%";
  return chance > 0.999 && chance < 1 ? ">99.9%" : `${Number((100 * chance).toFixed(1))}%`;
}

export function nameCandidates({ candidates, likely }: Candidates): string {
  if (!likely || likely.length === 1) return name(candidates);
  const shown = likely.slice(0, MAX_NAMED).map(({ word, chance }) => `${word} ${percent(chance)}`);
  return `: ${shown.join(", ")}${likely.length > MAX_NAMED ? ", …" : ""}`;
}

function describeOthers(others: readonly string[]): string {
  if (others.length === 0) return "";
  const verb = others.length === 1 ? "fits" : "fit";
  return ` (${count(others, "other allowed word")} also ${verb}${name(others)})`;
}
