import { createCoach, type Review, type ReviewedTurn } from "@itsumoji/core/review";
import { formatClue } from "@itsumoji/core/solver";
import { foldWord } from "@itsumoji/core/tiles";
import { type Lists, loadLists, readWord } from "./lists";
import { blameInput, type GameOptions } from "./options";

interface ReviewOptions extends GameOptions {
  readonly answer?: string;
  readonly json?: boolean;
}

export async function review(typed: readonly string[], options: ReviewOptions): Promise<void> {
  const lists = await loadLists(options);
  const guesses = typed.map((text) => readWord(lists, text));
  const answer = options.answer === undefined ? guesses.at(-1) : readWord(lists, options.answer);
  const { isFamiliar } = lists.likelihood?.() ?? {};
  const { hard, hints } = options;
  const reviewed = await blameInput(() =>
    createCoach({ ...lists, isFamiliar, hard, hints, threads: 1 }).review(guesses, answer),
  );
  if (options.answer === undefined && guesses.length === lists.maxGuesses) {
    console.error(`"${answer}" is taken as the answer. If the game was lost, give --answer.`);
  }
  for (const note of notesOn(lists, guesses, answer as string)) console.error(note);
  console.log(options.json ? JSON.stringify(toJson(reviewed)) : describe(reviewed, lists));
}

function notesOn(lists: Lists, guesses: readonly string[], answer: string): string[] {
  const fold = (word: string) => foldWord(word, lists.locale);
  const answers = new Set(lists.answers.map(fold));
  const allowed = new Set([...lists.guesses.map(fold), ...answers]);
  const notes = [...new Set([...guesses, answer])]
    .filter((word) => !allowed.has(fold(word)))
    .map((word) => `"${word}" is not in the lists, but is taken as allowed.`);
  if (allowed.has(fold(answer)) && !answers.has(fold(answer))) {
    const remedy = lists.likelihood && !lists.weights ? "Add --open" : "Add it to them";
    notes.push(`"${answer}" is not among ${lists.answersName}. ${remedy} for a fair review.`);
  }
  return notes;
}

function toJson({ skill, luck, turns }: Review) {
  return {
    skill,
    luck,
    turns: turns.map(({ row, before, after, skill, luck, best, choice, proved }) => {
      const [word, marks, hints] = formatClue(row).split(":");
      const counts = { before: before.length, after: after.length };
      return { word, marks, hints, ...counts, skill, luck, best, choice, proved };
    }),
  };
}

function describe({ skill, luck, turns }: Review, lists: Lists): string {
  const score = (value: number | null) => String(value ?? "-").padStart(3);
  const advice = ({ skill, reason, choice, best }: ReviewedTurn) => {
    if (skill === 100) return "";
    if (reason.kind === "unlisted") return `  fits, but is no listed answer; best: ${choice}`;
    if (reason.kind === "best-familiar") return `  only a rare word does better: ${best}`;
    return `  better: ${choice}${best === choice ? "" : ` (best of all: ${best})`}`;
  };
  const isEveryWord =
    new Set(lists.answers).size >= new Set([...lists.guesses, ...lists.answers]).size;
  return [
    `Words left are counted among ${isEveryWord ? "all the allowed words" : lists.answersName}.`,
    ...turns.flatMap((turn, i) => {
      const counts = `${String(turn.before.length).padStart(6)} -> ${String(turn.after.length).padEnd(5)}`;
      const line = `${formatClue(turn.row)} ${counts}  skill ${score(turn.skill)}  luck ${score(turn.luck)}${advice(turn)}`;
      const fallsBack = turn.fallback && !turns[i - 1]?.fallback && turn.after.length > 0;
      return fallsBack ? [line, "No answer fits, so the count is of all the allowed words."] : line;
    }),
    `Skill ${skill}, luck ${luck ?? "-"}.`,
  ].join("\n");
}
