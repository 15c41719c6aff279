import {
  addDays,
  type Day,
  dayRange,
  earliestToday,
  isFrozen,
  latestToday,
  puzzleNumber,
} from "@itsumoji/core/calendar";
import type { Puzzle as StoredPuzzle } from "../../../generated/client";
import type { Tx } from "../../../platform/database/database";
import { refuse } from "../../../platform/refusal";
import { blockedWords } from "../lists";
import { lockList } from "../sql";
import { answersByTag, answersIn } from "../versions/tags";
import { loadAnswers, loadEntries } from "../versions/versions";
import { draw, pick } from "./draw";
import { moveUnguessed } from "./follow";

export const DAYS_AHEAD = 14;

/** The last date for which a puzzle is stored. */
export const horizon = (now: Date): Day => addDays(latestToday(now), DAYS_AHEAD);

/** The four-board daily is drawn apart, and the schedule only keeps clear of its words. */
export type Puzzle = Omit<StoredPuzzle, "fourAnswers" | "fourVersion" | "fourVoid"> &
  Partial<Pick<StoredPuzzle, "fourAnswers">>;

interface Change {
  /** The newest version's, if the caller has them at hand. */
  readonly answers?: readonly string[];
  /** Words whose letters were corrected, with their new forms. */
  readonly renames?: ReadonlyMap<string, string>;
}

/** One list's puzzles, locked for the length of a transaction. */
export class Schedule {
  private constructor(
    private readonly tx: Tx,
    private readonly now: Date,
    private readonly list: { id: string; version: number; firstDay: Day },
    /** The newest version's answers, less the blocked ones and those of units that are not played. */
    readonly answers: readonly string[],
    private readonly puzzles: Map<Day, Puzzle>,
  ) {}

  /**
   * Draws whatever dates are missing, and redraws coming puzzles whose word is no longer an answer.
   *
   * @param change Given when the answers have just changed, so that begun puzzles follow too.
   */
  static async open(tx: Tx, now: Date, listId: string, change?: Change) {
    const { version, firstDay, units } = await lockList(tx, listId);
    if (!firstDay) refuse("NOT_FOUND", "not-published");
    const blocked = new Set(await blockedWords(tx, listId));
    const all =
      units.length > 0
        ? answersIn(answersByTag(await loadEntries(tx, listId, version)), units)
        : (change?.answers ?? (await loadAnswers(tx, listId, version)));
    const puzzles = await tx.puzzle.findMany({ where: { listId }, orderBy: { day: "asc" } });
    const schedule = new Schedule(
      tx,
      now,
      { id: listId, version, firstDay },
      all.filter((word) => !blocked.has(word)),
      new Map(puzzles.map((puzzle) => [puzzle.day, puzzle])),
    );
    await schedule.#repair(change);
    await schedule.#fill();
    return schedule;
  }

  /** The puzzles that can still change. */
  get coming(): Puzzle[] {
    return [...this.puzzles.values()].filter((puzzle) => !isFrozen(puzzle.day, this.now));
  }

  /** Puts a word on a date. Whoever had seen the date's old word has not seen this one. */
  async set(
    day: Day,
    choice: Pick<Puzzle, "answer" | "round" | "pinned">,
    isSameWord = false,
  ): Promise<void> {
    const listId = this.list.id;
    const puzzle = this.#puzzle(day, choice);
    if (!isSameWord && this.puzzles.get(day)?.answer !== puzzle.answer) {
      await this.tx.answerLook.deleteMany({ where: { listId, day } });
    }
    await this.tx.puzzle.upsert({
      where: { listId_day: { listId, day } },
      create: puzzle,
      update: puzzle,
    });
    this.puzzles.set(day, puzzle);
  }

  async redraw({ day, round, answer }: Puzzle): Promise<void> {
    await this.set(day, this.#draw(day, round, answer));
  }

  /** A short list repeats within days. Once it has grown, its new words take those dates. */
  async replaceRepeats(): Promise<void> {
    const round = this.roundOn(horizon(this.now));
    for (const { day, answer, pinned } of this.coming) {
      const all = [...this.puzzles.values()];
      const since = addDays(day, -2 * DAYS_AHEAD);
      const repeats = all.some((it) => it.answer === answer && it.day >= since && it.day < day);
      if (pinned || !repeats) continue;
      const drawn = new Set(all.map((puzzle) => puzzle.answer));
      const fresh = pick(this.answers, (word) => !drawn.has(word));
      if (!fresh) return;
      await this.set(day, { answer: fresh, round, pinned: false });
    }
  }

  /** The round that is being played on a date. */
  roundOn(day: Day): number {
    let latest: Puzzle | undefined;
    for (const puzzle of this.puzzles.values()) {
      if (puzzle.day > day || puzzle.pinned) continue;
      if (!latest || puzzle.day > latest.day) latest = puzzle;
    }
    return latest?.round ?? 1;
  }

  #puzzle(day: Day, choice: Pick<Puzzle, "answer" | "round" | "pinned">): Puzzle {
    const { id: listId, version, firstDay } = this.list;
    const { answer, round, pinned } = choice;
    const number = puzzleNumber(firstDay, day);
    return { listId, day, number, version, answer, round, pinned, void: answer === "" };
  }

  /** With every answer blocked there is no word, and the date is void until there is one. */
  #draw(day: Day, round: number, replacing?: string) {
    if (this.answers.length === 0) return { answer: "", round, pinned: false };
    const others = [...this.puzzles.values()].filter(
      (other) => other.day !== day && other.round >= round - 1,
    );
    const onFourBoards = this.puzzles.get(day)?.fourAnswers;
    const apart = onFourBoards?.length
      ? this.answers.filter((it) => !onFourBoards.includes(it))
      : [];
    return {
      ...draw(apart.length > 0 ? apart : this.answers, others, { day, round, replacing }),
      pinned: false,
    };
  }

  /**
   * A puzzle whose word is no longer an answer takes its corrected form, or else another word. One
   * that has begun does so only if nobody has guessed at it, and a past one is never redrawn.
   */
  async #repair(change?: Change): Promise<void> {
    const answers = new Set(this.answers);
    for (const puzzle of [...this.puzzles.values()]) {
      const { listId, day, round, answer } = puzzle;
      if (answers.has(answer)) continue;
      const renamed = change?.renames?.get(answer) ?? "";
      const isRenamed = answers.has(renamed);
      const hasBegun = isFrozen(day, this.now);
      const mayFollow = change && !puzzle.void && (isRenamed || day >= earliestToday(this.now));
      if (hasBegun && !(mayFollow && answers.size > 0)) continue;
      const choice = isRenamed ? { ...puzzle, answer: renamed } : this.#draw(day, round, answer);
      const next = { answer: choice.answer, version: this.list.version };
      const games = { listId, day, kind: { not: "fourDaily" } } as const;
      if (hasBegun && !(await moveUnguessed(this.tx, games, next))) continue;
      await this.set(day, choice, isRenamed);
    }
  }

  async #fill(): Promise<void> {
    const missing = dayRange(this.list.firstDay, horizon(this.now)).filter(
      (day) => !this.puzzles.has(day),
    );
    const data = missing.map((day) => {
      const puzzle = this.#puzzle(day, this.#draw(day, this.roundOn(day)));
      this.puzzles.set(day, puzzle);
      return puzzle;
    });
    if (data.length > 0) await this.tx.puzzle.createMany({ data });
  }
}
