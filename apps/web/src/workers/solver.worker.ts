import { type Row, type Rules, replay } from "@itsumoji/core/game";
import { Coach, reviewGame, solverLine } from "@itsumoji/core/review";
import { type Advice, createSolver, type Strategy } from "@itsumoji/core/solver";
import { expose } from "comlink";

/** Past this many pairs of a guess and a candidate, even entropy is not there at once. */
const PAIRS_AT_ONCE = 4_000_000;
const SUGGESTIONS = 6;
const REPORT_EVERY_MS = 120;

/** The advice so far. */
export interface Report extends Advice {
  /** What the values mean: a quicker strategy than the one asked for, until that has an answer. */
  readonly strategy: Strategy;
  /** The share of the work that is done. Absent in the last report. */
  readonly progress?: number;
}

interface Question {
  readonly id: number;
  readonly rules: Rules;
  readonly clues: readonly Row[];
  readonly strategy: Strategy;
  readonly seconds: number;
}

let words = { guesses: [] as string[], answers: [] as string[] };
let current: { rules: string; coach: Coach } | undefined;
const running = new Map<number, AbortController>();

/** One solver at a time, since each keeps tables of its own. */
function coachFor(rules: Rules): Coach {
  const { language, maxGuesses, hard, hints } = rules;
  const key = [language, maxGuesses, hard, hints].join();
  if (current?.rules !== key) {
    const solver = createSolver({ ...words, maxGuesses, hard, hints, threads: 1 });
    current = { rules: key, coach: new Coach(solver, rules) };
  }
  return current.coach;
}

/** Lets in a `stop` that is waiting, so that a position already left costs no more work. */
const readMessages = () => new Promise((resume) => setTimeout(resume));

async function advise(question: Question, signal: AbortSignal, send: (report: Report) => void) {
  const { rules, clues, strategy: wanted, seconds } = question;
  const { solver } = coachFor(rules);
  const listed = words.guesses.length;
  await readMessages();
  if (signal.aborted) return;

  const { length } = solver.candidates(clues).candidates;
  const steps = new Set<Strategy>();
  if (length * listed > PAIRS_AT_ONCE) steps.add("letters");
  if (wanted === "optimal" && length > 1) steps.add("entropy");
  let last: Report | undefined;
  for (const strategy of steps.add(wanted)) {
    let reportedAt = 0;
    const advice = await solver.suggest(clues, {
      strategy,
      signal,
      top: SUGGESTIONS,
      budget: seconds,
      onProgress(sofar, progress) {
        if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
        reportedAt = performance.now();
        // A short ranking would make the list jump, so the one before it stays until it fills.
        if (sofar.suggestions.length === SUGGESTIONS) send({ ...sofar, strategy, progress });
      },
    });
    const isCutShort = advice.proved === false && advice.suggestions.length < SUGGESTIONS;
    last = isCutShort && last ? last : { ...advice, strategy };
    send({ ...last, ...(strategy !== wanted && { progress: 0 }) });
    await readMessages();
    if (signal.aborted) return;
  }
}

const service = {
  /** Takes each list as one text, a word a line, which is far cheaper to send than an array. */
  load(guesses: string, answers: string): void {
    words = { guesses: guesses.split("\n"), answers: answers.split("\n") };
    current = undefined;
  },

  async read(file: Blob) {
    // The decoder is large, and a game's help and review have no use for it.
    const { readWordList } = await import("@itsumoji/core/list-file");
    return readWordList(new Uint8Array(await file.arrayBuffer()));
  },

  async advise(question: Question, send: (report: Report) => void): Promise<void> {
    const controller = new AbortController();
    running.set(question.id, controller);
    await advise(question, controller.signal, send).finally(() => running.delete(question.id));
  },
  stop: (id: number) => running.get(id)?.abort(),

  count: (rules: Rules, clues: readonly Row[]) =>
    coachFor(rules).solver.candidates(clues).candidates.length,
  choose: (rules: Rules, clues: readonly Row[]) => coachFor(rules).choose(clues),
  review: (rules: Rules, rows: readonly Row[]) => reviewGame(coachFor(rules), rows),
  line: (rules: Rules, answer: string) => solverLine(coachFor(rules), answer),

  async scores(rules: Rules, answer: string, guesses: readonly string[]) {
    const { skill, luck } = await reviewGame(coachFor(rules), replay(rules, answer, guesses));
    return { skill, luck };
  },
};

export type SolverService = typeof service;

expose(service);
