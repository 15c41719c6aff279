import type { Row, Rules } from "@itsumoji/core/game";
import { givesHints } from "@itsumoji/core/language";
import {
  type BoardsCoach,
  type Coach,
  type CoachOptions,
  createCoach,
} from "@itsumoji/core/review";
import { cluesOfBoards } from "@itsumoji/core/solver";
import { expose } from "comlink";
import { advise, type Question, type Report } from "./advise";
import { boardsAsOne } from "./boards-as-one";
import { listsOf, type PoolWords } from "./pool";

let lists: CoachOptions = { guesses: [] };
let current: { rules: string; coach: Coach | BoardsCoach } | undefined;
const running = new Map<number, AbortController>();

/** One solver at a time, since each keeps tables of its own. */
function keptCoach<T extends Coach | BoardsCoach>(
  rules: Rules,
  boards: number,
  make: (options: CoachOptions) => T,
): T {
  const { maxGuesses, hard } = rules;
  const hints = rules.hints && givesHints(rules.language);
  const key = [maxGuesses, hard, hints, boards].join();
  if (current?.rules !== key) {
    current = { rules: key, coach: make({ ...lists, maxGuesses, hard, hints, threads: 1 }) };
  }
  return current.coach as T;
}

const coachFor = (rules: Rules) => keptCoach(rules, 1, (options) => createCoach(options));
const boardsCoachFor = (rules: Rules, boards: number) =>
  keptCoach(rules, boards, (options) => createCoach({ ...options, hard: false, boards }));

/** Each board's rows, up to the one that solves it. */
type Boards = readonly (readonly Row[])[];
type Lines = { readonly guesses: string; readonly answers: string };

const service = {
  /** Takes each list as one text, a word a line, which is far cheaper to send than an array. */
  load({ guesses, answers, ...rest }: Omit<PoolWords, keyof Lines> & Lines): void {
    lists = listsOf({ ...rest, guesses: guesses.split("\n"), answers: answers.split("\n") });
    current = undefined;
  },

  async read(file: Blob, encoding?: string) {
    // The decoder is large, and a game's help and review have no use for it.
    const { readWordList } = await import("@itsumoji/core/list-file");
    return readWordList(new Uint8Array(await file.arrayBuffer()), encoding);
  },

  async advise(
    id: number,
    rules: Rules,
    question: Question,
    send: (report: Report) => Promise<void>,
  ) {
    const { boards, clues } = question;
    const solver =
      boards > 1
        ? boardsAsOne(boardsCoachFor(rules, boards).solver, clues)
        : coachFor(rules).solver;
    const controller = new AbortController();
    running.set(id, controller);
    return advise(
      solver,
      { ...lists, maxGuesses: rules.maxGuesses },
      question,
      controller.signal,
      send,
    ).finally(() => running.delete(id));
  },
  stop: (id: number) => running.get(id)?.abort(),

  count: (rules: Rules, clues: readonly Row[]) =>
    coachFor(rules).solver.candidates(clues).candidates.length,
  recommend: (rules: Rules, clues: readonly Row[]) => coachFor(rules).recommend(clues),
  review: (rules: Rules, guesses: readonly string[], answer: string) =>
    coachFor(rules).review(guesses, answer),
  play: (rules: Rules, answer: string) => coachFor(rules).play(answer),

  /** 0 for a solved board. */
  countBoards: (rules: Rules, boards: Boards) =>
    boardsCoachFor(rules, boards.length)
      .solver.candidates(cluesOfBoards(boards))
      .boards.map(({ candidates }) => candidates.length),
  recommendBoards: (rules: Rules, boards: Boards) =>
    boardsCoachFor(rules, boards.length).recommend(boards),
  reviewBoards: (rules: Rules, guesses: readonly string[], answers: readonly string[]) =>
    boardsCoachFor(rules, answers.length).review(guesses, answers),

  async scores(rules: Rules, guesses: readonly string[], answer: string) {
    const { skill, luck } = await coachFor(rules).review(guesses, answer);
    return { skill, luck };
  },
};

export type SolverService = typeof service;

expose(service);
