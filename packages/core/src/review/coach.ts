import type { Rules } from "../game/game";
import type { Row } from "../game/marks";
import { languages } from "../language";
import type { Solver, Suggestion } from "../solver/api";
import { formatClue } from "../solver/notation";
import { type Reason, whyBetter } from "./reason";
import { exactSkill, informationSkill } from "./scores";
import { type Split, splitBy } from "./split";

/**
 * Up to this many candidates, guesses are judged by exact search. A count decides, and not the
 * clock, so that a fast and a slow device give the same review.
 */
const EXACT_UP_TO = 60;
/** For the rare small position that is very hard. It is then judged as a large one is. */
const SEARCH_SECONDS = 3;
const REMEMBERED_POSITIONS = 500;

/** The solver's guess in a position. */
export interface Choice extends Suggestion {
  /** No guess is better. Otherwise this is only the one that gains the most information. */
  readonly proved: boolean;
}

/** What can be said of a guess before its marks are seen. */
export interface Verdict {
  readonly split: Split;
  readonly choice: Pick<Choice, "word" | "proved">;
  readonly skill: number;
  readonly reason: Reason;
}

/** Chooses and judges guesses. It is given clues and never the answer, so it has no hindsight. */
export class Coach {
  private readonly choices = new Map<string, Promise<Choice>>();

  /** The solver must have been made with the same rules. */
  constructor(
    readonly solver: Solver,
    readonly rules: Pick<Rules, "language" | "maxGuesses" | "hints">,
    private readonly exactUpTo = EXACT_UP_TO,
  ) {}

  get hint() {
    return this.rules.hints ? languages[this.rules.language].hint : undefined;
  }

  choose(clues: readonly Row[]): Promise<Choice> {
    const key = clues.map(formatClue).join();
    if (this.choices.size > REMEMBERED_POSITIONS) this.choices.clear();
    const choice = this.choices.get(key) ?? this.search(clues);
    this.choices.set(key, choice);
    return choice;
  }

  async judge(clues: readonly Row[], word: string): Promise<Verdict> {
    const { candidates } = this.solver.candidates(clues);
    const split = splitBy(word, candidates, this.hint);
    const choice = await this.choose(clues);
    const verdict = (skill: number, reason: Reason, { word, proved }: Choice = choice) => ({
      split,
      skill,
      reason,
      choice: { word, proved },
    });

    if (word === choice.word) return verdict(100, { kind: "as-good" });
    if (candidates.length === 1) return verdict(0, { kind: "only-word" });
    if (this.isLastTurn(clues)) {
      return split.couldWin ? verdict(100, { kind: "as-good" }) : verdict(0, { kind: "last-turn" });
    }

    const searched = choice.proved
      ? await this.solver.rate(clues, word, { strategy: "optimal", budget: SEARCH_SECONDS })
      : undefined;
    const exact = searched?.proved ? searched : undefined;
    const rival = choice.proved && !exact ? await this.mostInformative(clues) : choice;
    const rating = exact ?? (await this.solver.rate(clues, word));
    const skill = exact
      ? exactSkill(rating, rival, candidates.length)
      : informationSkill(rating.value, rival.value);
    if (skill === 100) return verdict(skill, { kind: "as-good" }, rival);
    const reason = whyBetter(
      { ...split, ...rating },
      { ...splitBy(rival.word, candidates, this.hint), ...rival },
      { candidates: candidates.length, exact: rival.proved },
    );
    return verdict(skill, reason, rival);
  }

  private isLastTurn(clues: readonly Row[]): boolean {
    return clues.length + 1 >= this.rules.maxGuesses;
  }

  private async search(clues: readonly Row[]): Promise<Choice> {
    const { candidates } = this.solver.candidates(clues);
    const [first] = candidates;
    if (first === undefined) throw new RangeError("No word fits the clues.");
    // On the last turn every candidate has the same chance, and nothing else has any.
    if (candidates.length === 1 || this.isLastTurn(clues)) {
      return { word: first, value: candidates.length, proved: true };
    }
    if (candidates.length <= this.exactUpTo) {
      const { suggestions, proved } = await this.solver.suggest(clues, {
        strategy: "optimal",
        top: 1,
        budget: SEARCH_SECONDS,
      });
      if (proved && suggestions[0]) return { ...suggestions[0], proved };
    }
    return this.mostInformative(clues);
  }

  private async mostInformative(clues: readonly Row[]): Promise<Choice> {
    const { suggestions } = await this.solver.suggest(clues, { top: 1 });
    return { ...(suggestions[0] as Suggestion), proved: false };
  }
}
