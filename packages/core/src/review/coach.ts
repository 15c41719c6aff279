import { hardModeBreach } from "../game/hard-mode";
import { isWinning, type Row } from "../game/marks";
import { weighedWords } from "../solver/weights";
import { asWritten, foldWord, tilesOf } from "../tiles";
import type {
  BoardsCoach,
  BoardsCoachOptions,
  Coach,
  CoachOptions,
  LineTurn,
  Review,
  ReviewedTurn,
} from "./api";
import { boardsCoach } from "./boards";
import { Judge } from "./judge";
import { luckOf, meanScore } from "./scores";
import { score } from "./split";
import { chancesOf } from "./values";

/**
 * Makes a coach for a pair of lists. Keep it while the lists and rules stay the same: it remembers
 * the positions that it has judged.
 *
 * @example
 * const { skill, luck, turns } = await createCoach({ guesses, answers }).review(["slate", "crony"]);
 *
 * @throws RangeError as `createSolver` does.
 */
export function createCoach(options: CoachOptions): Coach;
/** Makes a coach for a game of several boards. */
export function createCoach(options: BoardsCoachOptions): BoardsCoach;
export function createCoach(options: CoachOptions | BoardsCoachOptions): Coach | BoardsCoach {
  const { boards = 1, ...rules } = options;
  return boards === 1 ? oneBoardCoach(rules) : boardsCoach({ ...rules, boards });
}

function oneBoardCoach(options: CoachOptions): Coach {
  const usual = new Judge(options);
  const answers = options.answers ?? weighedWords(options);
  const fold = (word: string) => foldWord(word, options.locale);
  const show = asWritten([options.guesses, answers], options.locale);
  /** A word as the solver gives it. */
  const spell = (word: string) => show(fold(word));
  let allowed: ReadonlySet<string> | undefined;

  function judgeOf(guesses: readonly string[], answer: string): Judge {
    allowed ??= new Set([...options.guesses, ...answers].map(spell));
    const known = allowed;
    const lacking = [...guesses, answer].filter((word) => !known.has(word));
    if (lacking.length === 0) return usual;
    const { isFamiliar } = options;
    const wider = {
      ...options,
      guesses: [...known, ...lacking],
      answers,
      isFamiliar: isFamiliar && ((word: string) => known.has(word) && isFamiliar(word)),
      ...(!known.has(answer) && withLongShot(options, answers.map(spell), answer)),
    };
    return new Judge(wider, (word) => known.has(word));
  }

  return {
    solver: usual.solver,
    recommend: (clues) => usual.recommend(clues),
    async review(given, answerGiven = given.at(-1)) {
      if (given.length === 0 || answerGiven === undefined) {
        throw new RangeError("A game needs at least one guess.");
      }
      const [guesses, answer] = [given.map(spell), spell(answerGiven)];
      checkLengths([...guesses, answer].map(fold), fold(answers[0] as string));
      const rows = guesses.map((word) => score(word, answer, options));
      checkGame(
        rows.map((row) => ({ ...row, word: fold(row.word) })),
        usual.maxGuesses,
        options.hard,
      );
      return reviewRows(judgeOf(guesses, answer), rows);
    },
    play: async (answer) => playTo(judgeOf([], spell(answer)), spell(answer)),
  };
}

/** One more answer, as unlikely as any. */
function withLongShot({ weights }: CoachOptions, answers: readonly string[], added: string) {
  const wider = { answers: [...answers, added] };
  if (!weights) return wider;
  const isAsked = typeof weights === "function";
  const all = isAsked ? answers.map((word) => weights(word)) : Object.values(weights);
  const least = all.reduce((a, b) => Math.min(a, b));
  return {
    ...wider,
    weights: isAsked
      ? (word: string) => (word === added ? least : weights(word))
      : { ...weights, [added]: least },
  };
}

function checkLengths(words: readonly string[], listed: string): void {
  const needed = tilesOf(listed).length;
  for (const word of words) {
    const { length } = tilesOf(word);
    if (length !== needed)
      throw new RangeError(`"${word}" has ${length} letters, but needs ${needed}.`);
  }
}

function checkGame(rows: readonly Row[], maxGuesses: number, hard: boolean | undefined): void {
  if (rows.length > maxGuesses) {
    throw new RangeError(`The game has ${rows.length} guesses, but the limit is ${maxGuesses}.`);
  }
  for (const [i, { word }] of rows.entries()) {
    const [name, earlier] = [`Guess ${i + 1} (${word})`, rows.slice(0, i)];
    if (earlier.some(isWinning)) throw new RangeError(`${name} comes after the winning guess.`);
    const breach = hard && hardModeBreach(earlier, word);
    if (!breach) continue;
    const need =
      breach.reason === "hard-position"
        ? `"${breach.letter}" as letter ${breach.position}`
        : `${breach.count} of "${breach.letter}"`;
    throw new RangeError(`${name} breaks hard mode: it needs ${need}.`);
  }
}

async function reviewRows(judge: Judge, rows: readonly Row[]): Promise<Review> {
  const turns: ReviewedTurn[] = [];
  const wordsAfter = (count: number) => {
    const found = judge.solver.candidates(rows.slice(0, count));
    return { words: chancesOf(found).map(({ word }) => word), fallback: found.fallback };
  };
  let before = wordsAfter(0).words;
  for (const [i, row] of rows.entries()) {
    const { split, ...verdict } = await judge.judge(rows.slice(0, i), row.word);
    const { words, fallback } = wordsAfter(i + 1);
    const after = isWinning(row) ? [] : words;
    // An answer from outside the list gives an outcome that was not among the possible ones.
    const luck = before.includes(words[0] as string) ? luckOf(split, after.length) : null;
    turns.push({ row, before, after, fallback, luck, ...verdict });
    before = after;
  }
  return {
    turns,
    skill: meanScore(turns.map((turn) => turn.skill)) ?? 0,
    luck: meanScore(turns.map((turn) => turn.luck)),
  };
}

async function playTo(judge: Judge, answer: string): Promise<LineTurn[]> {
  const line: LineTurn[] = [];
  const rows: Row[] = [];
  while (rows.length < judge.maxGuesses && !rows.some(isWinning)) {
    const { choice } = await judge.recommend(rows);
    const row = score(choice, answer, judge.options);
    rows.push(row);
    line.push({ row, left: isWinning(row) ? 0 : judge.solver.candidates(rows).candidates.length });
  }
  return line;
}
