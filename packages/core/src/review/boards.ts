import type { Row } from "../game/marks";
import type { Suggestion } from "../solver/api";
import type { BoardsClue, BoardsSolver } from "../solver/boards/api";
import { cluesOfBoards } from "../solver/boards/clues";
import { createSolver } from "../solver/solver";
import { weighedWords } from "../solver/weights";
import { asWritten, foldWord } from "../tiles";
import type { BoardsCoach, BoardsCoachOptions, BoardsTurn } from "./api";
import { type Leaders, named } from "./leaders";
import { exactSkill, luckOf, meanScore, percent } from "./scores";
import { type Outcome, score, splitBy } from "./split";
import { beats, chancesOf } from "./values";

const REMEMBERED_POSITIONS = 100;
/** In seconds, for the rare small position that is very hard. Its best so far then stands. */
const BUDGET = 5;

/** A first guess is judged by its information, as on one board: an estimate would take seconds. */
const workFor = (clues: readonly BoardsClue[]) =>
  ({ strategy: clues.length > 0 ? "optimal" : "entropy", quick: true, budget: BUDGET }) as const;

export function boardsCoach(options: BoardsCoachOptions): BoardsCoach {
  const { isFamiliar, locale } = options;
  const solver = createSolver(options);
  const listed = options.answers ?? weighedWords(options);
  const show = asWritten([options.guesses, listed], locale);
  const spell = (word: string) => show(foldWord(word, locale));
  const remembered = new Map<string, Promise<Leaders>>();

  async function findLeaders(clues: readonly BoardsClue[]): Promise<Leaders> {
    const work = workFor(clues);
    const ask = async (among?: (word: string) => boolean) => {
      const { suggestions, proved } = await solver.suggest(clues, { ...work, top: 1, among });
      if (!suggestions[0])
        throw new RangeError("Every board is solved, or no word fits one of them.");
      return { leader: suggestions[0], proved: proved === true };
    };
    const all = await ask();
    const known = !isFamiliar || isFamiliar(all.leader.word) ? all : await ask(isFamiliar);
    const isBeaten = beats(all.leader, known.leader, work.strategy, solver.lossCost);
    return {
      choice: known.leader,
      best: (isBeaten ? all : known).leader,
      proved: all.proved && known.proved,
    };
  }

  function leadersOf(boards: readonly (readonly Row[])[]): Promise<Leaders> {
    const key = JSON.stringify(
      boards.map((rows) => rows.map((it) => [it.word, it.marks, it.hints])),
    );
    if (remembered.size > REMEMBERED_POSITIONS) remembered.clear();
    const leaders = remembered.get(key) ?? findLeaders(cluesOfBoards(boards));
    remembered.set(key, leaders);
    return leaders;
  }

  /** A guess that the lists lack is valued by a solver that allows it. */
  function solverAllowing(words: readonly string[]): BoardsSolver {
    const known = new Set([...options.guesses, ...listed].map(spell));
    const lacking = words.filter((word) => !known.has(word));
    if (lacking.length === 0) return solver;
    return createSolver({ ...options, answers: listed, guesses: [...options.guesses, ...lacking] });
  }

  async function review(given: readonly string[], answersGiven: readonly string[]) {
    if (given.length === 0) throw new RangeError("A game needs at least one guess.");
    if (answersGiven.length !== solver.boards) {
      throw new RangeError(
        `The game needs ${solver.boards} answers, but has ${answersGiven.length}.`,
      );
    }
    const [guesses, answers] = [given.map(spell), answersGiven.map(spell)];
    const rater = solverAllowing(guesses);
    const rowsAfter = (turns: number) =>
      answers.map((answer) => {
        const played = guesses.slice(0, Math.min(turns, guesses.indexOf(answer) + 1 || turns));
        return played.map((word) => score(word, answer, options));
      });
    const turns: BoardsTurn[] = [];
    let found = solver.candidates([]).boards;
    for (const [turn, word] of guesses.entries()) {
      const rows = rowsAfter(turn);
      const clues = cluesOfBoards(rows);
      if (found.every(({ solved }) => solved)) {
        throw new RangeError(`Guess ${turn + 1} (${word}) comes after the winning guess.`);
      }
      const leaders = await leadersOf(rows);
      const { best } = leaders;
      const rating = word === best.word ? best : await rater.rate(clues, word, workFor(clues));
      const outcomes = found
        .filter(({ solved }) => !solved)
        .map((board) => splitBy(word, chancesOf(board), options).outcomes)
        .reduce(together);
      const before = found.map(({ candidates }) => candidates.length);
      found = solver.candidates(cluesOfBoards(rowsAfter(turn + 1))).boards;
      const after = found.map(({ candidates }) => candidates.length);
      const luck = luckOf(
        { outcomes },
        after.reduce((sum, left) => sum + left),
      );
      const skill = turn === 0 ? percent(rating.value / best.value) : skillOf(rating, best);
      turns.push({ word, before, after, skill, luck, ...named(leaders) });
    }
    return {
      turns,
      skill: meanScore(turns.map((turn) => turn.skill)) ?? 0,
      luck: meanScore(turns.map((turn) => turn.luck)),
    };
  }

  return { solver, review, recommend: async (boards) => named(await leadersOf(boards)) };
}

/** Once the game cannot be won, only the turns count. */
function skillOf(guess: Suggestion, best: Suggestion): number {
  const isLost = (best.losses ?? 0) >= 1;
  const prospect = ({ value, losses = 0 }: Suggestion) => ({
    guesses: value,
    risk: isLost ? 0 : losses,
  });
  return exactSkill(prospect(guess), prospect(best));
}

/** The words left on two independent boards in all. */
function together(one: readonly Outcome[], other: readonly Outcome[]): Outcome[] {
  const chances = new Map<number, number>();
  for (const a of one) {
    for (const b of other) {
      chances.set(a.left + b.left, (chances.get(a.left + b.left) ?? 0) + a.chance * b.chance);
    }
  }
  return Array.from(chances, ([left, chance]) => ({ left, chance }));
}
